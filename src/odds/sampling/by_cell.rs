//! From samples to each cell's chance, with a margin.

use super::batches::Sink;
use super::space::{Pick, Space};
use crate::odds::candidates::Candidates;
use crate::odds::density::add_open_water;
use crate::{Cell, Grid};

/// Standard errors in a margin. It must hold for the worst of many cells, with errors that are
/// themselves estimated from a few batches.
const STANDARD_ERRORS: f64 = 3.0;
/// Batches that have not mixed are biased by about their variance times this.
const BIAS_PER_VARIANCE: f64 = 2.0;
/// The rule of three: what no sample showed may still have the chance of this many samples.
const UNSEEN_SAMPLES: f64 = 3.0;
/// With fewer batches that carry weight, their spread says too little.
const MIN_BATCHES: f64 = 5.0;
const STEPS_PER_CELL: u64 = 4;

pub(in crate::odds) struct Estimate {
    pub chances: Grid<f64>,
    pub margin: Option<f64>,
}

pub(super) struct ByCell<'a> {
    space: &'a Space,
    /// Each cell's index in `sums`, from 1, or 0 if no sample has covered it.
    slots: Grid<u32>,
    sums: Vec<CellSums>,
    /// For each group, the weight of its ships in open water.
    in_open_water: Vec<f64>,
    batch_weight: f64,
    weight: f64,
    squared_weights: f64,
    squared_batch_weights: f64,
    has_mixed: bool,
}

/// Sums of the weights of the samples that cover one cell.
#[derive(Default)]
struct CellSums {
    batch: f64,
    all: f64,
    in_open_water: f64,
    /// Over the batches: the squares, and the products with the batch's whole weight.
    squares: f64,
    products: f64,
}

impl Sink for ByCell<'_> {
    fn add(&mut self, layout: &[Pick], weight: f64) -> u64 {
        self.batch_weight += weight;
        self.squared_weights += weight * weight;
        for &pick in layout {
            let open_weight = if self.space.is_open(pick) { weight } else { 0.0 };
            self.in_open_water[usize::from(pick.group)] += open_weight;
            pick.area.cells().for_each(|cell| {
                if self.slots[cell] == 0 {
                    self.sums.push(CellSums::default());
                    self.slots[cell] = self.sums.len() as u32;
                }
                let sums = &mut self.sums[self.slots[cell] as usize - 1];
                sums.batch += weight;
                sums.in_open_water += open_weight;
            });
        }
        /// A model of cache misses: a step costs one unit more for every this many sums, up to a limit.
        const SUMS_PER_CACHE: u64 = 20_000;
        const MAX_SLOWDOWN: u64 = 12;
        let slowdown = 1 + (self.sums.len() as u64 / SUMS_PER_CACHE).min(MAX_SLOWDOWN);
        layout.iter().map(|pick| pick.area.len() as u64).sum::<u64>() * STEPS_PER_CELL * slowdown
    }

    fn mark_unmixed(&mut self) {
        self.has_mixed = false;
    }

    fn end_batch(&mut self) {
        let whole = std::mem::take(&mut self.batch_weight);
        self.weight += whole;
        self.squared_batch_weights += whole * whole;
        for sums in &mut self.sums {
            let batch = std::mem::take(&mut sums.batch);
            sums.all += batch;
            sums.squares += batch * batch;
            sums.products += batch * whole;
        }
    }
}

impl<'a> ByCell<'a> {
    pub fn new(space: &'a Space) -> Self {
        Self {
            space,
            slots: Grid::filled(space.size, 0),
            sums: Vec::new(),
            in_open_water: vec![0.0; space.groups.len()],
            batch_weight: 0.0,
            weight: 0.0,
            squared_weights: 0.0,
            squared_batch_weights: 0.0,
            has_mixed: true,
        }
    }

    /// `None` if there was no sample.
    pub fn estimate(&self, candidates: &Candidates) -> Option<Estimate> {
        if self.weight == 0.0 {
            return None;
        }
        let mut chances = self.spread_evenly(candidates);
        let (smoothing, batches) = (self.noise_share(&chances), self.batches());
        let (unsampled, mut worst) = (CellSums::default(), 0.0f64);
        for cell in self.space.size.cells() {
            let sums = self.sums_at(cell).unwrap_or(&unsampled);
            let correction = smoothing * (chances[cell] - sums.in_open_water / self.weight);
            chances[cell] = sums.all / self.weight + correction;
            let variance = self.variance(sums);
            let bias = BIAS_PER_VARIANCE * batches * variance;
            worst = worst.max(correction.abs() + STANDARD_ERRORS * variance.sqrt() + bias);
        }
        let samples = self.weight * self.weight / self.squared_weights;
        let unseen = UNSEEN_SAMPLES / if self.has_mixed { samples } else { batches };
        let margin = Some(worst + unseen).filter(|&margin| margin < 1.0 && batches >= MIN_BATCHES);
        Some(Estimate { chances, margin })
    }

    /// The chances from open water, were the ships there spread evenly over their placements.
    fn spread_evenly(&self, candidates: &Candidates) -> Grid<f64> {
        let groups = self.space.groups.iter().zip(&self.in_open_water);
        let shares: Vec<(usize, f64)> = groups
            .filter(|(group, _)| group.open() > 0)
            .map(|(group, ships)| (group.length, ships / self.weight / group.open() as f64))
            .collect();
        let mut chances = Grid::filled(self.space.size, 0.0);
        add_open_water(candidates, &shares, &mut chances);
        chances
    }

    /// From 0 to 1: how much of the samples' difference from `even` is noise. On a large board all
    /// of it is, since each cell is seldom drawn.
    fn noise_share(&self, even: &Grid<f64>) -> f64 {
        /// The noise is itself an estimate, so it is allowed to be a little larger.
        const NOISE_ALLOWANCE: f64 = 1.1;
        const ROUNDING: f64 = 1e-9;
        let (mut noise, mut departure) = (0.0, 0.0);
        for cell in self.space.size.cells() {
            let sampled = match self.sums_at(cell) {
                Some(sums) if sums.in_open_water < sums.all * (1.0 - ROUNDING) => continue,
                Some(sums) => {
                    noise += self.variance(sums);
                    sums.all / self.weight
                }
                None => 0.0,
            };
            departure += (sampled - even[cell]) * (sampled - even[cell]);
        }
        if departure > 0.0 { (NOISE_ALLOWANCE * noise / departure).min(1.0) } else { 0.0 }
    }

    fn sums_at(&self, cell: Cell) -> Option<&CellSums> {
        self.sums.get((self.slots[cell] as usize).checked_sub(1)?)
    }

    /// The effective number of batches.
    fn batches(&self) -> f64 {
        self.weight * self.weight / self.squared_batch_weights
    }

    /// The variance of a cell's estimated chance.
    fn variance(&self, sums: &CellSums) -> f64 {
        let chance = sums.all / self.weight;
        let spread = sums.squares - 2.0 * chance * sums.products
            + chance * chance * self.squared_batch_weights;
        let denominator = self.weight * self.weight - self.squared_batch_weights;
        if denominator > 0.0 { spread.max(0.0) / denominator } else { 0.0 }
    }
}
