//! The lines that a referee and a bot exchange. `docs/bots.md` describes them.

use crate::{Cell, Config, Orientation, Placement, Shot, Size};

use crate::notation::integer::Integer;
use crate::notation::ship_name::label;
use crate::notation::shots::{result_word, spell_cell};

pub const GREETING: &str = "battleship 1";

/// Ships go by their labels, since a bot may count on initials that differ.
pub fn new_game(seed: u32, config: &Config) -> Vec<String> {
    let Size { rows, cols } = config.size();
    let ships = config.ships().iter().map(|ship| format!("ship {} {}", ship.length(), label(ship)));
    let rules = config.rules().iter().map(|rule| format!("rule {}", rule.name()));
    let islands = config.islands().iter().map(|&cell| format!("island {}", spell_cell(cell)));
    let game = [format!("game {seed} {rows} {cols}")];
    game.into_iter().chain(ships).chain(rules).chain(islands).collect()
}

/// What a bot must say that it knows, since one that passes over it would misplay the game.
pub fn needs(config: &Config) -> Vec<&'static str> {
    config.newer_rule_names().collect()
}

pub fn spell_result(shot: Shot, config: &Config) -> String {
    let ship = shot.outcome.ship().map(|ship| format!(" {}", label(&config.ships()[ship])));
    let (cell, word) = (spell_cell(shot.cell), result_word(shot.outcome));
    format!("result {cell} {word}{}", ship.unwrap_or_default())
}

pub fn spell_layout(layout: &[Placement]) -> String {
    let spell = |placement: &Placement| {
        let way = if placement.orientation == Orientation::Horizontal { 'h' } else { 'v' };
        format!(" {way} {}", spell_cell(placement.start))
    };
    format!("layout{}", layout.iter().map(spell).collect::<String>())
}

pub fn parse_layout(line: &str) -> Option<Vec<Placement>> {
    let placement = |words: &[&str]| match words {
        ["h", start] => Some(Placement::new(parse_cell(start)?, Orientation::Horizontal)),
        ["v", start] => Some(Placement::new(parse_cell(start)?, Orientation::Vertical)),
        _ => None,
    };
    arguments(line, "layout")?.chunks(2).map(placement).collect()
}

pub fn spell_volley(cells: &[Cell]) -> String {
    cells.iter().fold("shot".to_owned(), |line, &cell| line + " " + &spell_cell(cell))
}

pub fn parse_volley(line: &str) -> Option<Vec<Cell>> {
    arguments(line, "shot")?.into_iter().map(parse_cell).collect()
}

/// The words that follow `keyword`, if the line starts with it.
pub fn arguments<'a>(line: &'a str, keyword: &str) -> Option<Vec<&'a str>> {
    let mut words = line.split_whitespace();
    (words.next()? == keyword).then(|| words.collect())
}

pub(super) fn parse_cell(word: &str) -> Option<Cell> {
    let (row, col) = word.split_once(',')?;
    Some(Cell::new(Integer::parse(row)?.index(), Integer::parse(col)?.index()))
}
