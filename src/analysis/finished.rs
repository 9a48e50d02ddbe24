use std::collections::BTreeSet;
use std::sync::Arc;

use crate::bots::Occupant;
use crate::notation::words;
use crate::{BySide, Game, Side};

/// A game that is over, so that both fleets may be seen. Its seeds still may not: they seed a rematch.
pub struct Finished {
    pub game: Arc<Game>,
    pub winner: Side,
    pub occupants: BySide<Occupant>,
    /// Seconds since 1970.
    pub started: u64,
    /// Whether the last move is a resignation that a time limit made.
    pub ended_on_time: bool,
    pub(crate) seeds: BySide<u32>,
    /// The indices of the moves before which a hint or the odds were shown.
    pub(crate) helped: BTreeSet<usize>,
}

impl Finished {
    pub fn player_in_words(&self, side: Side) -> String {
        words::player(self.game.player(side).name(), side)
    }
}
