//! Counting many short ships on a small board, by sweeping it cell by cell. `docs/odds.md` explains it.

mod cell_order;
mod graph;
mod paths;
mod ship_counts;

use super::problem::{Problem, Solution};
use cell_order::CellOrder;
use graph::Graph;
use ship_counts::ShipCounts;

/// Larger boards have too many layouts for its counts to be exact.
pub(super) const MAX_CELLS: usize = 400;

/// `None` if the position is beyond this method.
pub(super) fn count(problem: &Problem) -> Option<Solution> {
    let ship_counts = ShipCounts::new(problem)?;
    let graph = Graph::new(&CellOrder::new(problem)?, &ship_counts)?;
    paths::count(&graph, &ship_counts, problem.areas.len())
}
