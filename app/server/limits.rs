//! How much a server takes on. The defaults let a class of 40 play from behind one address.

use std::num::NonZeroU32;

use battleship::page::SizeLimit;
use battleship::session::ServerOptions;
use clap::Parser;

use super::secrets;

/// In bytes, for a message or a request's head. A game of 50 ships needs a twentieth of it.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;

#[derive(Clone, Parser)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Games that are stored; an address may hold no more of them than are left free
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
    /// Hints, random layouts and reviews for one address [default: its fair share of the cores]
    #[arg(long, value_name = "N")]
    pub analyses_per_second: Option<NonZeroU32>,
    /// Hints, layouts and reviews that wait to be worked out
    #[arg(long, value_name = "N", default_value_t = 4096)]
    pub max_waiting: usize,
    /// Those that wait for one address
    #[arg(long, value_name = "N", default_value_t = 400)]
    pub max_waiting_per_address: usize,
    /// How long a move may take in a game without a clock, before the other player may end the game
    #[arg(long, value_name = "TIME", default_value = "2d", value_parser = seconds)]
    pub absence: NonZeroU32,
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

    pub(super) fn for_session(&self) -> ServerOptions {
        ServerOptions {
            max_watchers: self.max_watchers,
            heartbeat_ms: self.heartbeat_ms,
            absence_ms: u64::from(self.absence.get()) * 1000,
            hash: secrets::hash_token,
        }
    }
}

/// Reads a flag's time.
pub fn seconds(text: &str) -> Result<NonZeroU32, &'static str> {
    let units = [('s', 1), ('m', 60), ('h', 3600), ('d', 86_400)];
    let in_unit = |(letter, length)| Some((text.strip_suffix(letter)?, length));
    let (count, length) = units.into_iter().find_map(in_unit).unwrap_or((text, 1));
    let seconds = count.parse::<u32>().ok().and_then(|count| count.checked_mul(length));
    seconds.and_then(NonZeroU32::new).ok_or("expected a time above 0, such as 30, 2m, 12h or 3d")
}
