//! Holds the computer's reply back, so that each turn is seen before the next.

use battleship::room::News;
use battleship::{Move, Outcome};

use crate::client::Delivery;

/// For how many frames a result stands.
const AFTER_A_MISS: u8 = 7;
const AFTER_A_HIT: u8 = 10;
const AFTER_A_SINKING: u8 = 17;

#[derive(Default)]
pub struct Pacer {
    frames_left: u8,
    /// What the link gave during the pause.
    held: Option<Option<Delivery>>,
    /// Until the player's next shot.
    is_skipping: bool,
}

impl Pacer {
    /// When `news` has left the turn with the computer.
    pub fn pause_after(&mut self, news: &[News]) {
        let shots = news.iter().flat_map(|news| match news {
            News::Moved(Move::Fire { shots, .. }) => &shots[..],
            _ => &[],
        });
        let pauses = shots.map(|shot| match shot.outcome {
            Outcome::Miss => AFTER_A_MISS,
            Outcome::Hit(_) => AFTER_A_HIT,
            Outcome::Sunk(_) => AFTER_A_SINKING,
        });
        self.frames_left = if self.is_skipping { 0 } else { pauses.max().unwrap_or(AFTER_A_MISS) };
    }

    pub fn is_pausing(&self) -> bool {
        self.frames_left > 0
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub fn hold(&mut self, delivery: Option<Delivery>) {
        self.held = Some(delivery);
    }

    pub fn release(&mut self) -> Option<Option<Delivery>> {
        self.held.take_if(|_| self.frames_left == 0)
    }

    pub fn tick(&mut self) {
        self.frames_left = self.frames_left.saturating_sub(1);
    }

    pub fn skip_pause(&mut self) {
        (self.frames_left, self.is_skipping) = (0, true);
    }

    pub fn stop_skipping(&mut self) {
        self.is_skipping = false;
    }
}
