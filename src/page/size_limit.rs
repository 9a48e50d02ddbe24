//! A game is held to a size before any work is done on it.

use crate::analysis::Finished;
use crate::notation::json::GameForm;
use crate::room::SavedGame;
use crate::{Config, Size};

/// The largest game that is taken on.
#[derive(Clone, Copy)]
pub struct SizeLimit {
    pub side: usize,
    pub ships: usize,
}

impl SizeLimit {
    pub const DEFAULT: Self = Self { side: 50, ships: 50 };

    pub fn check(self, size: Size, ship_count: usize) -> Result<(), String> {
        let Self { side, ships } = self;
        if size.rows.max(size.cols) > side || ship_count > ships {
            return Err(format!(
                "boards here go up to {side} x {side}, with up to {ships} ships. Choose a smaller \
                 game, or play this one with `battleship play`"
            ));
        }
        Ok(())
    }

    pub(super) fn config(self, game: GameForm) -> Result<Config, String> {
        self.check(game.size(), game.ship_count())?;
        game.checked()
    }

    pub(super) fn saved(self, save: &str) -> Result<SavedGame, String> {
        // If no size can be read, parsing the save will say what is wrong.
        if let Ok(game) =
            serde_json::from_slice::<GameForm>(save.trim_start_matches('\u{feff}').as_bytes())
        {
            self.check(game.size(), game.ship_count())?;
        }
        SavedGame::parse(save.as_bytes()).map_err(|error| error.to_string())
    }

    pub(super) fn finished(self, save: &str) -> Result<Finished, String> {
        self.saved(save)?
            .finished()
            .ok_or_else(|| "the game is not over. Finish it first".to_owned())
    }
}
