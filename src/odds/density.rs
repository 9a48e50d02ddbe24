//! The textbook estimate: for each ship, the share of its placements that cover a cell, summed.
//!
//! It ignores overlaps between ships, and so takes time only in proportion to the board. It is 0
//! exactly where no candidate placement is left.

use std::collections::HashMap;

use super::candidates::{Candidates, placements_in};
use crate::rules::area::Area;
use crate::{Grid, Orientation};

/// How much likelier a placement is for each unassigned hit that it covers.
const WEIGHT_PER_HIT: f64 = 30.0;
/// With many more hits, the weight would overflow.
const MAX_WEIGHTED_HITS: usize = 100;

pub(crate) fn density(candidates: &Candidates) -> Grid<f64> {
    let (mut density, open_shares) = on_hits(candidates);
    add_open_water(candidates, &open_shares, &mut density);
    density
}

/// The density's two parts: that of the ships that have been hit, and that of the unfound ones.
pub(crate) fn wounded_and_unfound(candidates: &Candidates) -> [Grid<f64>; 2] {
    let (wounded, open_shares) = on_hits(candidates);
    let mut unfound = Grid::filled(wounded.size(), 0.0);
    add_open_water(candidates, &open_shares, &mut unfound);
    [wounded, unfound]
}

/// The density of the placements on hits, and the shares that [`add_open_water`] needs for the rest.
fn on_hits(candidates: &Candidates) -> (Grid<f64>, Vec<(usize, f64)>) {
    let mut density = Grid::filled(candidates.view.config().size(), 0.0);
    let mut open_shares = Vec::new();
    for group in &candidates.groups {
        let weight = |&area: &Area| {
            (0..candidates.unassigned_hits_in(area).min(MAX_WEIGHTED_HITS))
                .map(|_| WEIGHT_PER_HIT)
                .product()
        };
        let weights: Vec<f64> = group.on_hits.iter().map(weight).collect();
        let total = weights.iter().sum::<f64>() + candidates.open_count(group) as f64;
        let share = group.ships as f64 / total.max(1.0);
        for (area, weight) in group.on_hits.iter().zip(weights) {
            area.cells().for_each(|cell| density[cell] += share * weight);
        }
        if group.named.is_none() {
            open_shares.push((group.length, share));
        }
    }
    (density, open_shares)
}

/// Adds the placements in open water. `shares` gives each length with the share of one such placement.
pub(super) fn add_open_water(
    candidates: &Candidates,
    shares: &[(usize, f64)],
    density: &mut Grid<f64>,
) {
    // Runs that are as long as each other get the same values.
    let mut profiles = HashMap::new();
    for &(start, run) in &candidates.open_runs {
        let way = start.orientation;
        let profile = profiles.entry((run, way)).or_insert_with(|| profile(run, way, shares));
        start.cells(run).zip(profile).for_each(|(cell, share)| density[cell] += *share);
    }
}

/// For each cell of a run, the sum of [`covering`] times the share, over all the ships.
fn profile(run: usize, way: Orientation, shares: &[(usize, f64)]) -> Vec<f64> {
    // From either end, a ship's cover rises by one a cell until it levels off.
    let half = run.div_ceil(2);
    let mut heights = vec![0.0; half + 1];
    shares
        .iter()
        .for_each(|&(length, share)| heights[covering(half - 1, run, way, length)] += share);
    heights[0] = 0.0;
    (1..half).rev().for_each(|step| heights[step] += heights[step + 1]);
    (1..=half).for_each(|step| heights[step] += heights[step - 1]);
    (0..run).map(|step| heights[(step + 1).min(run - step)]).collect()
}

/// How many of a ship's placements in a run cover the cell that is `step` cells in.
pub(crate) fn covering(step: usize, run: usize, way: Orientation, length: usize) -> usize {
    placements_in(run, way, length).min(length).min(step + 1).min(run - step)
}
