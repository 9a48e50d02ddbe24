//! The shooters that do not look ahead. Each gives rankings of cells, in the order that it tries them.

use std::collections::BTreeSet;

use super::ranked_cells::RankedCells;
use crate::odds;
use crate::odds::candidates::Candidates;
use crate::odds::density::density;
use crate::odds::problem::Problem;
use crate::rules::area::Area;
use crate::{Cell, Grid, View};

pub(super) fn densest(view: &View, shots: usize) -> Vec<RankedCells> {
    vec![RankedCells::by_score(view.unfired(), &density(&Candidates::new(view)), shots)]
}

pub(super) fn densest_possible(view: &View, shots: usize) -> Vec<RankedCells> {
    vec![RankedCells::by_score(view.unfired(), &checked_density(&Candidates::new(view)), shots)]
}

/// Keeps to the pace of random fire, on any board: it plays as `easy` when its next hit is due, and
/// tries unlikely water until then.
pub(super) fn gentle(view: &View) -> Vec<RankedCells> {
    let (config, next_shot) = (view.config(), view.shots().len() + 1);
    let ship_cells: usize = config.lengths().sum();
    let next_hit = ship_cells - view.hits_needed() + 1;
    // Random fire makes hit k of n, among w cells, at shot k (w + 1) / (n + 1) on average.
    if next_shot as u64 * (ship_cells as u64 + 1)
        >= next_hit as u64 * (config.water_cells() as u64 + 1)
    {
        return easy(view);
    }
    let density = density(&Candidates::new(view));
    let mean =
        view.unfired().map(|cell| density[cell]).sum::<f64>() / view.unfired().count() as f64;
    vec![RankedCells::tied(view.unfired().filter(|&cell| density[cell] < mean))]
}

pub(super) fn easy(view: &View) -> Vec<RankedCells> {
    /// How often `easy` follows up a hit.
    const FOLLOW_UP_CHANCE: f64 = 0.85;
    let candidates = Candidates::new(view);
    let beside = |hit: Cell| {
        let around = Area::from(hit).surroundings(1, view.config().size()).cells();
        around.filter(move |cell| cell.row == hit.row || cell.col == hit.col)
    };
    let wounds =
        wounded_cells(&candidates).into_iter().filter(|&cell| view.outcome_at(cell).is_some());
    let leads: BTreeSet<Cell> = wounds.flat_map(beside).collect();
    let is_allowed = |&cell: &Cell| view.is_unfired(cell) && !would_touch(&candidates, cell);
    vec![
        RankedCells::tied(leads.into_iter().filter(is_allowed)).with_use_chance(FOLLOW_UP_CHANCE),
        RankedCells::tied(view.unfired().filter(is_allowed)),
    ]
}

pub(super) fn medium(view: &View, shots: usize) -> Vec<RankedCells> {
    let candidates = Candidates::new(view);
    let density = checked_density(&candidates);
    // An unlikely shot at a wounded ship can wait until the likelier ones of this volley are answered.
    let best = view.unfired().map(|cell| density[cell]).fold(0.0, f64::max);
    let is_promising = |&cell: &Cell| view.is_unfired(cell) && density[cell] > best / 2.0;
    // The first shot settles which colour of the checkerboard is searched.
    let colour = |cell: Cell| (cell.row + cell.col) % 2;
    let searched = view.shots().first().map_or(0, |first| colour(first.cell));
    let possible = view.unfired().filter(|&cell| density[cell] > 0.0);
    vec![
        RankedCells::by_score(
            wounded_cells(&candidates).into_iter().filter(is_promising),
            &density,
            shots,
        ),
        RankedCells::tied(possible.clone().filter(|&cell| colour(cell) == searched)),
        RankedCells::tied(possible),
    ]
}

/// Whether `no-touch` by itself forbids a ship here: at the corner of a hit, beside a wreck, or
/// between two ships.
fn would_touch(candidates: &Candidates, cell: Cell) -> bool {
    let (view, config) = (candidates.view, candidates.view.config());
    if config.gap() == 0 {
        return false;
    }
    let around = Area::from(cell).surroundings(1, config.size()).cells();
    let hits = around.filter(|&near| view.outcome_at(near).is_some_and(|shot| shot.is_hit()));
    let owners = hits.clone().filter_map(|hit| candidates.owners[hit]);
    let ships: BTreeSet<usize> = owners.map(usize::from).collect();
    hits.into_iter().any(|hit| hit.row != cell.row && hit.col != cell.col)
        || ships.len() > 1
        || ships.iter().any(|&ship| view.is_sunk(ship))
}

/// The density, less the cells that no whole layout covers, where a quick count can tell.
fn checked_density(candidates: &Candidates) -> Grid<f64> {
    /// A count of more placements, or of more steps, would not be quick.
    const MAX_SPOTS: usize = 1_000;
    const STEPS: u64 = 400_000;
    let mut density = density(candidates);
    if let Some(problem) = Problem::new(candidates, MAX_SPOTS)
        && let Some(shares) = odds::quick_shares(&problem, STEPS)
    {
        let chances = problem.per_cell(&shares);
        for cell in problem.size.cells().filter(|&cell| chances[cell] == 0.0) {
            density[cell] = 0.0;
        }
    }
    density
}

/// The cells that a wounded ship may cover.
fn wounded_cells(candidates: &Candidates) -> Vec<Cell> {
    let afloat = candidates
        .groups
        .iter()
        .filter(|group| group.named.is_none_or(|ship| !candidates.view.is_sunk(ship)));
    let mut is_wounded = Grid::filled(candidates.view.config().size(), false);
    let areas = afloat.flat_map(|group| &group.on_hits);
    areas.for_each(|area| area.cells().for_each(|cell| is_wounded[cell] = true));
    is_wounded.size().cells().filter(|&cell| is_wounded[cell]).collect()
}
