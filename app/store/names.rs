//! The players' names from last time.

use battleship::{BySide, Side};

use super::json_file;

const FILE: &str = "names.json";
const UNCHOSEN: [&str; 2] = ["Player 1", "Player 2"];

pub fn recall() -> BySide<String> {
    BySide(json_file::read(FILE).unwrap_or_else(|| UNCHOSEN.map(String::from)))
}

pub fn remember(names: &BySide<String>) {
    json_file::write(FILE, &names.0);
}

/// The first player's name, unless it is still the default.
pub fn own() -> Option<String> {
    let name = recall()[Side::One].trim().to_owned();
    (!name.is_empty() && !UNCHOSEN.contains(&name.as_str())).then_some(name)
}

/// For games that do not ask for a name.
pub fn own_or_usual() -> String {
    own().unwrap_or_else(|| UNCHOSEN[0].to_owned())
}

pub fn remember_own(name: &str) {
    let mut names = recall();
    names[Side::One] = name.to_owned();
    remember(&names);
}
