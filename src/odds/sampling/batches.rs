//! Choosing a sampler for the position, and running it in independent batches.

use super::chain::Chain;
use super::space::{Pick, Space};
use super::weighted::{Weight, WeightedSampler};
use crate::random::Rng;

/// The spread between batches gives the margin.
pub(super) const BATCHES: u64 = 16;
/// The budget is divided by this for a trial of the weighted sampler.
const TRIAL_DIVISOR: u64 = 10;
/// The weighted sampler is used if its effective sample size reaches this share of its draws, and
/// this number.
const MIN_EFFECTIVE_SHARE: f64 = 0.03;
const MIN_EFFECTIVE_SAMPLES: f64 = 30.0;
/// A chain's batch is divided by these for finding a first layout, and for burn-in.
const START_DIVISOR: u64 = 16;
const BURN_IN_DIVISOR: u64 = 4;

/// Collects the samples.
pub(super) trait Sink {
    /// Returns the steps that it took.
    fn add(&mut self, layout: &[Pick], weight: f64) -> u64;
    fn end_batch(&mut self) {}
    /// Notes that the chain may not have mixed, so that the batches could share a bias.
    fn mark_unmixed(&mut self) {}
}

/// The same `seed` gives the same samples.
pub(super) fn run(space: &Space, budget: u64, batches: u64, seed: u64, sink: &mut impl Sink) {
    let mut sampler = WeightedSampler::new(space, Rng::new(seed, 0));
    let trial: Vec<Weight> = std::iter::from_fn(|| sampler.next(budget / TRIAL_DIVISOR)).collect();
    let heaviest = trial.iter().copied().reduce(|a, b| if a > b { a } else { b });
    let each = (budget - budget / TRIAL_DIVISOR) / batches;
    let is_even = heaviest.is_some_and(|heaviest| is_even_enough(&trial, heaviest));
    if !is_even && run_chains(space, &mut sampler, each, batches, seed, sink) {
        return;
    }
    let Some(heaviest) = heaviest else { return };
    for _ in 0..batches {
        sampler.restart();
        let until = sampler.steps + each;
        while let Some(weight) = sampler.next(until) {
            sampler.steps += sink.add(&sampler.layout, weight.over(heaviest));
        }
        sink.end_batch();
    }
}

fn is_even_enough(weights: &[Weight], heaviest: Weight) -> bool {
    let shares = weights.iter().map(|weight| weight.over(heaviest));
    let (sum, squares): (f64, f64) =
        (shares.clone().sum(), shares.map(|share| share * share).sum());
    sum * sum / squares >= MIN_EFFECTIVE_SAMPLES.max(MIN_EFFECTIVE_SHARE * weights.len() as f64)
}

/// Returns whether any layout was found.
fn run_chains(
    space: &Space,
    sampler: &mut WeightedSampler,
    each: u64,
    batches: u64,
    seed: u64,
    sink: &mut impl Sink,
) -> bool {
    let Some(mut chain) = Chain::new(space, Rng::new(seed, 1)) else { return false };
    let mut has_found = false;
    for _ in 0..batches {
        sampler.restart();
        let start = sampler.next(sampler.steps + each / START_DIVISOR).map(|_| &sampler.layout[..]);
        let (warm, until) = (chain.steps + each / BURN_IN_DIVISOR, chain.steps + each);
        if chain.restart(start, warm).is_some() {
            while chain.next(until).is_some() {
                chain.steps += sink.add(&chain.layout, 1.0);
                has_found = true;
            }
            if chain.mixing_time() > each as f64 {
                sink.mark_unmixed();
            }
        }
        sink.end_batch();
    }
    has_found
}
