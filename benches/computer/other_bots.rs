//! Another shooter to measure against, for the classic game only.

use battleship::{Cell, View};
use battleship_bot::{Boat, Pos, Shot, shoot};

/// The strongest shooter of the crate `battleship_bot`. Its random numbers cannot be seeded.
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
