use super::Cell;

/// The way a ship runs from its starting cell.
///
/// ```
/// # use battleship::Orientation;
/// assert_eq!(Orientation::Horizontal.turned(), Orientation::Vertical);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// To the right.
    Horizontal,
    /// Downward.
    Vertical,
}

impl Orientation {
    /// Horizontal, then vertical.
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// The ways that give different placements: a ship of one cell has just one.
    pub(crate) fn distinct_for(length: usize) -> &'static [Self] {
        &Self::BOTH[..length.min(2)]
    }

    /// The other orientation.
    pub const fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }
}

/// Where a ship lies, or is proposed to lie.
///
/// ```
/// # use battleship::{Cell, Orientation, Placement};
/// let placement = Placement::new(Cell::new(1, 4), Orientation::Vertical);
/// assert!(placement.cells(2).eq([Cell::new(1, 4), Cell::new(2, 4)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "crate::notation::json::PlacementForm"))]
pub struct Placement {
    /// The top or left end.
    pub start: Cell,
    /// The way it runs from there.
    pub orientation: Orientation,
}

impl Placement {
    /// A ship that runs from `start`.
    pub const fn new(start: Cell, orientation: Orientation) -> Self {
        Self { start, orientation }
    }

    /// The cells that a ship of this `length` would cover, from the start on.
    pub fn cells(self, length: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..length).map(move |step| self.cell(step))
    }

    pub(crate) fn cell(self, step: usize) -> Cell {
        let Cell { row, col } = self.start;
        match self.orientation {
            Orientation::Horizontal => Cell::new(row, col.saturating_add(step)),
            Orientation::Vertical => Cell::new(row.saturating_add(step), col),
        }
    }
}
