//! The file of a running game. A thread writes it, so that only those who ask wait for the disk.

use std::fs::TryLockError;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, bail, ensure};

use super::lock::Lock;
use super::{durable, games};
use crate::session::record::Record;

pub struct SaveFile {
    orders: Option<Sender<Order>>,
    writer: Option<JoinHandle<()>>,
}

enum Order {
    Write(Box<Record>),
    Report(Sender<Option<String>>),
}

/// A promise that all writes asked for so far will have been tried.
#[derive(Default)]
pub struct Receipt(Option<Receiver<Option<String>>>);

struct Writer {
    /// `None` until a game with no `--save` is first written.
    path: Option<PathBuf>,
    lock: Option<Lock>,
    /// Whether the file at `path` is this game's, and so may be replaced.
    is_ours: bool,
    /// Whether it was read without a lock, so that writing could undo another game's moves.
    may_be_stale: bool,
}

impl SaveFile {
    /// At `path`, or else in the state folder. Nothing is written until there is a move to keep.
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let mut writer = Writer { path: None, lock: None, is_ours: false, may_be_stale: false };
        if let Some(path) = path {
            ensure!(
                path.symlink_metadata().is_err(),
                "{} already exists. Continue it with `battleship resume`, or save to another file",
                path.display()
            );
            writer.claim(std::path::absolute(path)?)?;
        }
        Ok(writer.start())
    }

    /// Claims a saved game. Read it only after this, so that no move is missed.
    pub fn open(path: &Path) -> Result<Self> {
        let mut writer = Writer { path: None, lock: None, is_ours: true, may_be_stale: false };
        writer.claim(
            path.canonicalize().with_context(|| format!("cannot open {}", path.display()))?,
        )?;
        writer.may_be_stale = writer.lock.is_none();
        Ok(writer.start())
    }

    pub fn write(&self, record: Record) {
        self.send(Order::Write(Box::new(record)));
    }

    pub fn receipt(&self) -> Receipt {
        let (report, receipt) = mpsc::channel();
        self.send(Order::Report(report));
        Receipt(Some(receipt))
    }

    fn send(&self, order: Order) {
        self.orders.iter().zip([order]).for_each(|(orders, order)| drop(orders.send(order)));
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.writer.take().map(JoinHandle::join);
    }
}

impl Receipt {
    /// Returns a warning if saving has begun to fail.
    pub fn wait(self) -> Option<String> {
        self.0?.recv().ok()?
    }
}

impl Writer {
    /// A lock that cannot even be made, as in a read-only folder, is left for the first write.
    fn claim(&mut self, path: PathBuf) -> Result<()> {
        self.lock = match Lock::take(&path) {
            Err(TryLockError::WouldBlock) => {
                bail!("{} is already open in another game. Quit that one first", path.display())
            }
            taken => taken.ok(),
        };
        self.path = Some(path);
        Ok(())
    }

    fn start(mut self) -> SaveFile {
        // A file-size limit must fail the write, not end the game.
        #[cfg(unix)]
        let _ =
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
        let (orders, inbox) = mpsc::channel();
        let writer = thread::spawn(move || {
            let (mut is_failing, mut warning) = (false, None);
            for order in inbox {
                match order {
                    Order::Report(report) => drop(report.send(warning.take())),
                    Order::Write(record) => {
                        let error = self.write(&record).err();
                        if !std::mem::replace(&mut is_failing, error.is_some()) {
                            warning = error.map(|error| {
                                format!("the game is not being saved, but goes on: {error:#}")
                            });
                        }
                    }
                }
            }
        });
        SaveFile { orders: Some(orders), writer: Some(writer) }
    }

    fn write(&mut self, record: &Record) -> Result<()> {
        ensure!(
            !self.may_be_stale,
            "its folder is read-only. Copy the file elsewhere, and resume that"
        );
        let path = match self.path.take() {
            Some(path) => path,
            None => games::new_path(record.started)?,
        };
        let path = self.path.insert(path);
        let mut write = || -> Result<()> {
            if self.lock.is_none() {
                self.lock = Some(Lock::take(path).map_err(std::io::Error::from)?);
            }
            durable::write(path, &serde_json::to_vec(record)?, self.is_ours)?;
            self.is_ours = true;
            Ok(())
        };
        write().map_err(|error| anyhow::anyhow!("{error} at {}", path.display()))
    }
}
