//! Counting many short ships on a small board, by sweeping it cell by cell. `docs/odds.md` explains it.

mod cache;
mod cell_order;
mod graph;
mod paths;
mod ship_counts;

use super::problem::{Problem, Solution};
use cell_order::CellOrder;
use graph::Graph;
use ship_counts::ShipCounts;

/// Larger boards have too many layouts for its counts to be exact.
const MAX_CELLS: usize = 400;

/// `None` if the position is beyond this method.
pub(super) fn count(problem: &Problem) -> Option<Solution> {
    let ship_counts = (problem.size.area() <= MAX_CELLS).then(|| ShipCounts::new(problem))??;
    cache::get_or_count(problem, || {
        let graph = Graph::new(&CellOrder::new(problem)?, &ship_counts)?;
        paths::count(&graph, &ship_counts, problem.areas.len())
    })
}
