//! Where the rival puts its ships: on the cells that the player searches last.

use super::baseline::Baseline;
use super::models::decayed;
use crate::bots::hiding;
use crate::rules::area::Area;
use crate::{Cell, Config, Grid, Placement, layouts};

/// The weight of a search relative to the next one.
const DECAY: f64 = 0.85;
/// A placement that was never found is taken to have lasted this many times as long as the search.
const UNFOUND_SURVIVAL: f64 = 1.25;
/// Smoothing: this many imaginary searches find every placement half-way through.
const SMOOTHING_SEARCHES: f64 = 0.5;
/// A placement's weight is how long it lasts, to this power.
const SURVIVAL_EXPONENT: usize = 6;

/// Draws a layout. `searches` are the player's, oldest first.
pub(super) fn layout(config: &Config, searches: &[&[Cell]], seed: u64) -> Option<Vec<Placement>> {
    let size = config.size();
    let Some(baseline) = searches.first().and_then(|_| Baseline::new(config)) else {
        return hiding::layout(config, seed);
    };
    let longest = searches.iter().map(|search| search.len()).max()? as f64;
    let times = |search: &&[Cell]| {
        let mut times = Grid::filled(size, search.len() as f64 / longest);
        search
            .iter()
            .enumerate()
            .for_each(|(shot, &cell)| times[cell] = shot as f64 / (UNFOUND_SURVIVAL * longest));
        times
    };
    let times: Vec<Grid<f64>> = searches.iter().map(times).collect();
    let total: f64 = decayed(&times, DECAY).map(|(weight, _)| weight).sum();
    let survival = |area: Area| {
        let found = decayed(&times, DECAY).map(|(weight, times)| {
            weight * area.cells().map(|cell| times[cell]).fold(1.0, f64::min)
        });
        (found.sum::<f64>() + SMOOTHING_SEARCHES / 2.0) / (total + SMOOTHING_SEARCHES)
    };
    let preference = baseline.relative_to_best(&survival, |area, share| {
        hiding::preference(area, size)
            * std::iter::repeat_n(share, SURVIVAL_EXPONENT).product::<f64>()
    });
    layouts::draw(config, &[], seed, &*preference)
}
