//! An estimate from random layouts, by sequential importance sampling.
//!
//! A sample covers the required cells first and then adds the other ships, each among the spots
//! that still fit. Weighting it by how much choice there was at every step undoes the bias of that
//! order, so the estimate tends to the exact answer.

use super::Solution;
use super::puzzle::{Puzzle, Spot};
use crate::Cell;
use crate::dice::Dice;

/// A longer list of spots is not searched whole: `TRIAL_SPOTS` of them stand for it.
const LONGEST_SEARCHED: usize = 128;
const TRIAL_SPOTS: usize = 24;
/// On a longer list, each spot would be drawn too seldom to estimate its share by counting.
const LONGEST_UNSMOOTHED: usize = 1_000;

/// `None` if no layout turned up within `budget` steps.
pub(super) fn estimate(puzzle: &Puzzle, budget: u64) -> Option<Solution> {
    let mut sampler = Sampler::new(puzzle, budget)?;
    let mut shares = vec![0.0; puzzle.areas.len()];
    let mut smooth = shares.clone();
    let (mut total, mut smoothing_steps) = (0.0, 0);
    while sampler.steps < budget {
        let Some(weight) = sampler.draw().filter(|weight| weight.is_normal()) else { continue };
        total += weight;
        sampler.placed.iter().for_each(|(_, spot)| shares[spot.id as usize] += weight);
        if smoothing_steps < sampler.steps / 2 {
            smoothing_steps += sampler.spread_one_ship(weight, &mut smooth);
        }
    }
    for choice in puzzle.choices.iter().filter(|choice| choice.spots.len() > LONGEST_UNSMOOTHED) {
        let ids = choice
            .spots
            .iter()
            .map(|spot| spot.id as usize)
            .filter(|&id| !sampler.is_on_required[id]);
        let [counted, smoothed] =
            [&shares, &smooth].map(|of| ids.clone().map(|id| of[id]).sum::<f64>());
        let even = counted / ids.clone().count() as f64;
        ids.for_each(|id| {
            shares[id] = if smoothed > 0.0 { counted * (smooth[id] / smoothed) } else { even }
        });
    }
    let shares = shares.iter().map(|share| share / total).collect();
    total.is_normal().then_some(Solution { layouts: None, shares })
}

/// A spot, and the index of the choice that it belongs to.
type Pick = (usize, Spot);

struct Sampler<'a> {
    puzzle: &'a Puzzle,
    /// For each required cell, the spots that cover it.
    coverers: Vec<(Cell, Vec<Pick>)>,
    is_on_required: Vec<bool>,
    /// How strongly each spot is proposed. The product over a layout is the same for all layouts.
    pull: Vec<f64>,
    placed: Vec<Pick>,
    ships_left: Vec<usize>,
    options: Vec<(Pick, f64)>,
    dice: Dice,
    steps: u64,
}

impl<'a> Sampler<'a> {
    fn new(puzzle: &'a Puzzle, budget: u64) -> Option<Self> {
        let steps = puzzle.required.len() as u64 * puzzle.areas.len() as u64;
        if steps >= budget {
            return None;
        }
        let picks = puzzle.choices.iter().enumerate();
        let picks =
            picks.flat_map(|(index, choice)| choice.spots.iter().map(move |&spot| (index, spot)));
        let share = |(index, _): Pick| 1.0 / puzzle.choices[index].spots.len() as f64;
        let mut pull: Vec<f64> = picks.clone().map(share).collect();
        // A cell that is covered anyway saves finding another ship for it, and those are rare.
        let cover = |pick: Pick| {
            share(pick) * (puzzle.choices[pick.0].ships * puzzle.area(pick.1).len()) as f64
        };
        let rarity = puzzle.size.area() as f64 / picks.clone().map(cover).sum::<f64>();
        let boost = rarity.clamp(1.0, 100.0);

        let mut is_on_required = vec![false; pull.len()];
        let mut coverers = Vec::new();
        for &cell in &puzzle.required {
            let covering: Vec<Pick> =
                picks.clone().filter(|&(_, spot)| puzzle.area(spot).contains(cell)).collect();
            for (_, spot) in &covering {
                pull[spot.id as usize] *= boost;
                is_on_required[spot.id as usize] = true;
            }
            coverers.push((cell, covering));
        }
        // A long row of hits needs a long ship, so it chooses before those are used up.
        let best_pull = |picks: &[Pick]| {
            picks.iter().map(|(_, spot)| pull[spot.id as usize]).fold(0.0, f64::max)
        };
        coverers.sort_by_cached_key(|(_, picks)| std::cmp::Reverse(best_pull(picks).to_bits()));
        let (placed, ships_left, options) = (Vec::new(), Vec::new(), Vec::new());
        let dice = Dice::new(0, 0);
        Some(Self {
            puzzle,
            coverers,
            is_on_required,
            pull,
            placed,
            ships_left,
            options,
            dice,
            steps,
        })
    }

    /// Fills `placed` with a layout and returns its weight, or `None` at a dead end.
    fn draw(&mut self) -> Option<f64> {
        let puzzle = self.puzzle;
        self.placed.clear();
        self.ships_left.clear();
        self.ships_left.extend(puzzle.choices.iter().map(|choice| choice.ships));
        let mut weight = 1.0;
        // Ships with few spots go first, so that others do not take their room.
        let is_pinned = |index: usize| {
            puzzle.choices[index].ships == 1 && puzzle.choices[index].spots.len() <= 4
        };
        for index in (0..puzzle.choices.len()).filter(|&index| is_pinned(index)) {
            weight *= self.place_one_of(index)?;
        }
        for required in 0..self.coverers.len() {
            let (cell, coverers) = (self.coverers[required].0, self.coverers[required].1.len());
            self.steps += self.placed.len() as u64;
            if self.placed.iter().any(|&(_, spot)| puzzle.area(spot).contains(cell)) {
                continue;
            }
            for coverer in 0..coverers {
                let pick = self.coverers[required].1[coverer];
                self.offer(pick, self.ships_left[pick.0] as f64);
            }
            weight *= self.take_an_option()?;
        }
        for index in 0..puzzle.choices.len() {
            while self.ships_left[index] > 0 {
                weight *= self.place_one_of(index)?;
            }
        }
        Some(weight)
    }

    fn place_one_of(&mut self, index: usize) -> Option<f64> {
        let spots = &self.puzzle.choices[index].spots;
        if spots.len() <= LONGEST_SEARCHED {
            spots.iter().for_each(|&spot| self.offer((index, spot), 1.0));
        } else {
            for _ in 0..TRIAL_SPOTS {
                let spot = spots[self.dice.below(spots.len())];
                self.offer((index, spot), spots.len() as f64 / TRIAL_SPOTS as f64);
            }
        }
        self.take_an_option()
    }

    /// `times` is how many ships or spots this option stands for.
    fn offer(&mut self, pick @ (_, spot): Pick, times: f64) {
        self.steps += 20 + 2 * self.placed.len() as u64;
        if times > 0.0
            && self.placed.iter().all(|(_, other)| !other.footprint.overlaps(spot.footprint))
        {
            self.options.push((pick, times * self.pull[spot.id as usize]));
        }
    }

    /// Returns the factor that this step adds to the sample's weight.
    fn take_an_option(&mut self) -> Option<f64> {
        let pick = self.dice.pick_weighted(&self.options);
        let total: f64 = self.options.drain(..).map(|(_, pull)| pull).sum();
        self.steps += 20;
        let (index, spot) = pick?;
        self.ships_left[index] -= 1;
        self.placed.push((index, spot));
        // Dividing by the list's length too keeps the weight within a float's range.
        Some(total / (self.pull[spot.id as usize] * self.puzzle.choices[index].spots.len() as f64))
    }

    /// Lifts a random ship and shares `weight` among all the spots where it could go back.
    /// Returns the steps taken.
    fn spread_one_ship(&mut self, weight: f64, smooth: &mut [f64]) -> u64 {
        let (index, lifted) = self.placed.swap_remove(self.dice.below(self.placed.len()));
        let spots = &self.puzzle.choices[index].spots;
        if spots.len() <= LONGEST_UNSMOOTHED || self.is_on_required[lifted.id as usize] {
            return 0;
        }
        let before = self.steps;
        spots.iter().for_each(|&spot| self.offer((index, spot), 1.0));
        let share = weight / self.options.len() as f64;
        self.options.drain(..).for_each(|((_, spot), _)| smooth[spot.id as usize] += share);
        self.steps - before
    }
}
