//! Values as short text that keeps every difference.

use battleship::{Config, Placement, Shot};

pub fn config(config: &Config) -> String {
    let (size, ships) = (config.size(), config.ships());
    let cells: usize = ships.iter().map(|ship| ship.length()).sum();
    let fleet = format!("{} ships of {cells} cells", ships.len());
    format!("{}x{}, {fleet}, {:?}", size.rows, size.cols, config.rules())
}

pub fn layout(layout: Option<Vec<Placement>>) -> String {
    let spell =
        |Placement { start, orientation }| format!("{},{} {orientation:?}; ", start.row, start.col);
    layout.map_or("none".to_owned(), |layout| layout.into_iter().map(spell).collect())
}

pub fn shots(shots: &[Shot]) -> String {
    let spell = |Shot { cell, outcome }: &Shot| format!("{},{} {outcome:?}; ", cell.row, cell.col);
    shots.iter().map(spell).collect()
}

/// The FNV-1a hash of the numbers' bits, since a board has up to a million of them.
pub fn fingerprint<'a>(numbers: impl Iterator<Item = &'a f64>) -> String {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let bytes = numbers.flat_map(|number| number.to_le_bytes());
    let hash = bytes.fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
    format!("{hash:016x}")
}
