//! Counting many short ships on a small board, by sweeping it cell by cell. `docs/odds.md` explains it.

mod fleet;
mod graph;
mod paths;
mod track;

use super::puzzle::{Puzzle, Solution};
use fleet::Digits;
use graph::Graph;
use track::Track;

/// Larger boards have too many layouts for its counts to be exact.
pub(super) const MOST_CELLS: usize = 400;

/// `None` if the position is beyond this method.
pub(super) fn count(puzzle: &Puzzle) -> Option<Solution> {
    let digits = Digits::new(puzzle)?;
    let graph = Graph::new(&Track::new(puzzle)?, &digits)?;
    let paths = paths::count(&graph, &digits, puzzle.areas.len())?;
    Some(Solution {
        layouts: (paths.total as u128).checked_mul(digits.orders)?,
        shares: paths.through_spot.iter().map(|through| through / paths.total).collect(),
    })
}
