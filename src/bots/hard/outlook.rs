//! What each cell offers, and the hand-made score that weighs it up.
//!
//! The constants were tuned on classic games, and the network was trained with them as they are.

use super::belief::Belief;
use super::lattice;
use super::map::{Map, TINY};
use crate::rules::area::Area;

pub(super) struct Outlook {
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
    pub lonely: Map,
    /// Each unfound placement with its worth.
    pub quarry: Vec<(Area, f32)>,
    /// The lattices for the shortest unfound ship, and for one a cell longer.
    pub near: Map,
    pub far: Map,
    pub shortest: usize,
    pub longest: usize,
    /// How many ships are expected to be unfound, and wounded but afloat.
    pub unfound: f32,
    pub wounded: f32,
}

impl Outlook {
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
                across.add(area, if area.bottom - area.top == 1 { chance } else { 0.0 });
            }
            let expected: f32 = ships.placements.iter().map(|(_, chance)| chance).sum();
            unfound += expected;
            lengths.extend((expected > 0.5 * ships.ships as f32).then_some(ships.length));
            density = density.zip(&own, |a, b| a + b);
            own_densities.push(own);
        }
        let [shortest, longest] =
            [lengths.iter().min(), lengths.iter().max()].map(|length| length.copied().unwrap_or(2));

        let [mut of_shortest, mut of_longest, mut focus, mut hunt, mut lonely] =
            [(); 5].map(|()| zero());
        let (top, mut quarry) = (density.peak(), Vec::new());
        for (ships, own) in belief.unfound.iter().zip(own_densities) {
            let (length, own_top) = (ships.length as f32, own.peak());
            // Short ships are found last, so they decide how long the game takes.
            let urgency =
                if ships.length == shortest { 1.3 } else { 1.0 } / (length * length.sqrt());
            for &(area, chance) in &ships.placements {
                let shelter = 1.0 - density.over(area).sum::<f32>() / (length * top);
                let loneliness = 1.0 - own.over(area).fold(0.0, f32::max) / own_top;
                let worth = chance * urgency * (1.0 + 0.3 * shelter + 0.45 * loneliness);
                hunt.add(area, worth);
                lonely.add(area, worth * loneliness);
                quarry.push((area, worth));
            }
            focus = focus.zip(&own, |sum, own| sum + own * own / own_top);
            if ships.length == longest {
                of_longest = own.clone();
            }
            if ships.length == shortest {
                of_shortest = own;
            }
        }
        let hunt_top = hunt.peak();
        let (hunt, lonely) = (hunt.scaled(), lonely.map(|worth| worth / hunt_top));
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
            lonely,
            quarry,
            near,
            far,
            shortest,
            longest,
            unfound,
            wounded,
        }
    }

    pub fn has_target(&self) -> bool {
        self.wound.peak() > TINY
    }

    /// How much it counts to be on the near lattice, and on the far one.
    pub fn lattice_bonuses(&self) -> (f32, f32) {
        match self.shortest {
            2 if self.unfound > 1.5 => (0.41, 0.08),
            2 => (0.41, 0.0),
            _ => (0.08, 0.0),
        }
    }

    /// The score under salvo. Each sinking takes a shot from the enemy, so early hits count for more
    /// than a thrifty search.
    pub fn haste(&self, taste: &Map) -> Map {
        let top = self.density.peak();
        Map::from_fn(self.hunt.size, |cell| {
            let finding = (self.density[cell] + top * self.hunt[cell]) / 2.0;
            1.5 * self.wound[cell] + finding * (1.0 + 0.3 * self.near[cell] + 0.1 * taste[cell])
        })
    }

    /// With a peak of 1. Around a wounded ship, it favours shots whose misses also help the hunt.
    pub fn score(&self, ties: &Map) -> Map {
        let (near, far) = self.lattice_bonuses();
        let (hunting, lattices) = if self.has_target() { (1.3, 2.7) } else { (1.0, 1.0) };
        let top = self.density.peak();
        let score = Map::from_fn(self.hunt.size, |cell| {
            let bonus = 1.0 + lattices * (near * self.near[cell] + far * self.far[cell]);
            self.wound[cell] + hunting * top * self.hunt[cell] * bonus
        });
        score.jittered(ties).scaled()
    }
}
