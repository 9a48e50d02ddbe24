//! How much a server takes on. The defaults let a class of 40 play from behind one address.

use std::num::NonZeroU32;

use battleship::page::SizeLimit;
use battleship::session::ServerLimits;

/// In bytes, for a message or a request's head. A game of 50 ships needs a twentieth of it.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Games that are stored
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.max_games)]
    pub max_games: usize,
    /// Sockets that are open
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.max_sockets)]
    pub max_sockets: usize,
    /// Sockets that are open from one address
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.max_sockets_per_address)]
    pub max_sockets_per_address: usize,
    /// Watchers of one game
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.max_watchers)]
    pub max_watchers: usize,
    /// Rows, and columns, of a board
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.max_side)]
    pub max_side: usize,
    /// Ships of a fleet
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.max_ships)]
    pub max_ships: usize,
    /// New games and rematches from one address
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.games_per_minute)]
    pub games_per_minute: NonZeroU32,
    /// Messages on one socket, and games opened from one address
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.messages_per_second)]
    pub messages_per_second: NonZeroU32,
    /// Hints, random layouts and reviews for one address
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.analyses_per_second)]
    pub analyses_per_second: NonZeroU32,
    /// Hints, layouts or reviews that wait to be worked out, of each kind
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.max_waiting)]
    pub max_waiting: usize,
    /// Those that wait for one address
    #[arg(long, value_name = "N", default_value_t = Self::DEFAULT.max_waiting_per_address)]
    pub max_waiting_per_address: usize,
    /// How often a quiet socket is pinged; one that is silent for three times as long is closed
    #[arg(long = "heartbeat", value_name = "MS", default_value_t = Self::DEFAULT.heartbeat_ms)]
    #[arg(value_parser = clap::value_parser!(u64).range(100..=60_000))]
    pub heartbeat_ms: u64,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        max_games: 200_000,
        max_sockets: 20_000,
        max_sockets_per_address: 400,
        max_watchers: 100,
        max_side: SizeLimit::DEFAULT.side,
        max_ships: SizeLimit::DEFAULT.ships,
        games_per_minute: NonZeroU32::new(120).unwrap(),
        messages_per_second: NonZeroU32::new(100).unwrap(),
        analyses_per_second: NonZeroU32::new(40).unwrap(),
        max_waiting: 256,
        max_waiting_per_address: 50,
        heartbeat_ms: 8000,
    };

    pub(super) fn size(&self) -> SizeLimit {
        SizeLimit { side: self.max_side, ships: self.max_ships }
    }

    pub(super) fn for_session(&self) -> ServerLimits {
        ServerLimits { max_watchers: self.max_watchers, heartbeat_ms: self.heartbeat_ms }
    }
}
