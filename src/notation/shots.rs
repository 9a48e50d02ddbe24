//! Shots with their answers, such as `3,5 hit Carrier`: in files, and in the bot protocol.

use serde::Deserialize;

use crate::{Cell, Config, FireError, Outcome, Shot, View};

use super::lines::{TypedFile, content, is_cell_break};
use super::quotes::unquoted;
use super::{Diagnostic, cell, heading, ship_name};
use crate::notation::excerpt;

const FORM: &str =
    "Write a shot as `4,4 miss`, `D6 hit` or `D7 sunk`, then the ship if you were told it.";

/// What a shooter is told, in a game that may name no ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Answer {
    /// An answer that our own referee could give.
    Outcome(Outcome),
    /// A ship sank, and the shooter was not told which.
    NamelessSinking,
}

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

/// A line of a shots file.
pub fn spell(shot: Shot, config: &Config) -> String {
    let start = format!("{} {}", spell_cell(shot.cell), result_word(shot.outcome));
    let Some(ship) = shot.outcome.ship() else { return start };
    let name = config.ships()[ship].name();
    let plain = format!("{start} {name}");
    // A name may hold what would be read as a comment, or as a spreadsheet's empty cell.
    let guarded = [format!("{start} \"{}\"", name.replace('"', "\"\"")), format!("{start},{name}")];
    let reads_back = |line: &&String| {
        parse(content(line), config) == Ok((shot.cell, Answer::Outcome(shot.outcome)))
    };
    [&plain].into_iter().chain(&guarded).find(reads_back).unwrap_or(&plain).clone()
}

/// A shots file, from which `read` gives the same view back.
pub fn spell_all(view: &View) -> String {
    let line = |&shot: &Shot| {
        if view.is_nameless_sinking(shot.cell) {
            format!("{} sunk\n", spell_cell(shot.cell))
        } else {
            spell(shot, view.config()) + "\n"
        }
    };
    view.shots().iter().map(line).collect()
}

/// The view after a file's shots, and the line of each shot.
pub fn read(
    text: &str,
    config: &Config,
    notes: &mut Vec<Diagnostic>,
) -> Result<(View, Vec<usize>), Diagnostic> {
    let (mut view, mut line_numbers) = (View::new(config), Vec::new());
    let file = TypedFile::new(text)?;
    let (title, mut lines) = file.below_titles();
    notes.extend(title.as_ref().and_then(heading::note_on_order));
    // A file with nothing but titles is more likely the wrong file than an empty list.
    let first = lines.next().or_else(|| file.lines().next());
    for line in first.into_iter().chain(lines) {
        parse(&line.text, config)
            .and_then(|(cell, answer)| record(&mut view, cell, answer))
            .map_err(|cause| Diagnostic::at(line.number, cause))?;
        line_numbers.push(line.number);
    }
    Ok((view, line_numbers))
}

/// Adds an answer to the view. A refused one changes nothing.
pub fn record(view: &mut View, cell: Cell, answer: Answer) -> Result<(), String> {
    view.check_targets(&[cell]).map_err(|error| refusal(view, error))?;
    check_sinking(view, answer)?;
    match answer {
        Answer::Outcome(outcome) => view.record(Shot { cell, outcome }),
        Answer::NamelessSinking => view.record_nameless_sinking(cell),
    }
    .map_err(|error| refusal(view, error))
}

fn check_sinking(view: &View, answer: Answer) -> Result<(), String> {
    let ships = view.config().ships();
    match answer {
        Answer::Outcome(Outcome::Sunk(ship)) if view.is_sunk(ship) => Err(format!(
            "`{}` is sunk twice. Only a ship's last hit says `sunk`; if another ship sank, name \
             that one or none.",
            excerpt(ships[ship].name())
        )),
        Answer::Outcome(Outcome::Sunk(_)) | Answer::NamelessSinking if view.is_fleet_sunk() => {
            Err(format!(
                "there are more sinkings than the fleet's {}, so a ship is sunk twice. Only a \
                 ship's last hit says `sunk`.",
                if ships.len() == 1 { "one ship".into() } else { format!("{} ships", ships.len()) }
            ))
        }
        _ => Ok(()),
    }
}

fn refusal(view: &View, error: FireError) -> String {
    match error {
        FireError::Repeated(cell) => {
            format!("{} is fired at a second time. Remove one of the two shots.", spell_cell(cell))
        }
        FireError::OffBoard(_) => {
            let size = view.config().size();
            let last = spell_cell(Cell::new(size.rows - 1, size.cols - 1));
            format!("the shot is off the board. Cells run from 0,0 to {last}, row first.")
        }
        other => format!("{other}."),
    }
}

pub fn parse(text: &str, config: &Config) -> Result<(Cell, Answer), String> {
    let unreadable = || format!("`{}` is not a shot. {FORM}", excerpt(text));
    let (cell, rest) = cell::split(text).ok_or_else(unreadable)?;
    let answer = answer_in(rest, config).ok_or_else(unreadable)??;
    Ok((cell, answer))
}

/// Reads the part of a shot that follows its cell.
pub fn parse_answer(text: &str, config: &Config) -> Result<Answer, String> {
    answer_in(text.trim_matches(is_cell_break), config).ok_or_else(|| {
        format!(
            "`{}` is not an answer. Say `miss`, `hit` or `sunk`, then the ship if you were told it.",
            excerpt(text)
        )
    })?
}

/// `None` if the text is no answer at all, and an error if only its ship is at fault.
fn answer_in(text: &str, config: &Config) -> Option<Result<Answer, String>> {
    let (word, name) = text.split_once(is_cell_break).unwrap_or((text, ""));
    let name = name.trim_start_matches(is_cell_break);
    let outcome = match (unquoted(word).to_lowercase().as_str(), name) {
        ("miss", "") => Ok(Outcome::Miss),
        ("hit", "") => Ok(Outcome::Hit(None)),
        ("hit", _) => ship_name::find(name, config).map(|ship| Outcome::Hit(Some(ship))),
        ("sunk" | "sank", "") => return Some(Ok(Answer::NamelessSinking)),
        ("sunk" | "sank", _) => ship_name::find(name, config).map(Outcome::Sunk),
        _ => return None,
    };
    Some(outcome.map(Answer::Outcome))
}
