//! Estimates from random layouts, on a board of any size.

mod batches;
mod by_cell;
mod by_spot;
mod chain;
mod moorings;
mod stock;
mod weighted;

use super::puzzle::Puzzle;
use super::survey::Survey;
use batches::BATCHES;
use by_cell::ByCell;
pub(super) use by_cell::Estimate;
use by_spot::BySpot;
use stock::Stock;

/// The budget is divided by this for the first try.
const FIRST_TRY_ONE_IN: u64 = 50;
/// Each try starts afresh, so it must be much longer than the last to be worth it.
const LEAST_GROWTH: f64 = 3.0;

/// `None` if no layout turned up. It stops short of the budget at a margin that is `good_enough`.
pub(super) fn estimate(
    survey: &Survey,
    budget: u64,
    good_enough: f64,
    seed: u64,
) -> Option<Estimate> {
    let stock = Stock::new(survey);
    let within = |budget| {
        let mut by_cell = ByCell::new(&stock);
        batches::run(&stock, budget, BATCHES, seed, &mut by_cell);
        by_cell.estimate(survey)
    };
    let mut spending = budget / FIRST_TRY_ONE_IN;
    let mut latest = within(spending);
    while spending < budget {
        // A margin halves with four times the samples.
        let growth = match latest.as_ref().and_then(|estimate| estimate.margin) {
            Some(margin) if margin <= good_enough => break,
            Some(margin) => (margin / good_enough * (margin / good_enough)).max(LEAST_GROWTH),
            None => f64::INFINITY,
        };
        let wanted = (spending as f64 * growth) as u64;
        spending =
            if wanted as f64 * LEAST_GROWTH > budget as f64 { budget } else { wanted.max(1) };
        latest = within(spending).or(latest);
    }
    latest
}

/// Each spot's share, or `None` if no layout turned up.
pub(super) fn shares(survey: &Survey, puzzle: &Puzzle, budget: u64) -> Option<Vec<f64>> {
    let stock = Stock::new(survey);
    let mut by_spot = BySpot::new(&stock);
    batches::run(&stock, budget, 1, 0, &mut by_spot);
    by_spot.shares(&stock, puzzle)
}
