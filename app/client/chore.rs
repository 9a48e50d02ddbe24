//! A host's slow work, for any thread.

use anyhow::Result;
use battleship::Cell;
use battleship::room::{Done, Overview, Task};

use super::bot_opponent::BotOpponent;

pub(super) enum Chore {
    ForTheRoom(Box<Task>),
    GuestsTurn(BotOpponent, Box<Overview>),
}

pub(super) enum Fetched {
    ForTheRoom(Done),
    GuestsVolley(Result<Vec<Cell>>),
}

impl Chore {
    pub fn run(self) -> Fetched {
        match self {
            Self::ForTheRoom(task) => Fetched::ForTheRoom(task.run()),
            Self::GuestsTurn(guest, game) => Fetched::GuestsVolley(guest.aim(&game)),
        }
    }
}
