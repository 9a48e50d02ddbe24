//! How much a server takes on. The defaults let a class of 40 play from behind one address.

use std::num::NonZeroU32;

use battleship::page::SizeLimit;
use battleship::session::ServerLimits;
use clap::Parser;

/// In bytes, for a message or a request's head. A game of 50 ships needs a twentieth of it.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;

#[derive(Clone, Parser)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Games that are stored
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    pub max_games: usize,
    /// Sockets that are open
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    pub max_sockets: usize,
    /// Sockets that are open from one address
    #[arg(long, value_name = "N", default_value_t = 400)]
    pub max_sockets_per_address: usize,
    /// Watchers of one game
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub max_watchers: usize,
    /// Rows, and columns, of a board
    #[arg(long, value_name = "N", default_value_t = SizeLimit::DEFAULT.side)]
    pub max_side: usize,
    /// Ships of a fleet
    #[arg(long, value_name = "N", default_value_t = SizeLimit::DEFAULT.ships)]
    pub max_ships: usize,
    /// New games and rematches from one address
    #[arg(long, value_name = "N", default_value = "120")]
    pub games_per_minute: NonZeroU32,
    /// Messages on one socket, and games opened from one address
    #[arg(long, value_name = "N", default_value = "100")]
    pub messages_per_second: NonZeroU32,
    /// Hints, random layouts and reviews for one address
    #[arg(long, value_name = "N", default_value = "40")]
    pub analyses_per_second: NonZeroU32,
    /// Hints, layouts or reviews that wait to be worked out, of each kind
    #[arg(long, value_name = "N", default_value_t = 256)]
    pub max_waiting: usize,
    /// Those that wait for one address
    #[arg(long, value_name = "N", default_value_t = 50)]
    pub max_waiting_per_address: usize,
    /// How often a quiet socket is pinged; one that is silent for three times as long is closed
    #[arg(long = "heartbeat", value_name = "MS", default_value_t = 8000)]
    #[arg(value_parser = clap::value_parser!(u64).range(100..=60_000))]
    pub heartbeat_ms: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self::parse_from(["serve"])
    }
}

impl Limits {
    pub(super) fn size(&self) -> SizeLimit {
        SizeLimit { side: self.max_side, ships: self.max_ships }
    }

    pub(super) fn for_session(&self) -> ServerLimits {
        ServerLimits { max_watchers: self.max_watchers, heartbeat_ms: self.heartbeat_ms }
    }
}
