//! Shooters to measure against, for the classic game only.

use std::hash::{DefaultHasher, Hash, Hasher};

use battleship::{Cell, Outcome, View};
use battleship_bot::{Boat, Pos, Shot, shoot};

use crate::enumeration::placements;

/// The strongest shooter of the crate `battleship_bot`. Its dice cannot be seeded.
pub fn crates_io(view: &View, _seed: u64) -> Cell {
    const BY_LENGTH: [Boat; 5] =
        [Boat::Destroyer, Boat::Submarine, Boat::Cruiser, Boat::Battleship, Boat::Carrier];
    let mut shots = [[None; 10]; 10];
    for shot in view.shots() {
        let answer = shot.outcome.ship().map_or(Shot::Miss, |ship| Shot::Hit(BY_LENGTH[ship]));
        shots[shot.cell.col][shot.cell.row] = Some(answer);
    }
    let (Pos { x, y }, _) = shoot::heatmap_and_destroy(Pos::new(0, 0), shots);
    Cell::new(y, x)
}

/// Density, with each placement along the border counted `weight` times.
pub fn border_weighted(view: &View, seed: u64, weight: f64) -> Cell {
    let mut density = [[0.0; 10]; 10];
    for (ship, class) in view.config().ships().iter().enumerate() {
        let is_own = |outcome: Outcome| outcome.ship() == Some(ship);
        let hits = view.shots().iter().filter(|shot| is_own(shot.outcome)).count();
        let mut bodies = placements(view, class.length(), is_own);
        bodies.retain(|body| {
            body.iter().filter(|&&cell| view.outcome_at(cell).is_some()).count() == hits
        });
        let on_border = |cell: &Cell| cell.row.is_multiple_of(9) || cell.col.is_multiple_of(9);
        let weight = |body: &Vec<Cell>| if body.iter().all(on_border) { weight } else { 1.0 };
        let total: f64 = bodies.iter().map(weight).sum();
        for body in &bodies {
            body.iter().for_each(|cell| density[cell.row][cell.col] += weight(body) / total);
        }
    }
    let rank = |cell: &Cell| {
        let mut ties = DefaultHasher::new();
        (seed, cell).hash(&mut ties);
        ((density[cell.row][cell.col] * 1e9).round() as u64, ties.finish())
    };
    view.unfired().max_by_key(rank).expect("a cell is left")
}
