//! Help for a player, from nothing but that player's view.

use serde::{Deserialize, Serialize};

use crate::bots::{Bot, Strategy};
use crate::notation::words;
use crate::odds::Odds;
use crate::{Cell, View};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// What `hard` would fire, which is not always the likeliest cell.
    pub best: Vec<Cell>,
    pub odds: Odds,
}

impl Advice {
    pub fn new(view: &View, shots: usize, seed: u32) -> Self {
        Self {
            best: Bot::new(Strategy::Hard, seed.into()).aim(view, shots),
            odds: Odds::in_game(view),
        }
    }

    /// Such as `21%`, or `about 21%` for an estimate.
    pub fn chance_in_words(&self, cell: Cell) -> String {
        let about = if self.odds.layouts().is_some() { "" } else { "about " };
        format!("{about}{}%", words::percent(self.odds.chances()[cell]))
    }
}
