//! The textbook estimate: for each ship, the share of its placements that cover a cell, summed.
//!
//! It ignores overlaps between ships, and so takes time only in proportion to the board. It is 0
//! exactly where no candidate placement is left.

use std::collections::HashMap;

use super::survey::{Survey, placements_in};
use crate::rules::area::Area;
use crate::{Grid, Orientation};

/// How much likelier a placement is for each unassigned hit that it covers.
const PULL_OF_A_HIT: f64 = 30.0;
/// With many more hits, the weight would overflow.
const MOST_HITS_THAT_PULL: usize = 100;

pub(crate) fn density(survey: &Survey) -> Grid<f64> {
    let (mut density, open_shares) = on_hits(survey);
    add_open_water(survey, &open_shares, &mut density);
    density
}

/// The density's two parts: that of the ships that have been hit, and that of the unfound ones.
pub(crate) fn wounded_and_unfound(survey: &Survey) -> [Grid<f64>; 2] {
    let (wounded, open_shares) = on_hits(survey);
    let mut unfound = Grid::filled(wounded.size(), 0.0);
    add_open_water(survey, &open_shares, &mut unfound);
    [wounded, unfound]
}

/// The density of the placements on hits, and the shares that [`add_open_water`] needs for the rest.
fn on_hits(survey: &Survey) -> (Grid<f64>, Vec<(usize, f64)>) {
    let mut density = Grid::filled(survey.view.config().size(), 0.0);
    let mut open_shares = Vec::new();
    for group in &survey.groups {
        let pull = |&area: &Area| {
            (0..survey.strays_in(area).min(MOST_HITS_THAT_PULL)).map(|_| PULL_OF_A_HIT).product()
        };
        let pulls: Vec<f64> = group.on_hits.iter().map(pull).collect();
        let total = pulls.iter().sum::<f64>() + survey.open_count(group) as f64;
        let share = group.ships as f64 / total.max(1.0);
        for (area, pull) in group.on_hits.iter().zip(pulls) {
            area.cells().for_each(|cell| density[cell] += share * pull);
        }
        if group.named.is_none() {
            open_shares.push((group.length, share));
        }
    }
    (density, open_shares)
}

/// Adds the placements in open water. `shares` gives each length with the share of one such placement.
pub(super) fn add_open_water(survey: &Survey, shares: &[(usize, f64)], density: &mut Grid<f64>) {
    // Runs that are as long as each other get the same values.
    let mut profiles = HashMap::new();
    for &(start, run) in &survey.open_runs {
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
