//! Counting every layout: branch on who covers each required cell, try each placement of the
//! ships with the fewest, and count the last four ships in closed form.

use super::four_ships::{self, FourShipCounter};
use super::problem::{Choice, Problem, Solution, Spot};
use crate::Cell;

/// Each level of the search holds a copy of the spots, so levels times spots is its memory.
const MAX_SPOTS_HELD: usize = 8_000_000;
/// Keeps the recursion well inside a thread's stack.
const MAX_LEVELS: usize = 1_500;

/// `None` if it would take more than `budget` steps, or the count would pass 2¹²⁸.
pub(super) fn count(problem: &Problem, budget: u64) -> Option<Solution> {
    let levels = ship_count(&problem.choices) + problem.required.len();
    if levels > MAX_LEVELS || levels.saturating_mul(problem.areas.len()) > MAX_SPOTS_HELD {
        return None;
    }
    let weights = vec![0; problem.areas.len()];
    let mut search = Search { problem, last_four: FourShipCounter::new(problem), weights, budget };
    let layouts = search.cover(problem.choices.clone(), &problem.required, 1)?;
    let shares = search.weights.iter().map(|&weight| weight as f64 / layouts as f64).collect();
    Some(Solution { layouts, shares })
}

/// Each method returns the layouts below it times `scale`. Only one of a group of interchangeable
/// ships is branched on, and `scale` is the number of equivalent branches.
struct Search<'a> {
    problem: &'a Problem,
    last_four: FourShipCounter,
    /// For each spot, the layouts that use it. None exceeds the total, which is checked.
    weights: Vec<u128>,
    budget: u64,
}

impl Search<'_> {
    fn cover(&mut self, choices: Vec<Choice>, required: &[Cell], scale: u128) -> Option<u128> {
        let Some((&cell, rest)) = required.split_first() else {
            return self.place(&choices, scale);
        };
        self.spend_on(&choices)?;
        let split = |choice: &Choice| {
            let (on, off) =
                choice.spots.iter().partition(|&&spot| self.problem.area(spot).contains(cell));
            (on, Choice { ships: choice.ships, spots: off })
        };
        let (covering, others): (Vec<Vec<Spot>>, Vec<Choice>) = choices.iter().map(split).unzip();
        let mut total: u128 = 0;
        for (chosen, spots) in covering.into_iter().enumerate() {
            let has_room = |(index, choice): (usize, &Choice)| {
                choice.spots.len() + usize::from(index == chosen) >= choice.ships
            };
            if spots.is_empty() || !others.iter().enumerate().all(has_room) {
                continue;
            }
            self.spend_on(&others)?;
            let mut next = others.clone();
            let scale = scale.checked_mul(next[chosen].ships as u128)?;
            next[chosen].ships -= 1;
            next.retain(|choice| choice.ships > 0);
            next.push(Choice { ships: 1, spots });
            total = total.checked_add(self.cover(next, rest, scale)?)?;
        }
        Some(total)
    }

    fn place(&mut self, choices: &[Choice], scale: u128) -> Option<u128> {
        let by_size = |&index: &usize| choices[index].spots.len();
        let Some(chosen) = (0..choices.len()).min_by_key(by_size) else { return Some(scale) };
        let Choice { ships, spots } = &choices[chosen];
        if choices.iter().any(|choice| choice.spots.len() < choice.ships) {
            return Some(0);
        }
        if ship_count(choices) == 1 {
            spots.iter().for_each(|&spot| self.credit(spot, scale));
            return scale.checked_mul(spots.len() as u128);
        }
        if let Some(plan) =
            self.last_four.plan(choices).filter(|plan| plan.steps < brute_force_steps(choices))
        {
            self.spend(plan.steps)?;
            let weights = &mut self.weights;
            let layouts = self.last_four.count(&plan, |spot, layouts| {
                let weight = &mut weights[spot.id as usize];
                *weight = weight.wrapping_add(scale.wrapping_mul(layouts.into()));
            });
            return scale.checked_mul(layouts);
        }
        if is_hopeless(choices, self.budget) {
            return None;
        }
        let (scale, mut total) = (scale.checked_mul(*ships as u128)?, 0u128);
        for (index, &spot) in spots.iter().enumerate() {
            self.spend_on(choices)?;
            let beside = |(other, choice): (usize, &Choice)| {
                // Interchangeable ships are placed in list order, so the others take later spots.
                let (ships, from) =
                    if other == chosen { (ships - 1, index + 1) } else { (choice.ships, 0) };
                (ships > 0).then(|| Choice { ships, spots: clear_of(spot, &choice.spots[from..]) })
            };
            let rest: Vec<Choice> = choices.iter().enumerate().filter_map(beside).collect();
            let layouts = self.place(&rest, scale)?;
            self.credit(spot, layouts);
            total = total.checked_add(layouts)?;
        }
        Some(total)
    }

    fn credit(&mut self, spot: Spot, layouts: u128) {
        let weight = &mut self.weights[spot.id as usize];
        *weight = weight.wrapping_add(layouts);
    }

    fn spend_on(&mut self, choices: &[Choice]) -> Option<()> {
        self.spend(choices.iter().map(copy_steps).sum())
    }

    fn spend(&mut self, steps: u64) -> Option<()> {
        self.budget = self.budget.checked_sub(steps)?;
        Some(())
    }
}

fn clear_of(taken: Spot, spots: &[Spot]) -> Vec<Spot> {
    let mut clear = Vec::with_capacity(spots.len());
    clear.extend(spots.iter().filter(|spot| !spot.footprint.overlaps(taken.footprint)));
    clear
}

fn ship_count(choices: &[Choice]) -> usize {
    choices.iter().map(|choice| choice.ships).sum()
}

/// The steps to filter a choice into a new list.
fn copy_steps(choice: &Choice) -> u64 {
    const STEPS_TO_ALLOCATE: u64 = 40;
    const STEPS_PER_SPOT: u64 = 2;
    STEPS_TO_ALLOCATE + STEPS_PER_SPOT * choice.spots.len() as u64
}

/// For each ship, the branches that it adds to a search, fewest first.
fn branchings(choices: &[Choice]) -> Vec<f64> {
    let mut by_size: Vec<&Choice> = choices.iter().collect();
    by_size.sort_by_key(|choice| choice.spots.len());
    let each = |choice: &Choice| {
        let spots = choice.spots.len();
        (0..choice.ships).map(move |earlier| (spots - earlier) as f64 / (earlier + 1) as f64)
    };
    by_size.into_iter().flat_map(each).collect()
}

/// The steps to count without the closed form.
fn brute_force_steps(choices: &[Choice]) -> u64 {
    let branches: f64 = branchings(choices).iter().rev().skip(1).product();
    (branches * choices.iter().map(copy_steps).max().unwrap_or(0) as f64) as u64
}

/// Whether the search is sure to exceed the budget. Overlaps prune it, so a fleet with little room
/// is always tried.
fn is_hopeless(choices: &[Choice], budget: u64) -> bool {
    /// A ship with more placements than this has room.
    const ROOMY_SPOTS: usize = 16;
    /// No branch costs less.
    const MIN_STEPS_PER_BRANCH: f64 = 10.0;
    let is_roomy = choices.iter().any(|choice| choice.spots.len() > ROOMY_SPOTS * choice.ships);
    let branches: f64 = branchings(choices).iter().rev().skip(four_ships::SHIPS).product();
    is_roomy && branches * MIN_STEPS_PER_BRANCH > budget as f64
}
