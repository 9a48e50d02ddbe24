//! Time that stands still while the server is down, so that nobody loses a game to that.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use battleship::session::Timestamp;

use crate::store::calendar;

/// How often the uptime is stored under a time limit. A kill can give a player this much more.
const STORE_INTERVAL: Duration = Duration::from_secs(5);
/// While only distant deadlines are set, so that a limit of days lets the disk rest.
const SLOW_STORE_INTERVAL: Duration = Duration::from_secs(600);
const NEAR_MS: u64 = 60 * 60 * 1000;

/// All its figures are milliseconds of uptime.
pub struct Clock {
    started: Instant,
    earlier_runs: u64,
    last_deadline: AtomicU64,
    last_near_deadline: AtomicU64,
}

impl Clock {
    pub fn resume(earlier_runs: u64, last_deadline: u64) -> Self {
        let last_near_deadline = last_deadline.min(earlier_runs.saturating_add(NEAR_MS)).into();
        Self {
            started: Instant::now(),
            earlier_runs,
            last_deadline: last_deadline.into(),
            last_near_deadline,
        }
    }

    pub fn uptime(&self) -> u64 {
        self.earlier_runs.saturating_add(self.started.elapsed().as_millis() as u64)
    }

    pub fn now(&self) -> Timestamp {
        Timestamp { uptime: self.uptime(), date: calendar::now() }
    }

    pub fn until(&self, deadline: u64) -> Duration {
        Duration::from_millis(deadline.saturating_sub(self.uptime()))
    }

    pub fn add_deadline(&self, deadline: u64) {
        self.last_deadline.fetch_max(deadline, Ordering::Relaxed);
        if deadline <= self.uptime().saturating_add(NEAR_MS) {
            self.last_near_deadline.fetch_max(deadline, Ordering::Relaxed);
        }
    }

    pub fn store_interval(&self, stored_uptime: u64) -> Duration {
        let is_near = stored_uptime < self.last_near_deadline.load(Ordering::Relaxed);
        if is_near { STORE_INTERVAL } else { SLOW_STORE_INTERVAL }
    }

    /// Until then, some game may depend on the uptime's being stored.
    pub fn last_deadline(&self) -> u64 {
        self.last_deadline.load(Ordering::Relaxed)
    }
}
