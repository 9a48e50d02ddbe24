//! A paste is text, never keys.

use crossterm::event::KeyEvent;

use super::keys::{self, Input};
use super::state::command::{Command, Mode};
use crate::terminal::raw;

/// No line of the menu holds more.
const LONGEST_PASTE: usize = 4096;

/// One character of a paste.
#[derive(Clone, Copy)]
pub struct Pasted {
    character: char,
    could_be_a_cell: bool,
}

impl Pasted {
    /// The lines of `text`, joined into one.
    pub fn all_of(text: &str) -> impl Iterator<Item = Self> {
        let spaced = text.trim_matches(['\r', '\n']).chars();
        let spaced = spaced.map(|c| if c.is_whitespace() { ' ' } else { c });
        let line = spaced.filter(|c| !c.is_control()).take(LONGEST_PASTE);
        let could_be_a_cell = line.clone().all(keys::is_part_of_a_cell);
        line.map(move |character| Self { character, could_be_a_cell })
    }

    /// It is typed where such text is wanted, and does nothing elsewhere.
    pub fn command(self, mode: Mode) -> Option<Command> {
        let is_wanted = mode == Mode::Typing || (mode.is_aiming() && self.could_be_a_cell);
        is_wanted.then_some(Command::Type(self.character))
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

/// Whether it has a letter that no screen uses, or a yes that came before its question could be read.
fn reads_as_text(text: &str) -> bool {
    // Quitting loses nothing, unlike resigning.
    const QUIT_AND_YES: &str = "qy";
    let meaning = |letter: char, mode| {
        keys::command_for(crossterm::event::KeyCode::Char(letter).into(), mode)
    };
    let is_a_key = |letter| Mode::WITH_LETTER_KEYS.iter().any(|&it| meaning(letter, it).is_some());
    let mut letters = text.chars().filter(|c| c.is_alphabetic());
    let has_a_yes = letters.clone().any(|it| meaning(it, Mode::Asking) == Some(Command::Yes));
    (has_a_yes && !text.trim().eq_ignore_ascii_case(QUIT_AND_YES)) || !letters.all(is_a_key)
}

#[cfg(test)]
mod tests {
    use super::reads_as_text;

    #[test]
    fn words_are_text_and_quick_keys_are_not() {
        for text in ["next day", "proxy", "x,y", "xy", "cargo run\n", "戦艦"] {
            assert!(reads_as_text(text), "{text}");
        }
        for keys in ["b\n", "lllj\n", "3, 5\n", "qy", "\trs\nou?vnp"] {
            assert!(!reads_as_text(keys), "{keys}");
        }
    }
}
