//! A bot left to sink a fleet by itself.

use super::{Bot, Memory};
use crate::Board;

impl Bot {
    /// The shots that will have fallen on `board` once this bot has sunk what is left, one a turn.
    #[doc(hidden)]
    pub fn shots_to_sink(&self, memory: &Memory, mut board: Board) -> usize {
        while !board.incoming().is_fleet_sunk()
            && board.receive(&self.aim_with(memory, board.incoming(), 1), 1).is_ok()
        {}
        board.incoming().shots().len()
    }
}
