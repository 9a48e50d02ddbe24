//! A session as a server stores it. What a release has stored, every later one must read.

use serde::{Deserialize, Serialize};

use super::status::{ChatLevel, ChatLine};
use super::terms::Terms;
use crate::{BySide, Cell, Side};

/// All that is stored of a session besides its saved game and its chat.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredState {
    pub terms: Terms,
    /// The hashes of the seats' tokens.
    pub keys: BySide<Option<String>>,
    pub round: u32,
    /// Each side's wins before this round.
    pub wins: BySide<u32>,
    pub wants_rematch: BySide<bool>,
    /// For each seat, what its events are numbered from: the number is this plus the round's moves.
    pub changes: BySide<u64>,
    /// When the battle's clock started, in the server's uptime.
    pub battle_began: Option<u64>,
    /// The shots aimed so far, for the next move.
    pub aimed: Vec<Cell>,
    pub is_helped: bool,
    /// Seconds since 1970. It falls on a midnight, so that most moves leave the state as it is.
    pub expires: u64,
    /// Who has not been there since the battle began.
    #[serde(default)]
    pub unseen: BySide<bool>,
    /// The keys that ask for each seat, and those that the other player has let in.
    #[serde(default)]
    pub asking: BySide<Option<String>>,
    #[serde(default)]
    pub let_in: BySide<Option<String>>,
    #[serde(default)]
    pub chat: BySide<ChatLevel>,
    #[serde(default)]
    pub are_strangers: bool,
    #[serde(default)]
    pub called_off: Option<Side>,
}

/// The part of a stored session that is rewritten, where moves are only added.
pub struct Head {
    /// A `StoredState`, as JSON.
    pub state: String,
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
    pub chat: Option<ChatLine>,
}
