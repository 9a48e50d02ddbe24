use std::path::PathBuf;

use crate::{storage, words};

/// The game that the menu offers to resume.
pub struct Unfinished {
    pub path: PathBuf,
    pub summary: String,
}

impl Unfinished {
    pub fn first_of(saves: &[PathBuf]) -> Option<Self> {
        let (path, session) = storage::games::first(saves, false, drop)?;
        Some(Self { path, summary: words::game_in_progress(session.game()) })
    }
}
