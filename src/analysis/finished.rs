use std::collections::BTreeSet;
use std::sync::Arc;

use super::Billing;
use crate::bots::Occupant;
use crate::notation::words;
use crate::{BySide, Game, Move, Side};

/// A game that is over, so that both fleets may be seen. Its seeds still may not: they seed a rematch.
pub struct Finished {
    pub game: Arc<Game>,
    pub winner: Side,
    pub occupants: BySide<Occupant>,
    /// Seconds since 1970.
    pub started: u64,
    /// Whether the last move is a resignation that a time limit made.
    pub ended_on_time: bool,
    pub billing: Billing,
    pub(crate) seeds: BySide<u32>,
    /// The indices of the moves before which a hint or the odds were shown.
    pub(crate) helped: BTreeSet<usize>,
}

impl Finished {
    /// Whom a review calls "you": a person who played no other person.
    pub fn lone_person(&self) -> Option<Side> {
        (self.occupants[Side::Two] != Occupant::Person).then_some(Side::One)
    }

    pub fn was_given_up(&self) -> bool {
        matches!(self.game.moves().last(), Some(Move::Resign(_)))
    }

    /// In a daily, nobody fires back.
    pub fn shooters(&self) -> &'static [Side] {
        if self.billing.daily.is_some() { &[Side::One] } else { &Side::BOTH }
    }

    pub(crate) fn helped_shots(&self, shooter: Side) -> usize {
        let shots = |&index: &usize| match self.game.moves().get(index) {
            Some(Move::Fire { side, shots, .. }) if *side == shooter => shots.len(),
            _ => 0,
        };
        self.helped.iter().map(shots).sum()
    }

    pub fn player_in_words(&self, side: Side) -> String {
        words::player(self.game.player(side).name(), side)
    }
}
