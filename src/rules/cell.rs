/// A square of the sea. Rows and columns count from 0.
///
/// ```
/// # use battleship::Cell;
/// let b7 = Cell::new(1, 6);
/// assert_eq!((b7.row, b7.col), (1, 6));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "[number, number]"))]
pub struct Cell {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`, which need not lie on any board.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

/// The extent of a board.
///
/// ```
/// # use battleship::{Cell, Size};
/// let size = Size::new(2, 3);
/// assert_eq!(size.area(), 6);
/// assert!(size.contains(Cell::new(1, 2)) && !size.contains(Cell::new(2, 1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A board of `rows` by `cols` cells.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether `cell` lies on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }
}
