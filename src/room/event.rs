//! What the room tells a seat. No type here has a place for a seed, or for a fleet that is hidden.

use serde::{Deserialize, Serialize};

use super::action::Action;
use crate::analysis::Advice;
use crate::{BySide, Cell, FireError, Move, PlaceError, Placement, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Event {
    News(News),
    Secret(Secret),
}

/// What everybody is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum News {
    Named(Side, String),
    Moved(Move),
    Duties(BySide<Duty>),
    /// With either flag, the last move is a resignation that the player did not choose.
    Ended {
        winner: Side,
        layouts: BySide<Vec<Placement>>,
        on_time: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        forfeit: bool,
    },
}

/// What only one seat is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Secret {
    /// These follow the ships that are on the board.
    Placed(Vec<Placement>),
    Cleared,
    /// `None` if no layout was found.
    Drafted(Option<Draft>),
    /// The whole of the volley so far.
    Aimed(Vec<Cell>),
    Advised(Box<Advice>),
}

/// What the game needs of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Duty {
    Name,
    Place,
    Fire,
    Wait,
}

/// A whole fleet laid out by chance, which is not placed until the seat accepts it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Draft {
    pub layout: Vec<Placement>,
    /// How many of its ships are those that the seat had placed.
    pub ships_kept: usize,
}

/// An event does not fit what came before it. The cure is to open the game again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the news of the game does not fit what came before")]
pub struct OutOfSync;

impl Draft {
    /// The action that places it as it is.
    pub fn accepted(&self) -> Action {
        Action::PlaceFleet { layout: self.layout.clone(), is_by_hand: self.ships_kept > 0 }
    }
}

impl From<FireError> for OutOfSync {
    fn from(_: FireError) -> Self {
        Self
    }
}

impl From<PlaceError> for OutOfSync {
    fn from(_: PlaceError) -> Self {
        Self
    }
}
