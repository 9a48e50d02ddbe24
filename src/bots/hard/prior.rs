//! What a shooter expects of a fleet before any shot: a weighted mixture of placement biases.
//!
//! The answers update the weights by Bayes' rule, so a wrong bias costs little.

use std::sync::Arc;

use super::shares::even_shares;
use crate::odds::puzzle::Puzzle;
use crate::odds::survey::Survey;
use crate::rules::area::Area;
use crate::{Config, Size, View};

/// Before any shot, the chance that an opponent keeps every ship to the border.
const BORDER_SUSPICION: f64 = 0.004;
/// A fleet that would fill more of the border is not suspected of keeping to it.
const FULLEST_BORDER: f64 = 0.65;
/// Uniform placement always keeps about this much weight, so that no possible cell is ruled out.
const LEAST_DOUBT: f64 = 0.01;

/// How much likelier a placement is than under uniform placement. The mean over a ship's placements
/// on an empty board is 1.
pub(crate) type Hunch = Arc<dyn Fn(Area) -> f64 + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Prior {
    /// Each bias with its weight. The weight left over from 1 goes to uniform placement.
    pub hunches: Vec<(f64, Hunch)>,
    /// How many times as likely as by chance a ship is to touch another.
    pub contact: f64,
}

impl Prior {
    pub const EVEN: Self = Self { hunches: Vec::new(), contact: 1.0 };

    /// Allows for people who keep every ship to the border, if the fleet fits there.
    pub fn wary(config: &Config) -> Self {
        let (size, taken) =
            (config.size(), config.lengths().map(|length| length + config.gap()).sum::<usize>());
        let border = size.area() - size.rows.saturating_sub(2) * size.cols.saturating_sub(2);
        if taken as f64 > FULLEST_BORDER * border as f64 {
            return Self::EVEN;
        }
        let hunch = move |area: Area| {
            if area.is_on_border(size) { 1.0 / border_share(size, area.len()) } else { 0.0 }
        };
        Self { hunches: vec![(BORDER_SUSPICION, Arc::new(hunch))], contact: 1.0 }
    }

    /// Each placement on an empty board, with the chance that any one ship of its length lies there.
    /// `None` if there are too many for a prior to be used.
    pub fn chances(config: &Config) -> Option<Vec<(Area, f64)>> {
        let (puzzle, shares) = even_shares(&Survey::new(&View::new(config)), 1)?;
        let spots = puzzle
            .choices
            .iter()
            .flat_map(|choice| choice.spots.iter().map(|&spot| (spot, choice.ships)));
        Some(
            spots
                .map(|(spot, ships)| (puzzle.area(spot), shares[spot.id as usize] / ships as f64))
                .collect(),
        )
    }

    /// Turns the `shares` under uniform placement into those under this prior.
    pub(super) fn tilt(&self, survey: &Survey, puzzle: &Puzzle, shares: &mut [f64]) {
        if self.contact != 1.0 {
            let view = survey.view;
            let touches = |area: Area| {
                let mut around =
                    area.surroundings(1, puzzle.size).cells().filter(|&cell| !area.contains(cell));
                around.any(|cell| view.outcome_at(cell).is_some() && survey.owners[cell].is_some())
            };
            if let Some((_, tilted)) =
                reweigh(puzzle, shares, &|area| if touches(area) { self.contact } else { 1.0 })
            {
                shares.copy_from_slice(&tilted);
            }
        }
        let (mut mixed, mut total) = (vec![0.0; shares.len()], 0.0);
        for (weight, hunch) in &self.hunches {
            if let Some((evidence, tilted)) = reweigh(puzzle, shares, &**hunch) {
                mixed
                    .iter_mut()
                    .zip(tilted)
                    .for_each(|(mixed, share)| *mixed += weight * evidence * share);
                total += weight * evidence;
            }
        }
        if total > 0.0 && total.is_finite() {
            let at_random = (1.0 - self.hunches.iter().map(|(weight, _)| weight).sum::<f64>())
                .max(LEAST_DOUBT * total);
            shares.iter_mut().zip(mixed).for_each(|(share, mixed)| {
                *share = (at_random * *share + mixed) / (at_random + total)
            });
        }
    }
}

/// The likelihood ratio of the answers under a bias, and the shares under it. `None` if the answers
/// rule it out.
fn reweigh(
    puzzle: &Puzzle,
    shares: &[f64],
    hunch: &dyn Fn(Area) -> f64,
) -> Option<(f64, Vec<f64>)> {
    let (mut evidence, mut tilted) = (1.0, vec![0.0; shares.len()]);
    for choice in &puzzle.choices {
        let ids = choice.spots.iter().map(|spot| spot.id as usize);
        ids.clone().for_each(|id| tilted[id] = shares[id] * hunch(puzzle.areas[id]));
        let mean = Some(ids.clone().map(|id| tilted[id]).sum::<f64>() / choice.ships as f64)
            .filter(|&mean| mean > 0.0)?;
        ids.for_each(|id| tilted[id] /= mean);
        (0..choice.ships).for_each(|_| evidence *= mean);
    }
    Some((evidence, tilted))
}

/// About what share of a ship's placements on an empty board run along the border.
fn border_share(Size { rows, cols }: Size, length: usize) -> f64 {
    let [across, down] = [cols, rows].map(|extent| (extent + 1).saturating_sub(length));
    let share =
        (across * rows.min(2) + down * cols.min(2)) as f64 / (across * rows + down * cols) as f64;
    // A single cell has no direction, so the rows' border and the columns' both count.
    if length == 1 { (2.0 * share).min(1.0) } else { share }
}
