//! The layouts that the players keep, one for each board.

use std::collections::BTreeMap;

use anyhow::Result;
use battleship::Placement;

use super::json_file;

const FILE: &str = "layouts.json";

pub type Layouts = BTreeMap<String, Vec<Placement>>;

pub fn all() -> Layouts {
    json_file::read(FILE).unwrap_or_default()
}

/// Each takes the place of any under its key.
pub fn keep(layouts: Layouts) -> Result<()> {
    let mut kept = all();
    kept.extend(layouts);
    json_file::try_write(FILE, &kept)
}
