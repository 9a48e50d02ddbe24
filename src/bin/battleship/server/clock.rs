//! Time that stands still while the server is down, so that nobody loses a game to that.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, UNIX_EPOCH};

use battleship::online::Timestamp;

/// All its figures are milliseconds of uptime.
pub struct Clock {
    started: Instant,
    earlier_runs: u64,
    last_deadline: AtomicU64,
}

impl Clock {
    pub fn resume(earlier_runs: u64, last_deadline: u64) -> Self {
        Self { started: Instant::now(), earlier_runs, last_deadline: last_deadline.into() }
    }

    pub fn uptime(&self) -> u64 {
        self.earlier_runs.saturating_add(self.started.elapsed().as_millis() as u64)
    }

    pub fn now(&self) -> Timestamp {
        let date = UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs());
        Timestamp { uptime: self.uptime(), date }
    }

    pub fn until(&self, deadline: u64) -> Duration {
        Duration::from_millis(deadline.saturating_sub(self.uptime()))
    }

    pub fn note_deadline(&self, deadline: u64) {
        self.last_deadline.fetch_max(deadline, Ordering::Relaxed);
    }

    /// Until then, some game may depend on the uptime's being stored.
    pub fn last_deadline(&self) -> u64 {
        self.last_deadline.load(Ordering::Relaxed)
    }
}
