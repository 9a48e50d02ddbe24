//! What a shooter expects of a fleet before any shot: a weighted mixture of placement biases.
//!
//! The answers update the weights by Bayes' rule, so a wrong bias costs little.

use std::sync::Arc;

use super::shares::uniform_shares;
use crate::odds::candidates::Candidates;
use crate::odds::problem::{Choice, Problem};
use crate::rules::area::Area;
use crate::{Config, Size, View};

/// Before any shot, the chance that an opponent keeps every ship to the border.
const BORDER_CHANCE: f64 = 0.004;
/// A fleet that would fill more of the border is not suspected of keeping to it.
const MAX_BORDER_FILL: f64 = 0.65;
/// Uniform placement always keeps about this much weight, so that no possible cell is ruled out.
const MIN_UNIFORM_WEIGHT: f64 = 0.01;

/// How much likelier a placement is than under uniform placement. The mean over a ship's placements
/// on an empty board is 1.
pub(crate) type Bias = Arc<dyn Fn(Area) -> f64 + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Prior {
    /// Each bias with its weight. The weight left over from 1 goes to uniform placement.
    pub biases: Vec<(f64, Bias)>,
    /// How many times as likely as by chance a ship is to touch another.
    pub contact: f64,
}

impl Prior {
    pub const EVEN: Self = Self { biases: Vec::new(), contact: 1.0 };

    /// Allows for people who keep every ship to the border, if the fleet fits there.
    pub fn with_border_bias(config: &Config) -> Self {
        let (size, taken) =
            (config.size(), config.lengths().map(|length| length + config.gap()).sum::<usize>());
        let border = size.area() - size.rows.saturating_sub(2) * size.cols.saturating_sub(2);
        if taken as f64 > MAX_BORDER_FILL * border as f64 {
            return Self::EVEN;
        }
        let bias = move |area: Area| {
            if area.is_on_border(size) { 1.0 / border_share(size, area.len()) } else { 0.0 }
        };
        Self { biases: vec![(BORDER_CHANCE, Arc::new(bias))], contact: 1.0 }
    }

    /// Each placement on an empty board, with the chance that any one ship of its length lies there.
    /// `None` if there are too many for a prior to be used.
    pub fn chances(config: &Config) -> Option<Vec<(Area, f64)>> {
        let (problem, shares) = uniform_shares(&Candidates::new(&View::new(config)), 1)?;
        let mut chances = Vec::with_capacity(shares.len());
        for &Choice { ships, ref spots } in &problem.choices {
            for &spot in spots {
                chances.push((problem.area(spot), shares[spot.id as usize] / ships as f64));
            }
        }
        Some(chances)
    }

    /// The sum of a `value` over the biases, each by its weight.
    pub fn weighted_sum(&self, value: impl Fn(&Bias) -> f64) -> f64 {
        self.biases.iter().map(|(weight, bias)| weight * value(bias)).sum()
    }

    /// Turns the `shares` under uniform placement into those under this prior.
    pub(super) fn apply(&self, candidates: &Candidates, problem: &Problem, shares: &mut [f64]) {
        if self.contact != 1.0 {
            let view = candidates.view;
            let touches = |area: Area| {
                let mut around =
                    area.surroundings(1, problem.size).cells().filter(|&cell| !area.contains(cell));
                around.any(|cell| {
                    view.outcome_at(cell).is_some() && candidates.owners[cell].is_some()
                })
            };
            if let Some((_, biased)) =
                reweigh(problem, shares, &|area| if touches(area) { self.contact } else { 1.0 })
            {
                shares.copy_from_slice(&biased);
            }
        }
        let (mut mixed, mut total) = (vec![0.0; shares.len()], 0.0);
        for (weight, bias) in &self.biases {
            if let Some((evidence, biased)) = reweigh(problem, shares, &**bias) {
                for (mixed, share) in mixed.iter_mut().zip(biased) {
                    *mixed += weight * evidence * share;
                }
                total += weight * evidence;
            }
        }
        if total > 0.0 && total.is_finite() {
            let at_random = (1.0 - self.weighted_sum(|_| 1.0)).max(MIN_UNIFORM_WEIGHT * total);
            shares.iter_mut().zip(mixed).for_each(|(share, mixed)| {
                *share = (at_random * *share + mixed) / (at_random + total)
            });
        }
    }
}

/// The likelihood ratio of the answers under a bias, and the shares under it. `None` if the answers
/// rule it out.
fn reweigh(
    problem: &Problem,
    shares: &[f64],
    bias: &dyn Fn(Area) -> f64,
) -> Option<(f64, Vec<f64>)> {
    let (mut evidence, mut biased) = (1.0, vec![0.0; shares.len()]);
    for choice in &problem.choices {
        let ids = choice.spots.iter().map(|spot| spot.id as usize);
        ids.clone().for_each(|id| biased[id] = shares[id] * bias(problem.areas[id]));
        let mean = Some(ids.clone().map(|id| biased[id]).sum::<f64>() / choice.ships as f64)
            .filter(|&mean| mean > 0.0)?;
        ids.for_each(|id| biased[id] /= mean);
        (0..choice.ships).for_each(|_| evidence *= mean);
    }
    Some((evidence, biased))
}

/// About what share of a ship's placements on an empty board run along the border.
fn border_share(Size { rows, cols }: Size, length: usize) -> f64 {
    let [across, down] = [cols, rows].map(|extent| (extent + 1).saturating_sub(length));
    let share =
        (across * rows.min(2) + down * cols.min(2)) as f64 / (across * rows + down * cols) as f64;
    // A single cell has no direction, so the rows' border and the columns' both count.
    if length == 1 { (2.0 * share).min(1.0) } else { share }
}
