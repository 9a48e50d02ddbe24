//! The few cells that are worth rating, with the network's inputs for each.

use super::belief::Belief;
use super::cell_maps::CellMaps;
use super::features::{CELL_FEATURES, Features, POSITION_FEATURES};
use super::map::Map;
use super::network::{CELL_INPUTS, Network, POSITION_INPUTS};
use super::no_touch;
use crate::Cell;

/// With more cells to choose among, the network learns more slowly and plays no better.
const LENGTH: usize = 16;
/// The share of the best score that a cell needs to be shortlisted.
const FLOOR: f32 = 0.35;
/// A hit this likely is taken at once: it has to be made anyway, and its answer may help.
const CERTAIN: f32 = 0.9999;

/// The cells that the network chooses among.
pub struct Shortlist {
    /// Ordered by the hand-made score, best first.
    pub cells: Vec<Cell>,
    /// The position's features.
    pub position: [f32; POSITION_INPUTS],
    /// Each cell's features. Empty if there is only one cell.
    pub inputs: Vec<[f32; CELL_INPUTS]>,
}

impl Shortlist {
    pub(super) fn new(belief: &Belief, maps: &CellMaps, tie_noise: &Map) -> Self {
        let mut list =
            Self { cells: Vec::new(), position: [0.0; POSITION_INPUTS], inputs: Vec::new() };
        if let Some(cell) = certain_hit(maps) {
            list.cells.push(cell);
            return list;
        }
        // On a crowded board every answer says something about all the ships, so lattices do not help.
        let score = if belief.is_crowded {
            maps.chance().jittered(tie_noise).scaled()
        } else if belief.has_singles && !belief.may_touch {
            no_touch::score(belief).jittered(tie_noise).scaled()
        } else {
            maps.score(tie_noise)
        };
        list.cells = score.best(LENGTH, FLOOR);
        if let [first, _, ..] = list.cells[..] {
            let features = Features::new(belief, maps, &score);
            list.position = features.of(&POSITION_FEATURES, first);
            list.inputs =
                list.cells.iter().map(|&cell| features.of(&CELL_FEATURES, cell)).collect();
        }
        list
    }

    /// The cell with the highest rating plus `bonus`.
    pub fn best(&self, network: &Network, bonus: impl Fn(Cell) -> f32) -> Option<Cell> {
        let context = network.context(&self.position);
        let rated = self.cells.iter().zip(&self.inputs).map(|(&cell, inputs)| {
            (network.rating(&network.units(context, inputs)) + bonus(cell), cell)
        });
        rated
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, cell)| cell)
            .or(self.cells.first().copied())
    }
}

pub(super) fn certain_hit(maps: &CellMaps) -> Option<Cell> {
    maps.wound.size.cells().find(|&cell| maps.wound[cell] > CERTAIN)
}
