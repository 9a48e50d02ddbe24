//! The players' names from last time. They are a convenience, so failures pass in silence.

use anyhow::Result;
use battleship::BySide;

use super::{durable, file, state_folder};

const FILE: &str = "names.json";

pub fn recall() -> BySide<String> {
    let read = || {
        serde_json::from_slice(
            &file::read(&state_folder::path().ok()?.join(FILE), file::MEBIBYTE).ok()?,
        )
        .ok()
    };
    BySide(read().unwrap_or_else(|| ["Player 1".to_owned(), "Player 2".to_owned()]))
}

pub fn remember(names: &BySide<String>) {
    let write = || -> Result<()> {
        let folder = state_folder::path()?;
        durable::create_private_folder(&folder)?;
        Ok(durable::write(&folder.join(FILE), &serde_json::to_vec(&names.0)?, true)?)
    };
    let _ = write();
}
