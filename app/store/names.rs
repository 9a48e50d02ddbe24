//! The players' names from last time.

use battleship::{BySide, Side};

use super::json_file;

const FILE: &str = "names.json";
const DEFAULTS: [&str; 2] = ["Player 1", "Player 2"];

pub fn load() -> BySide<String> {
    BySide(json_file::read(FILE).unwrap_or_else(|| DEFAULTS.map(String::from)))
}

pub fn save(names: &BySide<String>) {
    json_file::write(FILE, &names.0);
}

/// The first player's name, unless it is still the default.
pub fn own() -> Option<String> {
    let name = load()[Side::One].trim().to_owned();
    (!name.is_empty() && !DEFAULTS.contains(&name.as_str())).then_some(name)
}

/// For games that do not ask for a name.
pub fn own_or_default() -> String {
    own().unwrap_or_else(|| DEFAULTS[0].to_owned())
}

pub fn save_own(name: &str) {
    let mut names = load();
    names[Side::One] = name.to_owned();
    save(&names);
}
