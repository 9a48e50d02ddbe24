//! A paste is text, never keys.

use battleship::notation::cell;
use crossterm::event::{KeyCode, KeyEvent};

use super::keys::{self, Input};
use super::state::command::{Command, Mode};
use crate::terminal::raw;

/// No line of the menu holds more.
const MAX_PASTE_CHARS: usize = 4096;

/// One character of a paste.
#[derive(Clone, Copy)]
pub struct Pasted {
    character: char,
    is_cell: bool,
}

impl Pasted {
    /// The lines of `text`, joined into one.
    pub fn all_of(text: &str) -> impl Iterator<Item = Self> {
        let spaced = text.trim_matches(['\r', '\n']).chars();
        let spaced = spaced.map(|c| if c.is_whitespace() { ' ' } else { c });
        let line: String = spaced.filter(|c| !c.is_control()).take(MAX_PASTE_CHARS).collect();
        let is_cell = cell::parse(&line).is_some();
        let characters: Vec<char> = if is_cell { line.trim() } else { &line }.chars().collect();
        characters.into_iter().map(move |character| Self { character, is_cell })
    }

    /// A cell is typed on any screen. Other text is typed where it is wanted, and does nothing elsewhere.
    pub fn command(self, mode: Mode) -> Option<Command> {
        (mode.takes_words() || self.is_cell).then_some(Command::Type(self.character))
    }
}

/// Where the terminal does not mark a paste, it comes as a burst of keys. So do a player's keys over
/// a slow line, so a burst is a paste only if it reads as text.
pub fn inputs_of_burst(burst: Vec<KeyEvent>) -> Vec<Input> {
    let text: String = burst.iter().copied().filter_map(raw::character).collect();
    if burst.len() > 1 && reads_as_text(&text) {
        vec![Input::Paste(text)]
    } else {
        burst.into_iter().map(Input::Key).collect()
    }
}

/// Whether a line has letters that no cell has, or a yes that came before its question could be read.
fn reads_as_text(text: &str) -> bool {
    let has_words = |line: &str| {
        let mut letters = line.chars().filter(|c| c.is_alphabetic());
        letters.next().is_some_and(|first| !cell::may_hold(first)) || letters.next().is_some()
    };
    // Quitting loses nothing, unlike resigning.
    let resigns =
        |key| keys::command_for(KeyCode::Char(key).into(), Mode::Aiming) == Some(Command::Resign);
    let agrees_to_resign =
        text.split_once(resigns).is_some_and(|(_, rest)| rest.contains(['y', 'Y']));
    let answers = |key| {
        let command =
            keys::command_for(KeyCode::Char(key).into(), Mode::Advising { is_salvo: false });
        matches!(command, Some(Command::Miss | Command::Hit | Command::Sunk))
    };
    let marks_cells =
        text.split(answers).all(|part| part.is_empty() || cell::parse(part).is_some());
    agrees_to_resign || (text.lines().any(has_words) && !marks_cells)
}

#[cfg(test)]
mod tests {
    use super::reads_as_text;

    #[test]
    fn words_are_text_and_quick_keys_are_not() {
        for text in ["next day", "proxy", "x,y", "xy", "!y\n", "a*b\n", "cargo run\n", "戦艦"] {
            assert!(reads_as_text(text), "{text}");
        }
        for keys in ["b2+b3!.", "*\n", "b7\n7C\nd", "3, 5\n", "$y\n", "\t/+\n%<?=>"] {
            assert!(!reads_as_text(keys), "{keys}");
        }
    }
}
