//! The hand-made score where ships keep apart, and some have only one cell.
//!
//! No lattice finds those, so most of the open water has to be fired at some time. But a wreck shows
//! for nothing that the cells round it are water. So only a miss beside a ship is wasted.

use super::belief::Belief;
use super::map::Map;

/// Against a hit on a ship of one cell: the extra worth of each further cell, and of a ship that is wounded.
const WORTH_OF_A_CELL: f32 = 0.3;
const WORTH_OF_A_WOUND: f32 = 1.0;
/// A shot that is sure to fall beside a ship costs this much more than one that cannot.
const COST_OF_WASTE: f32 = 2.0;

/// What a shot at each cell may hit, over what it may waste.
pub(super) fn score(belief: &Belief) -> Map {
    let (mut gain, mut waste) = (Map::zero(belief.size), Map::zero(belief.size));
    let wounded = belief.wounded.iter().map(|placement| (placement, WORTH_OF_A_WOUND));
    let unfound = belief.unfound.iter().flat_map(|ships| &ships.placements);
    for (&(area, chance), extra) in wounded.chain(unfound.map(|placement| (placement, 0.0))) {
        let worth = 1.0 + WORTH_OF_A_CELL * (area.len() - 1) as f32 + extra;
        let near = area.surroundings(1, belief.size);
        for cell in near.cells().filter(|&cell| !belief.is_fired[cell]) {
            match area.contains(cell) {
                true => gain[cell] += chance * worth,
                false => waste[cell] += chance,
            }
        }
    }
    gain.zip(&waste, |gain, waste| gain / (1.0 + COST_OF_WASTE * waste))
}
