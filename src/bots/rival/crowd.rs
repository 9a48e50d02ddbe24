//! Where people in general put their ships.
//!
//! `crowd.csv` gives, for each cell, in how many of 56,837 classic games a person put a ship there. It is summed from
//! cliambrown/battleship-data (MIT licence, © 2021 cliambrown), without the games on autoplay.

use std::sync::LazyLock;

use super::baseline::Baseline;
use crate::bots::hard::prior::Bias;
use crate::rules::area::Area;
use crate::{Cell, Config, Grid, Size};

/// Enough for every cell to come within a few hundredths of its count.
const FITTING_ROUNDS: usize = 12;

/// A weight for each cell. A placement's weight is the product over its cells.
static CELL_WEIGHTS: LazyLock<Grid<f64>> = LazyLock::new(fit);

/// The bias of people in general. Other boards are stretched onto the classic one.
pub(super) fn bias(baseline: &Baseline) -> Bias {
    let (Size { rows, cols }, classic) = (baseline.size, CELL_WEIGHTS.size());
    let stretched = |index: usize, from: usize, to: usize| {
        (index * (to - 1) + (from - 1) / 2) / (from - 1).max(1)
    };
    let weight = |Cell { row, col }| {
        CELL_WEIGHTS
            [Cell::new(stretched(row, rows, classic.rows), stretched(col, cols, classic.cols))]
    };
    baseline.bias(&|area| area.cells().map(weight).product())
}

/// Adjusts each cell's weight, round by round, until ships cover it as often as people's do.
fn fit() -> Grid<f64> {
    let count = |text: &str| text.parse::<u32>().ok().map(f64::from);
    let row = |line: &str| line.split(',').filter_map(count).collect();
    let counts: Grid<f64> = Grid::from_rows(include_str!("crowd.csv").lines().map(row).collect())
        .expect("it is a square");
    let baseline = Baseline::new(&Config::classic()).expect("the classic board is small");
    let games =
        counts.rows().flatten().sum::<f64>() / baseline.lengths.iter().sum::<usize>() as f64;
    let mut weight = Grid::filled(baseline.size, 1.0);
    for _ in 0..FITTING_ROUNDS {
        let cover = baseline
            .cover(&*baseline.bias(&|area: Area| area.cells().map(|cell| weight[cell]).product()));
        // A ship has several cells, so a whole step would overshoot.
        baseline
            .size
            .cells()
            .for_each(|cell| weight[cell] *= (counts[cell] / games / cover[cell]).sqrt().sqrt());
    }
    weight
}
