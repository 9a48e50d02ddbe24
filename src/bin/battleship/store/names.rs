//! The players' names from last time.

use battleship::BySide;

use super::memo;

const FILE: &str = "names.json";

pub fn recall() -> BySide<String> {
    BySide(memo::read(FILE).unwrap_or_else(|| ["Player 1".to_owned(), "Player 2".to_owned()]))
}

pub fn remember(names: &BySide<String>) {
    memo::write(FILE, &names.0);
}
