//! The lines of a config that are no ships: `rules: no-touch, hit-again` and `islands: B2 B3 C3`.

use super::{counts, ships};
use crate::notation::cell::{self, Labels};
use crate::notation::integer::is_digit;
use crate::notation::lines::{Line, TypedFile, is_cell_break};
use crate::notation::{Diagnostic, excerpt, words};
use crate::{Cell, Config, ConfigError, Rule};

/// A spreadsheet may quote the whole line, or any part of it.
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];
const HYPHENS: [char; 5] = ['-', '_', '‐', '‑', '–'];

enum Setting {
    Rules(String),
    Islands(String),
}

/// A line that can be read as ships is ships, such as `Islands 3`.
fn setting(line: &Line) -> Option<Setting> {
    let is_break = |c: char| is_cell_break(c) || ships::SEPARATORS.contains(&cell::narrowed(c));
    let text = line.text.trim_start_matches(|c| is_break(c) || QUOTES.contains(&c));
    let (keyword, rest) =
        text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    let kind = match keyword.to_lowercase().as_str() {
        "rules" | "rule" => Setting::Rules,
        "islands" | "island" => Setting::Islands,
        _ => return None,
    };
    let as_ships = ships::on_own_line(line.number, &line.text).map(drop);
    as_ships.or_else(|refusal| counts::read(line, refusal, &mut Vec::new())).err()?;
    Some(kind(rest.replace(QUOTES, " ").trim_start_matches(is_break).to_owned()))
}

pub fn is_one(line: &Line) -> bool {
    setting(line).is_some()
}

/// Above the size, a line without digits is a title.
pub fn note_on_title(file: &TypedFile) -> Option<Diagnostic> {
    let mut titles = file.lines().take_while(|line| !line.text.contains(is_digit));
    let has_rules = |line: &Line| matches!(setting(line), Some(Setting::Rules(text)) if rules(&text).is_ok_and(|it| !it.is_empty()));
    let cause =
        "above the size, this line is read as a title. Move it below, for its rules to count.";
    titles.find(has_rules).map(|line| Diagnostic::at(line.number, cause))
}

pub fn apply(lines: impl Iterator<Item = Line>, board: Config) -> Result<Config, Diagnostic> {
    let (mut all_rules, mut all_islands) = (Vec::new(), Vec::new());
    let (mut rules_line, mut islands_line) = (0, 0);
    for line in lines {
        let refused = |cause| Diagnostic::at(line.number, cause);
        match setting(&line) {
            Some(Setting::Rules(text)) => {
                all_rules.extend(rules(&text).map_err(refused)?);
                rules_line = line.number;
            }
            Some(Setting::Islands(text)) => {
                all_islands.extend(islands(&text, &board).map_err(refused)?);
                islands_line = line.number;
            }
            None => {}
        }
    }
    let explain = |line, error: ConfigError| {
        let cure = match error {
            ConfigError::ConflictingRules(..) => "Choose one.",
            ConfigError::NoLayoutApart => "Enlarge the board, use fewer ships, or drop the rule.",
            _ => "Use fewer islands.",
        };
        Diagnostic::at(line, format!("{error}. {cure}"))
    };
    let board = board.with_islands(&all_islands).map_err(|error| explain(islands_line, error))?;
    let each_once = Vec::from_iter(Rule::ALL.iter().copied().filter(|it| all_rules.contains(it)));
    board.with_rules(&each_once).map_err(|error| explain(rules_line, error))
}

fn rules(text: &str) -> Result<Vec<Rule>, String> {
    let text = text.to_lowercase();
    let words = text.split(|c| is_cell_break(cell::narrowed(c)) || HYPHENS.contains(&c));
    let mut words = words.filter(|word| !["", "and", "none"].contains(word));
    let mut rules = Vec::new();
    while let Some(word) = words.next() {
        let whole = |next: &str| Rule::named(&format!("{word}-{next}"));
        let Some(rule) = Rule::named(word).or_else(|| words.next().and_then(whole)) else {
            let known = words::listed(Rule::ALL.iter().map(|rule| rule.name()));
            return Err(format!(
                "`{}` names an unknown rule. There are {known}.",
                excerpt(text.trim())
            ));
        };
        rules.push(rule);
    }
    Ok(rules)
}

fn islands(mut text: &str, board: &Config) -> Result<Vec<Cell>, String> {
    let (size, mut cells) = (board.size(), Vec::new());
    let span = Labels::Letters.on(size).span(size);
    while !text.trim_matches(is_cell_break).is_empty() {
        let Some((cell, rest)) = cell::split(text) else {
            let word = excerpt(text.split(is_cell_break).find(|it| !it.is_empty()).unwrap_or(text));
            return Err(format!("`{word}` is not a cell. List each cell of land, from {span}."));
        };
        if !size.contains(cell) {
            let typed = excerpt(text[..text.len() - rest.len()].trim_matches(is_cell_break));
            return Err(format!("the island `{typed}` is off the board, which runs from {span}."));
        }
        cells.push(cell);
        text = rest;
    }
    Ok(cells)
}
