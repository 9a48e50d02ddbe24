//! The one thread that owns the SQLite file. The writes of many games share one commit.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use battleship::session::{Denial, Reason};
use rusqlite::{Connection, ErrorCode};
use tokio::sync::oneshot;

use super::clock::Clock;
use super::sql;
use crate::store::lock::Lock;

/// The least time from one commit to the next. A sync costs as much CPU as many moves do.
const COMMIT_INTERVAL: Duration = Duration::from_millis(20);
/// How often a disk that has failed is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

pub struct Database {
    jobs: Sender<Job>,
    pub clock: Arc<Clock>,
    is_failing: Arc<AtomicBool>,
}

/// Dropping it lets the thread finish what it has been given, and closes the file.
pub struct DatabaseThread {
    jobs: Sender<Job>,
    _thread: jod_thread::JoinHandle,
    _lock: Lock,
}

type Statements = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;

enum Job {
    Write(Statements, oneshot::Sender<Result<(), Denial>>),
    Read(Box<dyn FnOnce(&Connection) + Send>),
    Close,
}

struct Writer {
    db: Connection,
    clock: Arc<Clock>,
    is_failing: Arc<AtomicBool>,
    last_commit: Instant,
    stored_uptime: u64,
}

impl Database {
    /// Also returns how many games it holds.
    pub fn open(path: &Path) -> Result<(Self, DatabaseThread, usize)> {
        let lock = Lock::take(path).map_err(|error| match error {
            std::fs::TryLockError::WouldBlock => anyhow::anyhow!(
                "another server is using it. Stop that one, or give another folder with --data"
            ),
            std::fs::TryLockError::Error(error) => error.into(),
        })?;
        let db = sql::open(path).map_err(advise_on_damage)?;
        let (stored_uptime, last_deadline) = sql::read_clock(&db)?;
        let games = sql::count_sessions(&db)?;
        let clock = Arc::new(Clock::resume(stored_uptime, last_deadline));
        let (jobs, queue) = mpsc::channel();
        let database = Self { jobs, clock, is_failing: Arc::default() };
        let (clock, is_failing) = (database.clock.clone(), database.is_failing.clone());
        let writer = Writer { db, clock, is_failing, last_commit: Instant::now(), stored_uptime };
        let thread =
            jod_thread::Builder::new().name("database".into()).spawn(|| writer.work(queue));
        let thread = thread.context("cannot start a thread")?;
        let jobs = database.jobs.clone();
        Ok((database, DatabaseThread { jobs, _thread: thread, _lock: lock }, games))
    }

    /// Whether the last commit failed.
    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    /// It is queued at once, and is ready when it is on the disk.
    pub fn write<T: Send + 'static, F>(
        &self,
        statements: F,
    ) -> impl Future<Output = Result<T, Denial>> + use<T, F>
    where
        F: FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    {
        let ((sender, receiver), (confirm, confirmed)) = (oneshot::channel(), oneshot::channel());
        let statements = Box::new(|db: &Connection| statements(db).map(|it| drop(sender.send(it))));
        let _ = self.jobs.send(Job::Write(statements, confirm));
        async {
            confirmed.await.map_err(|_| stopping())??;
            receiver.await.map_err(|_| stopping())
        }
    }

    /// It sees every write that was queued before it.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Denial> {
        let (sender, receiver) = oneshot::channel();
        let _ = self.jobs.send(Job::Read(Box::new(|db| drop(sender.send(query(db))))));
        receiver.await.map_err(|_| stopping())?.map_err(|error| {
            tracing::error!("cannot read the database: {error}");
            Reason::Storage.because("the server cannot read its disk. Tell whoever runs it")
        })
    }
}

pub fn stopping() -> Denial {
    Reason::Stopping.because("the server is stopping. The game is kept")
}

fn advise_on_damage(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => anyhow::anyhow!(
            "it is damaged, or is no database. Restore a backup, or give another folder with --data"
        ),
        _ => error,
    }
}

impl Writer {
    fn work(mut self, queue: Receiver<Job>) {
        loop {
            let first = match self.idle_commit_interval() {
                Some(interval) => {
                    queue.recv_timeout(interval.saturating_sub(self.last_commit.elapsed()))
                }
                None => queue.recv().map_err(RecvTimeoutError::from),
            };
            if let Ok(Job::Write(..)) = first {
                thread::sleep(COMMIT_INTERVAL.saturating_sub(self.last_commit.elapsed()));
            }
            let mut is_closing = matches!(first, Err(RecvTimeoutError::Disconnected));
            let (mut writes, mut reads) = (Vec::new(), Vec::new());
            for job in first.into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Write(statements, confirm) => writes.push((statements, confirm)),
                    Job::Read(read) => reads.push(read),
                    Job::Close => is_closing = true,
                }
            }
            let is_due = |interval| is_closing || self.last_commit.elapsed() >= interval;
            if !writes.is_empty() || self.idle_commit_interval().is_some_and(is_due) {
                let (statements, confirms): (Vec<_>, Vec<_>) = writes.into_iter().unzip();
                let outcome = self.commit(statements);
                confirms.into_iter().for_each(|confirm| drop(confirm.send(outcome.clone())));
            }
            reads.into_iter().for_each(|read| read(&self.db));
            if is_closing {
                return;
            }
        }
    }

    /// A commit with no writes is made to store the uptime, or to learn that the disk works again.
    fn idle_commit_interval(&self) -> Option<Duration> {
        let has_deadline = self.stored_uptime < self.clock.last_deadline();
        let for_clock = has_deadline.then(|| self.clock.store_interval(self.stored_uptime));
        self.is_failing.load(Ordering::Relaxed).then_some(RETRY_INTERVAL).or(for_clock)
    }

    fn commit(&mut self, batch: Vec<Statements>) -> Result<(), Denial> {
        self.last_commit = Instant::now();
        let uptime = self.clock.uptime();
        let committed = self.db.transaction().and_then(|transaction| {
            batch.into_iter().try_for_each(|statements| statements(&transaction))?;
            sql::write_clock(&transaction, uptime, self.clock.last_deadline())?;
            transaction.commit()
        });
        let was_failing = self.is_failing.swap(committed.is_err(), Ordering::Relaxed);
        let Err(error) = committed else {
            self.stored_uptime = uptime;
            if was_failing {
                tracing::info!("the database can be written again");
            }
            return Ok(());
        };
        if !was_failing {
            tracing::error!("cannot write the database, so moves are refused: {error}");
        }
        let is_full = error.sqlite_error_code() == Some(ErrorCode::DiskFull);
        let cause = if is_full { "is full" } else { "is full or failing" };
        Err(Reason::Storage.because(format!(
            "the server's disk {cause}, so that was not done. Try again once it has room"
        )))
    }
}

impl Drop for DatabaseThread {
    fn drop(&mut self) {
        let _ = self.jobs.send(Job::Close);
    }
}
