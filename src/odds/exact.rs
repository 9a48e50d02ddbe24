//! Choosing the way to count a position.

use std::cell::RefCell;

use super::puzzle::{Puzzle, Solution};
use super::{branching, sweep};

/// Branching goes first up to this many unfound ships. Each further ship multiplies its work, but
/// not the sweep's.
const MOST_SHIPS_FOR_BRANCHING: usize = 5;

thread_local! {
    /// Cached, because a hint or a review needs the same count twice: for the odds, and for
    /// `hard`'s shot.
    static LAST_SWEPT: RefCell<Option<(Puzzle, Option<Solution>)>> = const { RefCell::new(None) };
}

/// `None` if neither method can do it. `budget` is for branching; the sweep has limits of its own, of about 0.1 s.
pub(super) fn count(puzzle: &Puzzle, budget: u64) -> Option<Solution> {
    let by_branching = || branching::count(puzzle, budget);
    let by_sweep = || swept(puzzle);
    let unfound = puzzle.choices.iter().zip(&puzzle.anchors).filter(|(_, anchor)| anchor.is_none());
    if unfound.map(|(choice, _)| choice.ships).sum::<usize>() <= MOST_SHIPS_FOR_BRANCHING {
        by_branching().or_else(by_sweep)
    } else {
        by_sweep().or_else(by_branching)
    }
}

fn swept(puzzle: &Puzzle) -> Option<Solution> {
    if puzzle.size.area() > sweep::MOST_CELLS {
        return None;
    }
    LAST_SWEPT.with_borrow_mut(|last| {
        if last.as_ref().is_none_or(|(earlier, _)| earlier != puzzle) {
            *last = Some((puzzle.clone(), sweep::count(puzzle)));
        }
        last.as_ref()?.1.clone()
    })
}
