//! Choosing a sampler for the position, and running it in independent batches.

use super::chain::Chain;
use super::stock::{Pick, Stock};
use super::weighted::{Drawer, Weight};
use crate::random::Rng;

/// The spread between batches gives the margin.
pub(super) const BATCHES: u64 = 16;
/// The budget is divided by this for a trial of the weighted sampler.
const TRIAL_ONE_IN: u64 = 10;
/// The weighted sampler is used if its effective sample size reaches this share of its draws, and
/// this number.
const LEAST_WORTH: f64 = 0.03;
const FEWEST_WORTH: f64 = 30.0;
/// A chain's batch is divided by these for finding a first layout, and for burn-in.
const START_ONE_IN: u64 = 16;
const WARM_UP_ONE_IN: u64 = 4;

/// Collects the samples.
pub(super) trait Sink {
    /// Returns the steps that it took.
    fn add(&mut self, layout: &[Pick], weight: f64) -> u64;
    fn end_batch(&mut self) {}
    /// Notes that the chain may not have mixed, so that the batches could share a bias.
    fn doubt_mixing(&mut self) {}
}

/// The same `seed` gives the same samples.
pub(super) fn run(stock: &Stock, budget: u64, batches: u64, seed: u64, sink: &mut impl Sink) {
    let mut drawer = Drawer::new(stock, Rng::new(seed, 0));
    let trial: Vec<Weight> = std::iter::from_fn(|| drawer.next(budget / TRIAL_ONE_IN)).collect();
    let heaviest = trial.iter().copied().reduce(|a, b| if a > b { a } else { b });
    let each = (budget - budget / TRIAL_ONE_IN) / batches;
    let is_even = heaviest.is_some_and(|heaviest| is_even_enough(&trial, heaviest));
    if !is_even && run_chains(stock, &mut drawer, each, batches, seed, sink) {
        return;
    }
    let Some(heaviest) = heaviest else { return };
    for _ in 0..batches {
        drawer.start_afresh();
        let until = drawer.steps + each;
        while let Some(weight) = drawer.next(until) {
            drawer.steps += sink.add(&drawer.layout, weight.over(heaviest));
        }
        sink.end_batch();
    }
}

fn is_even_enough(weights: &[Weight], heaviest: Weight) -> bool {
    let shares = weights.iter().map(|weight| weight.over(heaviest));
    let (sum, squares): (f64, f64) =
        (shares.clone().sum(), shares.map(|share| share * share).sum());
    sum * sum / squares >= FEWEST_WORTH.max(LEAST_WORTH * weights.len() as f64)
}

/// Returns whether any layout was found.
fn run_chains(
    stock: &Stock,
    drawer: &mut Drawer,
    each: u64,
    batches: u64,
    seed: u64,
    sink: &mut impl Sink,
) -> bool {
    let Some(mut chain) = Chain::new(stock, Rng::new(seed, 1)) else { return false };
    let mut has_found = false;
    for _ in 0..batches {
        drawer.start_afresh();
        let start = drawer.next(drawer.steps + each / START_ONE_IN).map(|_| &drawer.layout[..]);
        let (warm, until) = (chain.steps + each / WARM_UP_ONE_IN, chain.steps + each);
        if chain.restart(start, warm).is_some() {
            while chain.next(until).is_some() {
                chain.steps += sink.add(&chain.layout, 1.0);
                has_found = true;
            }
            if chain.stiffness() > each as f64 {
                sink.doubt_mixing();
            }
        }
        sink.end_batch();
    }
    has_found
}
