use serde::{Deserialize, Serialize};

use super::daily::Daily;
use crate::{BySide, Side};

/// The daily or the run of rematches that a game belongs to. It is no secret from either side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchInfo {
    pub daily: Option<Daily>,
    /// Each side's wins in the games that this is a rematch of.
    pub earlier_wins: BySide<u32>,
}

impl MatchInfo {
    /// Whether hints and the odds may be shown.
    pub fn allows_help(self) -> bool {
        self.daily.is_none()
    }

    /// The running score, with this game's `winner` if it has one.
    pub fn score(self, winner: Option<Side>) -> BySide<u32> {
        let has_won = |side| winner == Some(side) && self.daily.is_none();
        BySide::from_fn(|side| self.earlier_wins[side].saturating_add(has_won(side).into()))
    }
}
