//! From samples to each spot's share.

use std::collections::BTreeMap;

use super::batches::Sink;
use super::stock::{Pick, Stock};
use crate::odds::puzzle::Puzzle;

/// With more placements in open water, each would be drawn too seldom to count, so they share evenly.
const MOST_COUNTED: usize = 1_000;
const STEPS_A_SHIP: u64 = 3;

pub(super) struct BySpot {
    /// For each group and placement, the weight of the samples that use it.
    sums: Vec<Vec<f64>>,
    weight: f64,
}

impl Sink for BySpot {
    fn add(&mut self, layout: &[Pick], weight: f64) -> u64 {
        self.weight += weight;
        for pick in layout {
            self.sums[usize::from(pick.supply)][pick.number as usize] += weight;
        }
        layout.len() as u64 * STEPS_A_SHIP
    }
}

impl BySpot {
    pub fn new(stock: &Stock) -> Self {
        let sums = stock.supplies.iter().map(|supply| vec![0.0; supply.placements()]);
        Self { sums: sums.collect(), weight: 0.0 }
    }

    /// `None` if there was no sample.
    pub fn shares(self, stock: &Stock, puzzle: &Puzzle) -> Option<Vec<f64>> {
        let mut shares = vec![0.0; puzzle.areas.len()];
        for (index, (mut sums, choice)) in self.sums.into_iter().zip(&puzzle.choices).enumerate() {
            let open = &mut sums[stock.supplies[index].listed.len()..];
            if open.len() > MOST_COUNTED {
                open.fill(open.iter().sum::<f64>() / open.len() as f64);
            }
            let by_area: BTreeMap<_, f64> = (0..)
                .zip(sums)
                .map(|(number, sum)| (stock.pick(index, number).area, sum))
                .collect();
            for &spot in &choice.spots {
                shares[spot.id as usize] = by_area[&puzzle.area(spot)] / self.weight;
            }
        }
        (self.weight > 0.0).then_some(shares)
    }
}
