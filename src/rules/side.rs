use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two players.
///
/// ```
/// # use battleship::Side;
/// assert_eq!(Side::One.other(), Side::Two);
/// assert_eq!(Side::Two.number(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "1 | 2"))]
pub enum Side {
    /// Player 1, who places first.
    One,
    /// Player 2.
    Two,
}

impl Side {
    /// Both sides, in the order that they place their fleets.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 1 or 2.
    pub const fn number(self) -> usize {
        self as usize + 1
    }
}

/// A value for each side, player 1's first.
///
/// ```
/// # use battleship::{BySide, Side};
/// let mut wins = BySide([0, 0]);
/// wins[Side::Two] += 1;
/// assert_eq!(wins, BySide([0, 1]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    /// Asks `value` for each side in turn.
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
