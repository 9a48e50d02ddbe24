use std::path::PathBuf;

use battleship::Side;

use crate::{storage, words};

/// The game that the menu offers to resume.
pub struct Unfinished {
    pub path: PathBuf,
    pub summary: String,
}

impl Unfinished {
    pub fn first_of(saves: &[PathBuf]) -> Option<Self> {
        let (path, session) = storage::games::first(saves, false, drop)?;
        let game = session.game();
        let [one, two] = Side::BOTH.map(|side| words::name(game, side));
        let moves = words::count(game.moves().len(), "move");
        Some(Self {
            path,
            summary: format!("{one} against {two}, after {moves}: {}", words::game(game.config())),
        })
    }
}
