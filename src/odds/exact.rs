//! Choosing the way to count a position.

use super::problem::{Problem, Solution};
use super::{branching, sweep};

/// Branching goes first up to this many unfound ships. Each further ship multiplies its work, but
/// not the sweep's.
const MAX_SHIPS_FOR_BRANCHING: usize = 5;

/// `None` if neither method can do it. `budget` is for branching; the sweep has limits of its own, of about 0.1 s.
pub(super) fn count(problem: &Problem, budget: u64) -> Option<Solution> {
    let by_branching = || branching::count(problem, budget);
    let by_sweep = || sweep::count(problem);
    let unfound =
        problem.choices.iter().zip(&problem.anchors).filter(|(_, anchor)| anchor.is_none());
    if unfound.map(|(choice, _)| choice.ships).sum::<usize>() <= MAX_SHIPS_FOR_BRANCHING {
        by_branching().or_else(by_sweep)
    } else {
        by_sweep().or_else(by_branching)
    }
}
