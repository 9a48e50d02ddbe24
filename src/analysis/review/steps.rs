//! A review that goes a turn at a time, so that a long one holds nobody up.

use super::verdicts::{Turn, Verdict};
use crate::analysis::Finished;

pub struct ReviewSteps {
    pub game: Finished,
    pub verdicts: Vec<Verdict>,
    turns_judged: usize,
}

impl ReviewSteps {
    pub fn new(game: Finished) -> Self {
        Self { game, verdicts: Vec::new(), turns_judged: 0 }
    }

    /// Returns false once there is no turn left.
    pub fn judge_next(&mut self) -> bool {
        let judged = Turn::all_of(&self.game).get(self.turns_judged).map(Turn::judge);
        self.turns_judged += usize::from(judged.is_some());
        judged.map(|verdicts| self.verdicts.extend(verdicts)).is_some()
    }

    pub fn share_done(&self) -> f64 {
        self.turns_judged as f64 / self.game.game.moves().len().max(1) as f64
    }
}
