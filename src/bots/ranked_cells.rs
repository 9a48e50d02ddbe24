//! Cells to choose from, sorted once so that a long volley costs no more than one shot.

use std::collections::HashSet;

use crate::odds::ROUNDING;
use crate::random::Rng;
use crate::{Cell, Grid};

/// The `count` cells of the highest score, with ties in reading order.
pub fn highest(
    of: impl Iterator<Item = Cell>,
    count: usize,
    score: impl Fn(Cell) -> f64,
) -> Vec<Cell> {
    let order = |a: &Cell, b: &Cell| score(*b).total_cmp(&score(*a)).then(a.cmp(b));
    let mut cells: Vec<Cell> = of.collect();
    if count < cells.len() {
        cells.select_nth_unstable_by(count, order);
        cells.truncate(count);
    }
    cells.sort_by(order);
    cells
}

pub(super) struct RankedCells {
    /// Groups of equally good cells, the best group last.
    tiers: Vec<Vec<Cell>>,
    /// The chance that a shot uses these cells at all. `None` means always.
    use_chance: Option<f64>,
}

impl RankedCells {
    pub fn tied(cells: impl Iterator<Item = Cell>) -> Self {
        Self { tiers: vec![cells.collect()], use_chance: None }
    }

    /// Ranks cells by score, keeping only as many as `shots` can need.
    pub fn by_score(cells: impl Iterator<Item = Cell>, scores: &Grid<f64>, shots: usize) -> Self {
        let mut cells: Vec<Cell> = cells.collect();
        let is_near = |cell: Cell, best: f64| scores[cell] >= best * (1.0 - ROUNDING);
        let highest_first = |a: &Cell, b: &Cell| scores[*b].total_cmp(&scores[*a]);
        if shots < cells.len() {
            let lowest_needed = scores[*cells.select_nth_unstable_by(shots, highest_first).1];
            cells.retain(|&cell| is_near(cell, lowest_needed));
        }
        cells.sort_by(highest_first);
        let (mut tiers, mut rest) = (Vec::new(), &cells[..]);
        while let Some(&best) = rest.first() {
            let (tier, lower) =
                rest.split_at(rest.partition_point(|&cell| is_near(cell, scores[best])));
            let mut tier = tier.to_vec();
            tier.sort();
            tiers.push(tier);
            rest = lower;
        }
        tiers.reverse();
        Self { tiers, use_chance: None }
    }

    pub fn with_use_chance(self, use_chance: f64) -> Self {
        Self { use_chance: Some(use_chance), ..self }
    }

    /// One of the best cells that are not `taken`.
    pub fn draw(&mut self, taken: &HashSet<Cell>, rng: &mut Rng) -> Option<Cell> {
        let is_used = self.use_chance.is_none_or(|use_chance| rng.fraction() < use_chance);
        loop {
            while self.tiers.pop_if(|tier| tier.is_empty()).is_some() {}
            let index = rng.below(self.tiers.last().map_or(0, Vec::len));
            let cell = self.tiers.last_mut().filter(|_| is_used)?.swap_remove(index);
            if !taken.contains(&cell) {
                return Some(cell);
            }
        }
    }
}
