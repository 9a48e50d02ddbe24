//! A series as a server stores it. What a release has stored, every later one must read.

use serde::{Deserialize, Serialize};

use super::terms::Terms;
use crate::{BySide, Cell};

/// All that a series holds besides its saved game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Ledger {
    pub terms: Terms,
    /// The hashes of the seats' tokens.
    pub keys: BySide<Option<String>>,
    pub round: u32,
    /// Before this round.
    pub wins: BySide<u32>,
    pub wants_rematch: BySide<bool>,
    /// Each seat's number, less this round's moves.
    pub changes: BySide<u64>,
    /// In the server's uptime.
    pub battle_began: Option<u64>,
    /// Of the move that is not yet made.
    pub aimed: Vec<Cell>,
    pub is_helped: bool,
    /// Seconds since 1970. It falls on a midnight, so that most moves leave the ledger as it is.
    pub expires: u64,
}

/// The part of a series that is rewritten.
pub struct Head {
    /// As JSON.
    pub ledger: String,
    /// A save file with no moves.
    pub opening: String,
    pub expires: u64,
}

pub struct StoredMove {
    /// From 0.
    pub index: usize,
    /// As in a save file.
    pub record: String,
    /// In the server's uptime.
    pub made_at: u64,
}

/// What must be stored, all or nothing, before a change is shown.
pub struct Writes {
    pub head: Option<Head>,
    /// Whether the stored moves are those of an earlier round.
    pub drops_moves: bool,
    pub moves: Vec<StoredMove>,
}

impl Writes {
    pub fn is_empty(&self) -> bool {
        self.head.is_none() && self.moves.is_empty()
    }
}
