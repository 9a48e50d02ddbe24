//! A saved game as JSON. `docs/saves.md` describes it. Every version must stay readable for ever.

use serde::{Deserialize, Serialize};

use crate::analysis::daily::Daily;
use crate::analysis::mission::MissionInfo;
use crate::bots::Memory;
use crate::notation::bounded;
use crate::notation::json::ConfigForm;
use crate::{BySide, Cell, Placement};

/// Every ship is drawn as the first character of its name.
pub const OWN_INITIALS: u64 = 1;
/// The same keys, but initials may clash, which a reader of format 1 would call illegal.
pub const ANY_NAMES: u64 = 2;
/// With `daily`, in which player 1 has no fleet and makes every move.
pub const DAILY: u64 = 3;
/// With a seat of the kind `bot`, or of the kind `rival` and its `memory`.
pub const MORE_OPPONENTS: u64 = 4;
/// With a seat of the kind `random` or `density`.
pub const BASELINES: u64 = 5;
/// With a `mission`, islands, a rule that is newer than the first four, or a seat of the kind `gentle`.
pub const VOYAGE: u64 = 6;

/// What every version has, so that a newer file is told from a damaged one.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
pub struct Header {
    pub version: u64,
}

/// It is written with a list of `Moves`, and read with them skipped, for `move_stream` to follow.
#[derive(Serialize, Deserialize)]
pub struct Record<Moves> {
    pub version: u64,
    /// Seconds since 1970, in UTC.
    pub started: u64,
    pub config: ConfigForm,
    #[serde(deserialize_with = "bounded::list")]
    pub rules: Vec<String>,
    /// The number of the player who fires first.
    pub first: usize,
    pub seats: [SeatRecord; 2],
    pub moves: Moves,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub next_move_helped: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub between_bots: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier_wins: Option<BySide<u32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mission: Option<MissionInfo>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<Memory>,
}

#[derive(Serialize, Deserialize)]
pub struct SeatRecord {
    pub name: Option<String>,
    pub kind: String,
    pub seed: u32,
    #[serde(deserialize_with = "bounded::list")]
    pub layout: Vec<Placement>,
    pub placed_by_hand: bool,
}

/// Has either `fire` or `resign`.
#[derive(Default, Serialize, Deserialize)]
pub struct MoveRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "bounded::optional_list")]
    pub fire: Option<Vec<Cell>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resign: Option<usize>,
    /// With `resign`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_time: bool,
    /// With `resign`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit: bool,
}
