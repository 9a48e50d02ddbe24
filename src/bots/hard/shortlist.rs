//! The few cells that are worth rating, with the network's inputs for each.

use super::belief::Belief;
use super::cell_maps::CellMaps;
use super::features::{CELL_FEATURES, Features, POSITION_FEATURES};
use super::map::Map;
use super::network::{CELL_INPUTS, Network, POSITION_INPUTS};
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
            no_touch_score(belief).jittered(tie_noise).scaled()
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

/// The score under `no-touch`, for fleets with ships of one cell: expected gain over expected waste.
///
/// No lattice finds those ships, so most open water must be fired at anyway. But a sinking rules
/// out the cells round the wreck for free, so the only wasted misses are those beside a ship.
fn no_touch_score(belief: &Belief) -> Map {
    /// The extra value of a hit for each further cell of the ship, and if the ship is wounded.
    const VALUE_PER_CELL: f32 = 0.3;
    const WOUNDED_BONUS: f32 = 1.0;
    /// A shot that is sure to fall beside a ship costs this much more than one that cannot.
    const WASTE_COST: f32 = 2.0;
    let (mut gain, mut waste) = (Map::zero(belief.size), Map::zero(belief.size));
    let wounded = belief.wounded.iter().map(|placement| (placement, WOUNDED_BONUS));
    let unfound = belief.unfound.iter().flat_map(|ships| &ships.placements);
    for (&(area, chance), extra) in wounded.chain(unfound.map(|placement| (placement, 0.0))) {
        let worth = 1.0 + VALUE_PER_CELL * (area.len() - 1) as f32 + extra;
        let near = area.surroundings(1, belief.size);
        for cell in near.cells().filter(|&cell| !belief.is_fired[cell]) {
            match area.contains(cell) {
                true => gain[cell] += chance * worth,
                false => waste[cell] += chance,
            }
        }
    }
    gain.zip(&waste, |gain, waste| gain / (1.0 + WASTE_COST * waste))
}
