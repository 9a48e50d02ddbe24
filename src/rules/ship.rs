use super::area::Area;
use super::{Cell, Placement};

/// A ship on a board: where it lies, and how badly it is hit.
///
/// ```
/// # use battleship::{Board, Cell, Config, Orientation, Placement, Size};
/// let mut board = Board::new(&Config::new(Size::new(3, 3), [("Tug", 2)])?);
/// board.place(Placement::new(Cell::new(0, 0), Orientation::Horizontal))?;
/// board.receive(&[Cell::new(0, 0)], 1)?;
/// let tug = &board.ships()[0];
/// assert_eq!((tug.hits(), tug.is_sunk()), (1, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ship {
    placement: Placement,
    length: usize,
    hits: usize,
}

impl Ship {
    pub(super) fn new(placement: Placement, length: usize) -> Self {
        Self { placement, length, hits: 0 }
    }

    /// Where it lies.
    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// The cells that it covers, from its start on.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.placement.cells(self.length)
    }

    /// How many of its cells are hit.
    pub fn hits(&self) -> usize {
        self.hits
    }

    /// Whether all its cells are hit.
    pub fn is_sunk(&self) -> bool {
        self.hits == self.length
    }

    pub(crate) fn area(&self) -> Area {
        Area::of(self.placement, self.length)
    }

    /// The board sees to it that no cell is hit twice.
    pub(super) fn take_hit(&mut self) {
        self.hits += 1;
    }
}
