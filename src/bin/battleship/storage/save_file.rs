//! The file of a running game. A thread writes it, so that only those who ask wait for the disk.

use std::fs::TryLockError;
use std::io;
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

#[derive(Default)]
struct Writer {
    /// `None` until a game with no `--save` is first written.
    path: Option<PathBuf>,
    lock: Option<Lock>,
    /// Whether the file at `path` is this game's, and so may be replaced.
    is_ours: bool,
    /// What the file held, if it had to be opened without a lock.
    unlocked_copy: Option<Vec<u8>>,
    /// The latest record, if it could not be written, and why not.
    unsaved: Option<(Box<Record>, String)>,
}

impl SaveFile {
    /// At `path`, or else in the state folder. Nothing is written until there is a move to keep.
    pub fn create(path: Option<&Path>) -> Result<Self> {
        let mut writer = Writer::default();
        if let Some(path) = path {
            ensure!(
                path.symlink_metadata().is_err(),
                "{0} already exists. Save to another file or, if it is a saved game, try `battleship resume {0}`",
                path.display()
            );
            writer.claim(std::path::absolute(path)?)?;
        }
        Ok(writer.start())
    }

    /// Claims a saved game. Read it only after this, so that no move is missed.
    pub fn open(path: &Path) -> Result<Self> {
        let mut writer = Writer { is_ours: true, ..Writer::default() };
        writer.claim(
            path.canonicalize().with_context(|| format!("cannot open {}", path.display()))?,
        )?;
        if writer.lock.is_none() {
            writer.unlocked_copy = Some(std::fs::read(path)?);
        }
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
        if let Some(orders) = &self.orders {
            let _ = orders.send(order);
        }
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.writer.take().map(JoinHandle::join);
    }
}

impl Receipt {
    /// Returns a warning if the latest write failed.
    pub fn wait(self) -> Option<String> {
        self.0?.recv().ok()?
    }
}

impl Writer {
    /// A lock that cannot even be made, as in a read-only folder, is left for the first write.
    fn claim(&mut self, path: PathBuf) -> Result<()> {
        self.lock = match Lock::take(&path) {
            Err(TryLockError::WouldBlock) => bail!(
                "{} is already open in another game. Quit that one, or name another file",
                path.display()
            ),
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
            for order in inbox {
                match order {
                    Order::Report(report) => {
                        drop(report.send(self.unsaved.as_ref().map(|(_, why)| why.clone())))
                    }
                    Order::Write(record) => {
                        let error = self.write(&record).err();
                        self.unsaved = error.map(|error| {
                            (record, format!("the game is not being saved, but goes on: {error:#}"))
                        });
                    }
                }
            }
            // The player may have made room since the warning.
            if let Some((record, _)) = self.unsaved.take() {
                let _ = self.write(&record);
            }
        });
        SaveFile { orders: Some(orders), writer: Some(writer) }
    }

    fn write(&mut self, record: &Record) -> Result<()> {
        let path = match &self.path {
            Some(path) => path.clone(),
            None => self.path.insert(games::new_path(record.started)?).clone(),
        };
        // A temporary file's name differs every time, and means nothing to the player.
        let in_words = |error: io::Error| anyhow::anyhow!("{}: {}", cause(&error), path.display());
        self.write_to(&path, record).map_err(in_words)
    }

    fn write_to(&mut self, path: &Path, record: &Record) -> io::Result<()> {
        if self.lock.is_none() {
            let lock = Lock::take(path)?;
            // Another game may have played on from the same file meanwhile.
            if let Some(copy) = &self.unlocked_copy
                && *copy != std::fs::read(path)?
            {
                return Err(io::ErrorKind::ResourceBusy.into());
            }
            self.lock = Some(lock);
        }
        durable::write(path, &serde_json::to_vec(record)?, self.is_ours)?;
        self.is_ours = true;
        durable::sync_folder_of(path)
    }
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such folder".to_owned(),
        kind => kind.to_string(),
    }
}
