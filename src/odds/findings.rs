//! What a player can tell without counting.

use super::candidates::Candidates;
use super::density::density;
use crate::rules::area::Area;
use crate::{Cell, Grid, View};

/// What the answers prove about each cell. It is never wrong, but misses what only a count of
/// the layouts would show.
///
/// ```
/// # use battleship::odds::Findings;
/// # use battleship::{Cell, Config, Outcome, Shot, Size, View};
/// let mut view = View::new(&Config::new(Size::new(1, 4), [("Tug", 2)])?);
/// view.record(Shot { cell: Cell::new(0, 1), outcome: Outcome::Miss })?;
/// let findings = Findings::new(&view);
/// assert!(!findings.is_possible(Cell::new(0, 0)));
/// assert!(findings.is_possible(Cell::new(0, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Findings {
    wrecks: Grid<Option<u16>>,
    is_beside_a_wreck: Grid<bool>,
    is_possible: Grid<bool>,
}

impl Findings {
    /// Takes time in proportion to the board.
    pub fn new(view: &View) -> Self {
        let (candidates, size) = (Candidates::new(view), view.config().size());
        let density = density(&candidates);
        let (mut is_beside_a_wreck, mut is_possible) =
            (Grid::filled(size, false), Grid::filled(size, false));
        let mut wrecks = candidates.owners;
        for cell in size.cells() {
            is_possible[cell] = density[cell] > 0.0;
            wrecks[cell] = wrecks[cell].filter(|&ship| view.is_sunk(ship.into()));
            if wrecks[cell].is_some() {
                let around = Area::from(cell).surroundings(view.config().gap(), size).cells();
                around.for_each(|cell| is_beside_a_wreck[cell] = view.is_unfired(cell));
            }
        }
        Self { wrecks, is_beside_a_wreck, is_possible }
    }

    /// The sunk ship that is proved to cover `cell`.
    pub fn wreck_at(&self, cell: Cell) -> Option<usize> {
        self.wrecks.get(cell).copied().flatten().map(usize::from)
    }

    /// Whether `cell` is unfired, and too near a wreck for the rules to allow a ship there.
    pub fn is_cleared_by_a_wreck(&self, cell: Cell) -> bool {
        self.is_beside_a_wreck.get(cell) == Some(&true)
    }

    /// Whether some ship, taken alone, could lie on `cell`.
    pub fn is_possible(&self, cell: Cell) -> bool {
        self.is_possible.get(cell) == Some(&true)
    }
}
