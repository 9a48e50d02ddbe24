//! Time that counts only while a move could be made, so that nobody loses a game to the server.
//!
//! It stands still while the server is down or suspended, and while its disk fails or hangs.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use battleship::session::Timestamp;

use crate::store::calendar;

/// How often the database's thread shows that it works.
pub const BEAT_INTERVAL: Duration = Duration::from_millis(250);
/// Without a beat for this long, the clock stops.
const MAX_GAP: Duration = Duration::from_secs(1);
/// It then waits so long for the players to reconnect.
const GRACE: Duration = Duration::from_secs(3);
/// How often the uptime is stored under a time limit. A kill can give a player this much more.
const STORE_INTERVAL: Duration = Duration::from_secs(5);
/// While only distant deadlines are set, so that a limit of days lets the disk rest.
const SLOW_STORE_INTERVAL: Duration = Duration::from_secs(600);
const NEAR_MS: u64 = 60 * 60 * 1000;

/// All its figures are milliseconds of uptime.
pub struct Clock {
    beat: Mutex<Beat>,
    last_deadline: AtomicU64,
    last_near_deadline: AtomicU64,
}

#[derive(Clone, Copy)]
struct Beat {
    uptime: Duration,
    /// From when the clock runs on. `None` while it is stopped.
    runs_from: Option<Instant>,
}

impl Beat {
    fn uptime_at(self, now: Instant) -> Duration {
        let since =
            self.runs_from.map_or(Duration::ZERO, |from| now.saturating_duration_since(from));
        self.uptime.saturating_add(since.min(MAX_GAP))
    }

    fn next(self, now: Instant, can_store: bool) -> Self {
        let unbroken =
            self.runs_from.filter(|&from| now.saturating_duration_since(from) <= MAX_GAP);
        let runs_from = unbroken.map_or(now + GRACE, |from| from.max(now));
        Self { uptime: self.uptime_at(now), runs_from: can_store.then_some(runs_from) }
    }
}

impl Clock {
    pub fn resume(earlier_runs: u64, last_deadline: u64) -> Self {
        let last_near_deadline = last_deadline.min(earlier_runs.saturating_add(NEAR_MS)).into();
        let runs_from = (last_deadline <= earlier_runs).then(Instant::now);
        let beat = Beat { uptime: Duration::from_millis(earlier_runs), runs_from }.into();
        Self { beat, last_deadline: last_deadline.into(), last_near_deadline }
    }

    pub fn beat(&self, can_store: bool) {
        let mut beat = self.lock();
        *beat = beat.next(Instant::now(), can_store);
    }

    pub fn uptime(&self) -> u64 {
        self.lock().uptime_at(Instant::now()).as_millis() as u64
    }

    fn lock(&self) -> MutexGuard<'_, Beat> {
        self.beat.lock().unwrap_or_else(PoisonError::into_inner)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_counts_between_beats_but_not_through_a_suspension_or_a_failing_disk() {
        let (start, hour) = (Instant::now(), Duration::from_secs(3600));
        let first = Beat { uptime: Duration::ZERO, runs_from: Some(start) };
        assert_eq!(first.next(start + BEAT_INTERVAL, true).uptime, BEAT_INTERVAL);

        let resumed = first.next(start + hour, true);
        assert_eq!(resumed.uptime_at(start + hour + GRACE), MAX_GAP);
        assert_eq!(
            resumed.uptime_at(start + hour + GRACE + BEAT_INTERVAL),
            MAX_GAP + BEAT_INTERVAL
        );

        let mended = first.next(start, false).next(start + hour, true);
        assert_eq!(mended.uptime_at(start + hour + GRACE), Duration::ZERO);
    }
}
