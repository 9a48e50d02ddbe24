//! What the screen keeps about the two seas, beyond what the room tells.

use battleship::odds::Findings;
use battleship::room::{News, Overview};
use battleship::{BySide, Move};

use super::aiming::Aiming;

const FLASH_FRAMES: u8 = 6;

pub struct Battle {
    pub aiming: BySide<Aiming>,
    /// What each side has proved about the other's sea.
    pub findings: BySide<Findings>,
    flash_frames_left: u8,
}

impl Battle {
    pub fn new(game: &Overview) -> Self {
        Self {
            aiming: BySide::from_fn(|_| Aiming::new(game.config().size())),
            findings: BySide::from_fn(|side| Findings::new(game.view(side))),
            flash_frames_left: 0,
        }
    }

    /// `game` already includes the news.
    pub fn hear(&mut self, news: &News, game: &Overview) {
        let News::Moved(made) = news else { return };
        self.flash_frames_left = FLASH_FRAMES;
        if let &Move::Fire { side, .. } = made {
            self.findings[side] = Findings::new(game.view(side));
            self.aiming[side].finish_turn();
        }
    }

    pub fn is_flashing(&self) -> bool {
        self.flash_frames_left > 0
    }

    pub fn is_flash_lit(&self) -> bool {
        self.is_flashing() && self.flash_frames_left.is_multiple_of(2)
    }

    pub fn tick(&mut self) {
        self.flash_frames_left = self.flash_frames_left.saturating_sub(1);
    }
}
