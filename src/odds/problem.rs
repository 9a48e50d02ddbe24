//! A position as a covering problem: choose a listed placement for each ship, so that none overlap
//! and the required cells are covered.

use super::candidates::{Candidates, Group};
use crate::rules::area::Area;
use crate::{Cell, Grid, Outcome, Size};

#[derive(Clone, Hash)]
pub(crate) struct Problem {
    pub size: Size,
    pub gap: usize,
    /// The cells of each spot, by its id.
    pub areas: Vec<Area>,
    /// In the order of [`Candidates::groups`].
    pub choices: Vec<Choice>,
    /// Cells that some ship must cover, though it is not known which.
    pub required: Vec<Cell>,
    /// For each choice that is one named ship, a cell that all its spots cover, and no other's.
    pub anchors: Vec<Option<Cell>>,
}

/// Interchangeable ships, and where each may lie.
#[derive(Clone, Hash)]
pub(crate) struct Choice {
    pub ships: usize,
    pub spots: Vec<Spot>,
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct Spot {
    /// The ship's cells grown by the gap, so that ships may lie together unless these overlap.
    pub footprint: Area,
    pub id: u32,
}

impl Problem {
    /// Keeps memory near 100 MB. On boards with more, ships seldom get in each other's way.
    pub const MAX_SPOTS: usize = 2_000_000;

    /// `None` if there would be more than `max_spots` placements, or the candidates are incomplete.
    pub fn new(candidates: &Candidates, max_spots: usize) -> Option<Self> {
        let spots = candidates.groups.iter().map(|group| candidates.placement_count(group)).sum();
        if spots > max_spots || candidates.is_partial {
            return None;
        }
        let config = candidates.view.config();
        let (mut areas, mut choices) = (Vec::with_capacity(spots), Vec::new());
        for group in &candidates.groups {
            let first = areas.len();
            areas.extend(&group.on_hits);
            candidates.open_areas(group).for_each(|area| areas.push(area));
            let spot = |id: usize| Spot { footprint: areas[id].grown(config.gap()), id: id as u32 };
            choices.push(Choice {
                ships: group.ships,
                spots: (first..areas.len()).map(spot).collect(),
            });
        }
        let anchor = |group: &Group| {
            group.named?;
            group.on_hits.iter().copied().reduce(Area::common)?.cells().next()
        };
        Some(Self {
            size: config.size(),
            gap: config.gap(),
            areas,
            choices,
            required: required(candidates),
            anchors: candidates.groups.iter().map(anchor).collect(),
        })
    }

    pub fn area(&self, spot: Spot) -> Area {
        self.areas[spot.id as usize]
    }

    /// For each cell, the sum of the values of the spots that cover it.
    pub fn per_cell(&self, values: &[f64]) -> Grid<f64> {
        let mut sums = Grid::filled(self.size, 0.0);
        for (area, value) in self.areas.iter().zip(values) {
            area.cells().for_each(|cell| sums[cell] += value);
        }
        sums
    }
}

/// The cells that some ship must cover. If the fleet needs every cell but the misses, all are
/// listed, so that a search fills them in order.
pub(super) fn required(candidates: &Candidates) -> Vec<Cell> {
    let (view, size) = (candidates.view, candidates.view.config().size());
    let misses = view.shots().iter().filter(|shot| !shot.outcome.is_hit()).count();
    if view.config().lengths().sum::<usize>() + misses < view.config().water_cells() {
        return candidates.unassigned_hits.clone();
    }
    let is_needed =
        |&cell: &Cell| view.outcome_at(cell).map_or(view.is_unfired(cell), Outcome::is_hit);
    size.cells().filter(is_needed).filter(|&cell| candidates.owners[cell].is_none()).collect()
}

/// The result of a count.
#[derive(Clone)]
pub(super) struct Solution {
    pub layouts: u128,
    /// For each spot, the chance that a ship lies exactly there.
    pub shares: Vec<f64>,
}
