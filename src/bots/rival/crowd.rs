//! Where people in general put their ships.
//!
//! `crowd.csv` gives, for each cell, in how many of 56,837 classic games a person put a ship there. It is summed from
//! cliambrown/battleship-data (MIT licence, © 2021 cliambrown), without the games on autoplay.

use std::sync::LazyLock;

use super::atlas::Atlas;
use crate::bots::hard::prior::Hunch;
use crate::rules::area::Area;
use crate::{Cell, Config, Grid, Size};

/// Enough for every cell to come within a few hundredths of its count.
const FITTING_ROUNDS: usize = 12;

/// A weight for each cell. A placement's weight is the product over its cells.
static APPEAL: LazyLock<Grid<f64>> = LazyLock::new(fit);

/// The bias of people in general. Other boards are stretched onto the classic one.
pub(super) fn hunch(atlas: &Atlas) -> Hunch {
    let (Size { rows, cols }, classic) = (atlas.size, APPEAL.size());
    let stretched = |index: usize, from: usize, to: usize| {
        (index * (to - 1) + (from - 1) / 2) / (from - 1).max(1)
    };
    let appeal = |Cell { row, col }| {
        APPEAL[Cell::new(stretched(row, rows, classic.rows), stretched(col, cols, classic.cols))]
    };
    atlas.hunch(&|area| area.cells().map(appeal).product())
}

/// Adjusts each cell's weight, round by round, until ships cover it as often as people's do.
fn fit() -> Grid<f64> {
    let row = |line: &str| line.split(',').filter_map(|count| count.parse().ok()).collect();
    let counts: Grid<f64> = Grid::from_rows(include_str!("crowd.csv").lines().map(row).collect())
        .expect("it is a square");
    let atlas = Atlas::new(&Config::classic()).expect("the classic board is small");
    let games = counts.rows().flatten().sum::<f64>() / atlas.lengths.iter().sum::<usize>() as f64;
    let mut appeal = Grid::filled(atlas.size, 1.0);
    for _ in 0..FITTING_ROUNDS {
        let cover = atlas
            .cover(&*atlas.hunch(&|area: Area| area.cells().map(|cell| appeal[cell]).product()));
        // A ship has several cells, so a whole step would overshoot.
        atlas
            .size
            .cells()
            .for_each(|cell| appeal[cell] *= (counts[cell] / games / cover[cell]).sqrt().sqrt());
    }
    appeal
}
