//! What each cell of a sea looks like.

use battleship::notation::words;
use battleship::odds::{Findings, Odds};
use battleship::{Board, Cell, View};

use super::theme::{HEAT_SYMBOLS, Paint};
use crate::terminal::heat;

#[derive(Clone)]
pub struct Tile {
    pub symbol: String,
    /// Takes the symbol's place in a cell that is large enough.
    pub detail: Option<(String, Paint)>,
    /// Stands beside the symbol.
    pub mark: Option<&'static str>,
    pub paint: Paint,
}

impl Tile {
    pub fn new(symbol: &str, paint: Paint) -> Self {
        Self { symbol: symbol.to_owned(), detail: None, mark: None, paint }
    }

    pub fn marked(self, mark: &'static str) -> Self {
        Self { mark: Some(mark), ..self }
    }

    pub fn under_cursor(self) -> Self {
        let detail = self.detail.clone().map(|(text, _)| (text, Paint::Cursor));
        Self { paint: Paint::Cursor, detail, ..self.marked("◂") }
    }
}

pub fn water(cell: Cell) -> Tile {
    Tile::new("·", Paint::Water { is_light: (cell.row + cell.col).is_multiple_of(2) })
}

pub fn hull(board: &Board, ship: usize) -> Tile {
    Tile::new(
        board.config().ships()[ship].initial(),
        Paint::Hull { is_light: ship.is_multiple_of(2) },
    )
}

/// A cell as the shooter knows it. Ships show only if `fleet` is given.
pub fn of_sea(cell: Cell, view: &View, findings: &Findings, fleet: Option<&Board>) -> Tile {
    let ship = fleet.and_then(|board| Some((board, board.ship_at(cell)?)));
    let sunk = ship.map(|(_, ship)| ship).filter(|&ship| view.is_sunk(ship));
    if let Some(wreck) = findings.wreck_at(cell).or(sunk) {
        // Two textures help to tell apart wrecks that touch.
        return Tile::new(["▒", "▓"][wreck % 2], Paint::Wreck);
    }
    match (view.outcome_at(cell), ship) {
        (Some(outcome), _) if outcome.is_hit() => Tile::new("✕", Paint::Hit),
        (Some(_), _) => Tile::new("○", Paint::Miss),
        (None, Some((board, ship))) => hull(board, ship),
        (None, None) if findings.is_cleared_by_a_wreck(cell) => Tile::new("░", Paint::Cleared),
        (None, None) => water(cell),
    }
}

/// The heat map's tile for an unfired cell, unless no ship can be there.
pub fn of_odds(cell: Cell, odds: &Odds) -> Option<Tile> {
    let chance = odds.chances()[cell];
    let level = heat::level(chance, heat::highest_chance(odds));
    (chance > 0.0).then(|| Tile {
        detail: Some((words::percent(chance), Paint::Heat(level))),
        ..Tile::new(HEAT_SYMBOLS[level], Paint::HeatBar(level))
    })
}
