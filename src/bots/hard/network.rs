//! Rates a shortlisted cell: one hidden layer, with direct links from the inputs as well.

use std::sync::LazyLock;

pub(super) const INPUTS: usize = 46;
const HIDDEN: usize = 32;

/// A row of hidden weights for each input, then the output's weights for the hidden layer and for
/// the inputs.
static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let numbers = include_str!("weights.txt").split_whitespace();
    numbers.map(|number| number.parse().expect("the weights are numbers")).collect()
});

pub(super) fn rate(inputs: &[f32]) -> f32 {
    let (into_hidden, into_output) = WEIGHTS.split_at(INPUTS * HIDDEN);
    let mut hidden = [0.0f32; HIDDEN];
    for (weights, input) in into_hidden.chunks_exact(HIDDEN).zip(inputs) {
        hidden.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += weight * input);
    }
    let hidden = hidden.map(|unit| unit.max(0.0));
    hidden.iter().chain(inputs).zip(into_output).map(|(value, weight)| value * weight).sum()
}
