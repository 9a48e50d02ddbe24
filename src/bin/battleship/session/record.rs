//! A saved game as JSON. `docs/saves.md` describes it. Every version must stay readable for ever.

use serde::{Deserialize, Serialize};

pub const VERSION: u64 = 1;

/// What every version has, so that a newer file is told from a damaged one.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
pub struct Header {
    pub version: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub version: u64,
    /// Seconds since 1970, in UTC.
    pub started: u64,
    pub config: ConfigRecord,
    pub rules: Vec<String>,
    /// The number of the player who fires first.
    pub first: usize,
    pub seats: [SeatRecord; 2],
    pub moves: Vec<MoveRecord>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub next_move_helped: bool,
}

#[derive(Serialize, Deserialize)]
pub struct ConfigRecord {
    pub rows: usize,
    pub cols: usize,
    pub ships: Vec<ShipRecord>,
}

#[derive(Serialize, Deserialize)]
pub struct ShipRecord {
    pub name: String,
    pub length: usize,
}

#[derive(Serialize, Deserialize)]
pub struct SeatRecord {
    pub name: Option<String>,
    pub kind: String,
    pub seed: u32,
    pub layout: Vec<PlacementRecord>,
    pub placed_by_hand: bool,
}

#[derive(Serialize, Deserialize)]
pub struct PlacementRecord {
    pub start: [usize; 2],
    pub vertical: bool,
}

/// Has either `fire` or `resign`.
#[derive(Default, Serialize, Deserialize)]
pub struct MoveRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fire: Option<Vec<[usize; 2]>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resign: Option<usize>,
}
