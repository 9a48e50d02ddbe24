//! Chances and values for each cell, and the hand-made score that combines them.
//!
//! The constants were tuned on classic games. Changing one calls for training the networks again.

use super::belief::Belief;
use super::lattice;
use super::map::Map;
use crate::rules::area::Area;

/// The shortest unfound ship is found last, so it decides how long the game takes.
const SHORTEST_SHIP_WEIGHT: f32 = 1.3;
/// The extra value of a placement whose cells few other placements cover.
const LOW_DENSITY_BONUS: f32 = 0.3;
/// The extra value of a placement that avoids its ship's likeliest cells.
const OFF_PEAK_BONUS: f32 = 0.45;
/// The bonus for a cell on the checkerboard, and on any wider lattice.
const CHECKERBOARD_BONUS: f32 = 0.41;
const WIDE_LATTICE_BONUS: f32 = 0.08;
/// While a ship is wounded, the search value and the lattice bonuses are multiplied by these.
const WOUNDED_HUNT_FACTOR: f32 = 1.3;
const WOUNDED_LATTICE_FACTOR: f32 = 2.7;
/// Under salvo: the value of hitting a wounded ship relative to finding one, the lattice bonus, and
/// the noise.
const SALVO_WOUND: f32 = 1.5;
const SALVO_LATTICE: f32 = 0.3;
const SALVO_VARIETY: f32 = 0.1;

pub(super) struct CellMaps {
    /// The chance of hitting a wounded ship, and of sinking one.
    pub wound: Map,
    pub sinking: Map,
    /// The chance of finding a new ship, and of finding one that lies horizontally.
    pub density: Map,
    pub across: Map,
    /// The same for just the shortest unfound ships, and just the longest.
    pub of_shortest: Map,
    pub of_longest: Map,
    /// The density, with each ship's part weighted by how near it is to that ship's best.
    pub focus: Map,
    /// What finding a ship here is worth, with a peak of 1.
    pub hunt: Map,
    /// The part of that worth due to placements that no good cell covers.
    pub off_peak_value: Map,
    /// Each placement of an unfound ship, with the value of finding it.
    pub placement_values: Vec<(Area, f32)>,
    /// The lattices for the shortest unfound ship, and for one a cell longer.
    pub near: Map,
    pub far: Map,
    /// Each unfound length's own density, in the belief's order.
    pub densities: Vec<Map>,
    /// The shortest and longest unfound lengths. Ships of one cell are left out, since no lattice
    /// helps to find them.
    pub shortest: usize,
    pub longest: usize,
    /// How many ships are expected to be unfound, and wounded but afloat.
    pub unfound: f32,
    pub wounded: f32,
}

impl CellMaps {
    pub fn new(belief: &Belief) -> Self {
        let zero = || Map::zero(belief.size);
        let (mut wound, mut sinking, mut wounded) = (zero(), zero(), 0.0);
        for &(area, chance) in &belief.wounded {
            let open = area.cells().filter(|&cell| !belief.is_fired[cell]);
            let cells_left = open.clone().count();
            open.clone().for_each(|cell| wound[cell] += chance);
            open.filter(|_| cells_left == 1).for_each(|cell| sinking[cell] += chance);
            wounded += if cells_left > 0 { chance } else { 0.0 };
        }

        let (mut density, mut across, mut unfound) = (zero(), zero(), 0.0);
        let (mut own_densities, mut lengths) = (Vec::new(), Vec::new());
        for ships in &belief.unfound {
            let mut own = zero();
            for &(area, chance) in &ships.placements {
                own.add(area, chance);
                across.add(area, if area.is_vertical() { 0.0 } else { chance });
            }
            let expected: f32 = ships.placements.iter().map(|(_, chance)| chance).sum();
            unfound += expected;
            lengths.extend(
                (expected > 0.5 * ships.ships as f32 && ships.length > 1).then_some(ships.length),
            );
            density = density.zip(&own, |a, b| a + b);
            own_densities.push(own);
        }
        let [shortest, longest] =
            [lengths.iter().min(), lengths.iter().max()].map(|length| length.copied().unwrap_or(2));

        let [mut of_shortest, mut of_longest, mut focus, mut hunt, mut off_peak_value] =
            [(); 5].map(|()| zero());
        let (top, mut placement_values) = (density.peak(), Vec::new());
        for (ships, own) in belief.unfound.iter().zip(&own_densities) {
            let (length, own_top) = (ships.length as f32, own.peak());
            // Under `no-touch` a wreck rules out the cells round it, so a long ship is as valuable
            // as a short one.
            let length_weight = match belief.may_touch {
                true => {
                    (if ships.length == shortest { SHORTEST_SHIP_WEIGHT } else { 1.0 })
                        / (length * length.sqrt())
                }
                false => 1.0,
            };
            for &(area, chance) in &ships.placements {
                let low_density = 1.0 - density.over(area).sum::<f32>() / (length * top);
                let off_peak = 1.0 - own.over(area).fold(0.0, f32::max) / own_top;
                let worth = chance
                    * length_weight
                    * (1.0 + LOW_DENSITY_BONUS * low_density + OFF_PEAK_BONUS * off_peak);
                hunt.add(area, worth);
                off_peak_value.add(area, worth * off_peak);
                placement_values.push((area, worth));
            }
            focus = focus.zip(own, |sum, own| sum + own * own / own_top);
            if ships.length == longest {
                of_longest = own.clone();
            }
            if ships.length == shortest {
                of_shortest = own.clone();
            }
        }
        let hunt_top = hunt.peak();
        let (hunt, off_peak_value) = (hunt.scaled(), off_peak_value.map(|worth| worth / hunt_top));
        // A cell that is still needed at all costs nearly a whole shot, hence the roots.
        let need =
            of_shortest.scaled().map(|share| 0.5 * (share.sqrt() + share.sqrt().sqrt().sqrt()));
        let [near, far] = [shortest, shortest + 1].map(|spacing| lattice::blend(spacing, &need));
        Self {
            wound,
            sinking,
            density,
            across,
            of_shortest,
            of_longest,
            focus,
            hunt,
            off_peak_value,
            placement_values,
            near,
            far,
            densities: own_densities,
            shortest,
            longest,
            unfound,
            wounded,
        }
    }

    pub fn has_target(&self) -> bool {
        self.wounded > 0.5
    }

    /// The bonuses for the near lattice and the far one.
    pub fn lattice_bonuses(&self) -> (f32, f32) {
        match self.shortest {
            2 if self.unfound > 1.5 => (CHECKERBOARD_BONUS, WIDE_LATTICE_BONUS),
            2 => (CHECKERBOARD_BONUS, 0.0),
            _ => (WIDE_LATTICE_BONUS, 0.0),
        }
    }

    /// The score under salvo. Each sinking takes a shot from the enemy, so early hits matter more
    /// than an efficient search.
    pub fn salvo_score(&self, variety_noise: &Map) -> Map {
        let top = self.density.peak();
        Map::from_fn(self.hunt.size, |cell| {
            let finding = (self.density[cell] + top * self.hunt[cell]) / 2.0;
            SALVO_WOUND * self.wound[cell]
                + finding
                    * (1.0 + SALVO_LATTICE * self.near[cell] + SALVO_VARIETY * variety_noise[cell])
        })
    }

    /// The chance of any hit.
    pub fn chance(&self) -> Map {
        self.density.zip(&self.wound, |new, wounded| new + wounded)
    }

    /// The hand-made score, with a peak of 1. Around a wounded ship, it favours shots whose misses
    /// also help the search.
    pub fn score(&self, tie_noise: &Map) -> Map {
        let (near, far) = self.lattice_bonuses();
        let has_target = self.has_target();
        let (hunting, lattices) =
            if has_target { (WOUNDED_HUNT_FACTOR, WOUNDED_LATTICE_FACTOR) } else { (1.0, 1.0) };
        let top = self.density.peak();
        let score = Map::from_fn(self.hunt.size, |cell| {
            let bonus = 1.0 + lattices * (near * self.near[cell] + far * self.far[cell]);
            let is_wanted = !has_target || self.wound[cell] > 0.0;
            if is_wanted { self.wound[cell] + hunting * top * self.hunt[cell] * bonus } else { 0.0 }
        });
        score.jittered(tie_noise).scaled()
    }
}
