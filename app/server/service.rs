//! What all of a server's tasks share.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use battleship::page::Engine;
use battleship::session::Timestamp;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::database::Database;
use super::limits::Limits;
use super::open_games::OpenGames;
use super::origin::Origin;
use super::pairing::Pairing;
use super::password::Password;
use super::rate_limit::RateLimits;
use super::workers::Workers;

pub struct Service {
    pub limits: Limits,
    pub origin: Origin,
    pub database: Database,
    pub stored_games: AtomicUsize,
    pub open_games: OpenGames,
    pub password: Option<Password>,
    pub pairing: Pairing,
    /// Counts the sockets that have opened a seat.
    pub players: TaskTracker,
    pub rate_limits: RateLimits,
    pub engine: Arc<Engine>,
    pub workers: Workers,
    pub stop: CancellationToken,
    /// So that a server that stops can wait for them to close.
    pub sockets: TaskTracker,
}

impl Service {
    pub fn now(&self) -> Timestamp {
        self.database.clock.now()
    }

    pub fn heartbeat(&self) -> Duration {
        Duration::from_millis(self.limits.heartbeat_ms)
    }
}
