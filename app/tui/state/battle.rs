//! What the screen keeps about the two seas, beyond what the room tells.

use battleship::odds::Findings;
use battleship::room::{News, Overview};
use battleship::{BySide, Move, Side};

use super::aiming::Aiming;

const FLASH_FRAMES: u8 = 6;

pub struct Battle {
    pub aiming: BySide<Aiming>,
    /// What each side has proved about the other's sea.
    pub findings: BySide<Findings>,
    /// Of each side's latest shots.
    flash_frames_left: BySide<u8>,
}

impl Battle {
    pub fn new(game: &Overview) -> Self {
        Self {
            aiming: BySide::from_fn(|_| Aiming::new(game.config().size())),
            findings: BySide::from_fn(|side| Findings::new(game.view(side))),
            flash_frames_left: BySide::default(),
        }
    }

    /// `game` already includes the news.
    pub fn apply(&mut self, news: &News, game: &Overview) {
        if let &News::Moved(Move::Fire { side, .. }) = news {
            self.flash_frames_left[side] = FLASH_FRAMES;
            self.findings[side] = Findings::new(game.view(side));
            self.aiming[side].finish_turn();
        }
    }

    pub fn is_flashing(&self) -> bool {
        self.flash_frames_left.0 != [0, 0]
    }

    pub fn is_flash_lit(&self, shooter: Side) -> bool {
        self.flash_frames_left[shooter] > 0 && self.flash_frames_left[shooter].is_multiple_of(2)
    }

    pub fn tick(&mut self) {
        self.flash_frames_left.0 = self.flash_frames_left.0.map(|frames| frames.saturating_sub(1));
    }
}
