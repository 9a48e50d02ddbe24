use serde::{Deserialize, Serialize};

use super::Cell;

/// The answer to a shot. Ships are numbered by their place in [`Config::ships`](super::Config::ships).
///
/// ```
/// # use battleship::Outcome;
/// assert!(Outcome::Sunk(2).is_hit());
/// assert_eq!(Outcome::Sunk(2).ship(), Some(2));
/// assert_eq!(Outcome::Hit(None).ship(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Outcome {
    /// Open water.
    Miss,
    /// A ship that is not said to sink, and which one if the shooter was told.
    Hit(Option<usize>),
    /// The last unhit cell of this ship.
    Sunk(usize),
}

impl Outcome {
    /// Whether a ship was struck, sunk or not.
    pub const fn is_hit(self) -> bool {
        !matches!(self, Self::Miss)
    }

    /// The ship that the answer names.
    pub const fn ship(self) -> Option<usize> {
        match self {
            Self::Miss => None,
            Self::Hit(ship) => ship,
            Self::Sunk(ship) => Some(ship),
        }
    }
}

/// A shot with its answer.
///
/// ```
/// # use battleship::{Cell, Config, Outcome, Shot, View};
/// let mut view = View::new(&Config::classic());
/// let shot = Shot { cell: Cell::new(4, 4), outcome: Outcome::Miss };
/// view.record(shot)?;
/// assert_eq!(view.shots(), [shot]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shot {
    /// Where it fell.
    pub cell: Cell,
    /// What the shooter was told.
    pub outcome: Outcome,
}

/// Why a shot was refused.
///
/// ```
/// # use battleship::{Cell, Config, FireError, View};
/// let (view, outside) = (View::new(&Config::classic()), Cell::new(10, 0));
/// assert_eq!(view.check_targets(&[outside]), Err(FireError::OffBoard(outside)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FireError {
    /// The cell is not on the board.
    #[error("that cell is off the board")]
    OffBoard(Cell),
    /// The cell has had its shot.
    #[error("{}, {} has already been fired at", .0.row, .0.col)]
    Repeated(Cell),
    /// The turn has another number of shots.
    #[error("this turn takes {due} shot(s), not {given}")]
    WrongCount {
        /// The shots that the turn takes.
        due: usize,
        /// The shots that were named.
        given: usize,
    },
    /// An answer names a ship that the config does not have.
    #[error("the fleet has no ship number {0}")]
    NoSuchShip(usize),
    /// The battle has not begun, or is over.
    #[error("no battle is under way")]
    NoBattle,
    /// The cell is land.
    #[error("{}, {} is an island", .0.row, .0.col)]
    Island(Cell),
}
