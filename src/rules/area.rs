//! Rectangles of cells, the compact form that searches use for a ship's place.

use super::{Cell, Orientation, Placement, Size};

/// A rectangle of cells; `bottom` and `right` lie just outside it.
///
/// Searches hold millions of these, hence the small fields: `Config` keeps sides far below 2¹⁶.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Area {
    pub top: u16,
    pub left: u16,
    pub bottom: u16,
    pub right: u16,
}

impl Area {
    /// The cells of a ship that starts on the board.
    pub fn of(placement: Placement, length: usize) -> Self {
        let (start, end) = (placement.start, placement.cell(length - 1));
        Self {
            top: start.row as u16,
            left: start.col as u16,
            bottom: end.row as u16 + 1,
            right: end.col as u16 + 1,
        }
    }

    /// Grown to the right and down. Two ships are `gap` apart when these do not overlap.
    pub fn grown(self, gap: usize) -> Self {
        Self { bottom: self.bottom + gap as u16, right: self.right + gap as u16, ..self }
    }

    /// With a border of `gap` cells on every side, as far as the board reaches.
    pub fn surroundings(self, gap: usize, size: Size) -> Self {
        let grown = self.grown(gap);
        Self {
            top: self.top.saturating_sub(gap as u16),
            left: self.left.saturating_sub(gap as u16),
            bottom: grown.bottom.min(size.rows as u16),
            right: grown.right.min(size.cols as u16),
        }
    }

    pub fn placement(self) -> Placement {
        let way = if self.is_vertical() { Orientation::Vertical } else { Orientation::Horizontal };
        Placement::new(Cell::new(self.top.into(), self.left.into()), way)
    }

    /// A ship of one cell counts as horizontal.
    pub fn is_vertical(self) -> bool {
        self.bottom - self.top > 1
    }

    pub fn overlaps(self, other: Self) -> bool {
        // Without short circuits there are no branches to mispredict.
        (self.top < other.bottom)
            & (other.top < self.bottom)
            & (self.left < other.right)
            & (other.left < self.right)
    }

    /// The part that both cover, which may have no cells.
    pub fn common(self, other: Self) -> Self {
        Self {
            top: self.top.max(other.top),
            left: self.left.max(other.left),
            bottom: self.bottom.min(other.bottom),
            right: self.right.min(other.right),
        }
    }

    pub fn len(self) -> usize {
        usize::from(self.bottom - self.top) * usize::from(self.right - self.left)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.overlaps(cell.into())
    }

    pub fn is_on_border(self, size: Size) -> bool {
        let is_at_an_end = |index: usize, count: usize| index == 0 || index == count - 1;
        self.cells()
            .all(|cell| is_at_an_end(cell.row, size.rows) || is_at_an_end(cell.col, size.cols))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (self.top..self.bottom).flat_map(move |row| {
            (self.left..self.right).map(move |col| Cell::new(row.into(), col.into()))
        })
    }
}

impl From<Cell> for Area {
    fn from(cell: Cell) -> Self {
        Self::of(Placement::new(cell, Orientation::Horizontal), 1)
    }
}
