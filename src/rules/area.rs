use super::{Cell, Placement};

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

    /// Grown to the right and down. Two ships are `margin` apart when these do not overlap.
    pub fn grown(self, margin: usize) -> Self {
        Self { bottom: self.bottom + margin as u16, right: self.right + margin as u16, ..self }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (self.top..self.bottom).flat_map(move |row| {
            (self.left..self.right).map(move |col| Cell::new(row.into(), col.into()))
        })
    }
}
