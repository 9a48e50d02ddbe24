//! The hand-made score under `no-touch`, for fleets with ships of one cell.
//!
//! No lattice finds those ships, so most open water must be fired at anyway. But a sinking rules
//! out the cells round the wreck for free, so the only wasted misses are those beside a ship.

use super::belief::Belief;
use super::map::Map;

/// The extra value of a hit for each further cell of the ship, and if the ship is wounded.
const VALUE_PER_CELL: f32 = 0.3;
const WOUNDED_BONUS: f32 = 1.0;
/// A shot that is sure to fall beside a ship costs this much more than one that cannot.
const WASTE_COST: f32 = 2.0;

/// Each cell's expected gain, divided by its expected waste.
pub(super) fn score(belief: &Belief) -> Map {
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
