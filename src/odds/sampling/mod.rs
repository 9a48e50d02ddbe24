//! Estimates from random layouts, on a board of any size.

mod batches;
mod by_cell;
mod by_spot;
mod chain;
mod ship_index;
mod space;
mod weighted;

use super::candidates::Candidates;
use super::problem::Problem;
use batches::BATCHES;
use by_cell::ByCell;
pub(super) use by_cell::Estimate;
use by_spot::BySpot;
use space::Space;

/// The budget is divided by this for the first try.
const FIRST_TRY_DIVISOR: u64 = 50;
/// Each try starts afresh, so it must be much longer than the last to be worth it.
const MIN_GROWTH: f64 = 3.0;

/// `None` if no layout turned up. It stops short of the budget at a margin that is `target_margin`.
pub(super) fn estimate(
    candidates: &Candidates,
    budget: u64,
    target_margin: f64,
    seed: u64,
) -> Option<Estimate> {
    let space = Space::new(candidates);
    let within = |budget| {
        let mut by_cell = ByCell::new(&space);
        batches::run(&space, budget, BATCHES, seed, &mut by_cell);
        by_cell.estimate(candidates)
    };
    let mut spending = budget / FIRST_TRY_DIVISOR;
    let mut latest = within(spending);
    while spending < budget {
        // A margin halves with four times the samples.
        let growth = match latest.as_ref().and_then(|estimate| estimate.margin) {
            Some(margin) if margin <= target_margin => break,
            Some(margin) => (margin / target_margin * (margin / target_margin)).max(MIN_GROWTH),
            None => f64::INFINITY,
        };
        let wanted = (spending as f64 * growth) as u64;
        spending = if wanted as f64 * MIN_GROWTH > budget as f64 { budget } else { wanted.max(1) };
        latest = within(spending).or(latest);
    }
    latest
}

/// Each spot's share, or `None` if no layout turned up.
pub(super) fn shares(candidates: &Candidates, problem: &Problem, budget: u64) -> Option<Vec<f64>> {
    let space = Space::new(candidates);
    let mut by_spot = BySpot::new(&space);
    batches::run(&space, budget, 1, 0, &mut by_spot);
    by_spot.shares(&space, problem)
}
