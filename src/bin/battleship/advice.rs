//! Help for a player, from nothing but that player's view.

use battleship::bots::{Bot, Strategy};
use battleship::odds::Odds;
use battleship::{Cell, View};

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
        format!("{about}{}%", crate::words::percent(self.odds.chances()[cell]))
    }
}
