//! Shots with their answers, such as `3,5 hit Carrier`: in files, and in the bot protocol.

use crate::{Cell, Config, Outcome, ShipClass, Shot, View};

use super::lines::{TypedFile, is_cell_break};
use super::quotes::quoted;
use super::{Remark, heading, number_pair};
use crate::notation::excerpt;

const FORM: &str =
    "Write a shot as `4,4 miss`, `3,5 hit`, `3,5 hit Carrier` or `3,6 sunk Carrier`.";

pub fn spell_cell(cell: Cell) -> String {
    format!("{},{}", cell.row, cell.col)
}

pub fn result_word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Miss => "miss",
        Outcome::Hit(_) => "hit",
        Outcome::Sunk(_) => "sunk",
    }
}

pub fn spell(shot: Shot, config: &Config) -> String {
    let word = result_word(shot.outcome);
    let ship = shot.outcome.ship().map(|ship| format!(" {}", config.ships()[ship].name()));
    format!("{} {word}{}", spell_cell(shot.cell), ship.unwrap_or_default())
}

/// The view after a file's shots, and the line of each shot.
pub fn read(
    bytes: &[u8],
    config: &Config,
    notes: &mut Vec<Remark>,
) -> Result<(View, Vec<usize>), Remark> {
    let (mut view, mut line_numbers) = (View::new(config), Vec::new());
    let file = TypedFile::decode(bytes, notes)?;
    let (title, mut lines) = file.below_titles();
    notes.extend(title.as_ref().and_then(heading::note_on_order));
    // A file with nothing but titles is more likely the wrong file than an empty list.
    let first = lines.next().or_else(|| file.lines().next());
    for line in first.into_iter().chain(lines) {
        let shot = parse(&line.text, config).map_err(|cause| Remark::at(line.number, cause))?;
        view.record(shot).map_err(|_| Remark::at(line.number, refusal(&view, shot.cell)))?;
        line_numbers.push(line.number);
    }
    Ok((view, line_numbers))
}

fn refusal(view: &View, cell: Cell) -> String {
    let size = view.config().size();
    if size.contains(cell) {
        format!("{} is fired at a second time. Remove one of the two shots.", spell_cell(cell))
    } else {
        let last = spell_cell(Cell::new(size.rows - 1, size.cols - 1));
        format!("the shot is off the board. Cells run from 0,0 to {last}, row first.")
    }
}

pub fn parse(text: &str, config: &Config) -> Result<Shot, String> {
    let unreadable = || format!("`{}` is not a shot. {FORM}", excerpt(text));
    let ([row, col], rest) = number_pair::split(text, &[',', ';']).ok_or_else(unreadable)?;
    let (word, name) = rest.split_once(is_cell_break).unwrap_or((rest, ""));
    let name = name.trim_start_matches(is_cell_break);
    let outcome = match (unquoted(word).to_lowercase().as_str(), name) {
        ("miss", "") => Outcome::Miss,
        ("hit", "") => Outcome::Hit(None),
        ("hit", _) => Outcome::Hit(Some(ship_named(name, config)?)),
        ("sunk", "") => return Err(format!("`sunk` needs the ship's name. {FORM}")),
        ("sunk", _) => Outcome::Sunk(ship_named(name, config)?),
        _ => return Err(unreadable()),
    };
    Ok(Shot { cell: Cell::new(row.index(), col.index()), outcome })
}

fn unquoted(text: &str) -> String {
    quoted(text)
        .filter(|&(_, length)| length == text.len())
        .map_or(text.to_owned(), |(inside, _)| inside)
}

/// An exact name or initial wins; a match in another letter case must be the only one.
fn ship_named(typed: &str, config: &Config) -> Result<usize, String> {
    let ships = config.ships();
    let name = unquoted(typed).split_whitespace().collect::<Vec<_>>().join(" ");
    let exact =
        |text: &str| ships.iter().position(|ship| ship.name() == text || ship.initial() == text);
    if let Some(ship) = exact(typed).or_else(|| exact(&name)) {
        return Ok(ship);
    }
    let lower = name.to_lowercase();
    let is_alike = |ship: &ShipClass| {
        [ship.name(), ship.initial()].iter().any(|text| text.to_lowercase() == lower)
    };
    let name = excerpt(&name);
    match (0..ships.len()).filter(|&ship| is_alike(&ships[ship])).collect::<Vec<_>>()[..] {
        [only] => Ok(only),
        [] => {
            let names: Vec<&str> = ships.iter().map(ShipClass::name).collect();
            Err(format!("there is no ship `{name}`. Name one of: {}.", excerpt(&names.join(", "))))
        }
        _ => Err(format!("`{name}` could be more than one ship. Spell it as the config does.")),
    }
}
