//! What the menu remembers between runs. Each is kept by name, so that it outlives changes to the lists.

use battleship::BySide;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub opponent: String,
    pub board: String,
    pub size: String,
    pub fleet: String,
    pub file: String,
    pub rules: Vec<String>,
    pub seconds_a_move: u32,
    pub forbids_hints: bool,
    /// They have a file of their own.
    #[serde(skip)]
    pub names: BySide<String>,
}
