//! The baseline for Sea Battle: a sweep that keeps every layer, with all the counts of every mask.
//! It knows only `no-touch` on boards of up to 128 cells, with no hits.

use std::collections::HashMap;

use battleship::{Cell, View};
use multiversion::multiversion;

use crate::enumeration::placements;

/// A placement, with its cells and its surroundings as bits in reading order.
struct Masks {
    kind: usize,
    body: u128,
    around: u128,
}

/// For each mask of blocked cells, the ways for each part of the fleet.
type Layer = HashMap<u128, Vec<u64>>;

/// The layouts, with equal ships not told apart, and how many of them cover each cell.
#[multiversion(targets = "simd")]
pub fn count(view: &View) -> (u64, Vec<u64>) {
    let size = view.config().size();
    let fleet: Vec<usize> = view.config().ships().iter().map(|ship| ship.length()).collect();
    let kinds: Vec<&[usize]> = fleet.chunk_by(|a, b| a == b).collect();
    let parts: usize = kinds.iter().map(|kind| kind.len() + 1).product();
    // For each kind, the pairs of parts of the fleet that differ by one such ship.
    let (mut additions, mut step) = (Vec::new(), 1);
    for kind in &kinds {
        let lacking = (0..parts).filter(|part| part / step % (kind.len() + 1) < kind.len());
        additions.push(lacking.map(|part| (part, part + step)).collect::<Vec<_>>());
        step *= kind.len() + 1;
    }
    let starting = placements_by_first_cell(view, &kinds);
    let one_way = |part: usize| (0..parts).map(|other| u64::from(other == part)).collect();

    let mut layers = vec![Layer::from([(0, one_way(0))])];
    for (cell, placements) in starting.iter().enumerate() {
        let (mut next, later) = (Layer::new(), !1 << cell);
        for (&mask, ways) in &layers[cell] {
            let sums = next.entry(mask & later).or_insert_with(|| vec![0; parts]);
            sums.iter_mut().zip(ways).for_each(|(sum, ways)| *sum += ways);
            for masks in placements.iter().filter(|masks| masks.body & mask == 0) {
                let pairs = &additions[masks.kind];
                if pairs.iter().any(|&(from, _)| ways[from] > 0) {
                    let sums =
                        next.entry((mask | masks.around) & later).or_insert_with(|| vec![0; parts]);
                    pairs.iter().for_each(|&(from, to)| sums[to] += ways[from]);
                }
            }
        }
        layers.push(next);
    }

    let (mut finishes, mut covering) =
        (Layer::from([(0, one_way(parts - 1))]), vec![0; size.area()]);
    for (cell, placements) in starting.iter().enumerate().rev() {
        let (mut earlier, later, mut uses) = (Layer::new(), !1 << cell, vec![0; placements.len()]);
        for (&mask, ways) in &layers[cell] {
            let mut sums = finishes[&(mask & later)].clone();
            for (masks, uses) in
                placements.iter().zip(&mut uses).filter(|(masks, _)| masks.body & mask == 0)
            {
                let Some(rest) = finishes.get(&((mask | masks.around) & later)) else { continue };
                for &(from, to) in &additions[masks.kind] {
                    sums[from] += rest[to];
                    *uses += ways[from] * rest[to];
                }
            }
            earlier.insert(mask, sums);
        }
        for (masks, uses) in placements.iter().zip(uses) {
            (0..size.area())
                .filter(|at| masks.body >> at & 1 == 1)
                .for_each(|at| covering[at] += uses);
        }
        finishes = earlier;
    }
    (finishes[&0][0], covering)
}

fn placements_by_first_cell(view: &View, kinds: &[&[usize]]) -> Vec<Vec<Masks>> {
    let size = view.config().size();
    let number = |cell: Cell| cell.row * size.cols + cell.col;
    let mut starting: Vec<Vec<Masks>> = size.cells().map(|_| Vec::new()).collect();
    for (kind, ships) in kinds.iter().enumerate() {
        let mut bodies = placements(view, ships[0], |_| false);
        bodies.dedup();
        for cells in bodies {
            let within = |reach: usize| {
                let is_near =
                    |a: Cell, b: &Cell| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) <= reach;
                let near = size.cells().filter(|&cell| cells.iter().any(|own| is_near(cell, own)));
                near.map(|cell| 1u128 << number(cell)).sum()
            };
            starting[number(cells[0])].push(Masks { kind, body: within(0), around: within(1) });
        }
    }
    starting
}
