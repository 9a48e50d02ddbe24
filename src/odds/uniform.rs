//! Drawing a layout uniformly by counting, for fleets too tight for rejection sampling.

use super::candidates::Candidates;
use super::exact;
use super::problem::{Choice, Problem};
use crate::random::Rng;
use crate::rules::area::Area;
use crate::{Config, View};

/// Branching gets about 20 ms for each count, if the sweep cannot do it.
const STEPS_PER_COUNT: u64 = 20_000_000;
/// Beyond this a count for each ship would take too long.
const MAX_SPOTS: usize = 2_000;

/// An empty board, with the chances for its first ship.
#[derive(Clone)]
pub(crate) struct CountingSampler {
    problem: Problem,
    shares: Vec<f64>,
}

impl CountingSampler {
    /// Draws from the layouts in which every ship `is_allowed`. `None` if there are none, or they
    /// cannot be counted.
    pub fn new(config: &Config, is_allowed: impl Fn(Area) -> bool) -> Option<Self> {
        let mut problem = Problem::new(&Candidates::new(&View::new(config)), MAX_SPOTS)?;
        let Problem { areas, choices, .. } = &mut problem;
        choices
            .iter_mut()
            .for_each(|choice| choice.spots.retain(|spot| is_allowed(areas[spot.id as usize])));
        Some(Self { shares: shares(&problem)?, problem })
    }

    /// Places the longest ships first, each by its exact chance given the earlier ones.
    pub fn draw(&self, rng: &mut Rng) -> Option<Vec<Area>> {
        let (Self { mut problem, mut shares }, mut ships) = (self.clone(), Vec::new());
        loop {
            let Choice { ships: alike, spots } = &problem.choices[0];
            let mut rest = rng.fraction() * *alike as f64;
            let mut possible = spots.iter().filter(|spot| shares[spot.id as usize] > 0.0);
            let last = *possible.clone().next_back()?;
            let drawn = possible.find(|spot| {
                rest -= shares[spot.id as usize];
                rest < 0.0
            });
            let drawn = drawn.copied().unwrap_or(last);
            let area = problem.area(drawn);
            ships.push(area);
            problem.choices[0].ships -= 1;
            problem.choices.retain(|choice| choice.ships > 0);
            if problem.choices.is_empty() {
                return Some(ships);
            }
            problem.choices.iter_mut().for_each(|choice| {
                choice.spots.retain(|spot| !spot.footprint.overlaps(drawn.footprint))
            });
            problem.anchors.truncate(problem.choices.len());
            problem.required.retain(|&cell| !area.contains(cell));
            shares = self::shares(&problem)?;
        }
    }
}

fn shares(problem: &Problem) -> Option<Vec<f64>> {
    exact::count(problem, STEPS_PER_COUNT)
        .filter(|solution| solution.layouts > 0)
        .map(|it| it.shares)
}

impl std::fmt::Debug for CountingSampler {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("CountingSampler").finish_non_exhaustive()
    }
}
