//! From samples to each spot's share.

use std::collections::BTreeMap;

use super::batches::Sink;
use super::space::{Pick, Space};
use crate::odds::problem::Problem;

/// With more placements in open water, each would be drawn too seldom to count, so they share evenly.
const MAX_COUNTED: usize = 1_000;
const STEPS_PER_SHIP: u64 = 3;

pub(super) struct BySpot {
    /// For each group and placement, the weight of the samples that use it.
    sums: Vec<Vec<f64>>,
    weight: f64,
}

impl Sink for BySpot {
    fn add(&mut self, layout: &[Pick], weight: f64) -> u64 {
        self.weight += weight;
        for pick in layout {
            self.sums[usize::from(pick.group)][pick.number as usize] += weight;
        }
        layout.len() as u64 * STEPS_PER_SHIP
    }
}

impl BySpot {
    pub fn new(space: &Space) -> Self {
        let sums = space.groups.iter().map(|group| vec![0.0; group.placements()]);
        Self { sums: sums.collect(), weight: 0.0 }
    }

    /// `None` if there was no sample.
    pub fn shares(self, space: &Space, problem: &Problem) -> Option<Vec<f64>> {
        let mut shares = vec![0.0; problem.areas.len()];
        for (index, (mut sums, choice)) in self.sums.into_iter().zip(&problem.choices).enumerate() {
            let open = &mut sums[space.groups[index].listed.len()..];
            if open.len() > MAX_COUNTED {
                open.fill(open.iter().sum::<f64>() / open.len() as f64);
            }
            let by_area: BTreeMap<_, f64> = (0..)
                .zip(sums)
                .map(|(number, sum)| (space.pick(index, number).area, sum))
                .collect();
            for &spot in &choice.spots {
                shares[spot.id as usize] = by_area[&problem.area(spot)] / self.weight;
            }
        }
        (self.weight > 0.0).then_some(shares)
    }
}
