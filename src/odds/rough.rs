//! The last resort, for positions in which sampling finds no layout.
//!
//! Each unassigned hit is shared among the placements that could cover it, and overlaps are
//! ignored. Around a lone hit on a large board, this agrees with the sampler.

use super::candidates::Candidates;
use super::density::add_open_water;
use crate::Grid;
use crate::rules::area::Area;

/// More hits than this under one placement make it no likelier, which keeps the numbers in range.
const MAX_HITS_COUNTED: usize = 12;

pub(super) fn chances(candidates: &Candidates) -> Grid<f64> {
    let (size, sparsity) = (candidates.view.config().size(), candidates.sparsity());
    let mut likelihoods = Vec::new();
    let mut on_cell = Grid::filled(size, 0.0);
    for group in &candidates.groups {
        let each = group.ships as f64 / candidates.placement_count(group) as f64;
        let likelihood = |&area: &Area| {
            let hits = candidates.unassigned_hits_in(area).min(MAX_HITS_COUNTED);
            let likelihood = (0..hits).fold(each, |likelihood, _| likelihood * sparsity);
            area.cells().for_each(|cell| on_cell[cell] += likelihood);
            likelihood
        };
        likelihoods.push(group.on_hits.iter().map(likelihood).collect::<Vec<f64>>());
    }

    let (mut chances, mut open_shares) = (Grid::filled(size, 0.0), Vec::new());
    for (group, likelihoods) in candidates.groups.iter().zip(likelihoods) {
        let (mut ships_left, total) = (group.ships as f64, likelihoods.iter().sum::<f64>());
        for (area, likelihood) in group.on_hits.iter().zip(likelihoods) {
            let hits = area.cells().filter(|&cell| candidates.view.outcome_at(cell).is_some());
            let competing = hits.map(|hit| on_cell[hit]).fold(0.0, f64::max);
            let share = likelihood / if group.named.is_some() { total } else { competing };
            area.cells().for_each(|cell| chances[cell] += share);
            ships_left -= share;
        }
        if let open @ 1.. = candidates.open_count(group) {
            open_shares.push((group.length, ships_left.max(0.0) / open as f64));
        }
    }
    add_open_water(candidates, &open_shares, &mut chances);
    chances
}
