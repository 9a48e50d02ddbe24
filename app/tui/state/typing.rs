//! A line of text that is typed at its end.

use unicode_segmentation::UnicodeSegmentation;

use super::command::Command;

/// `longest` is in characters.
pub fn edit(text: &mut String, command: Command, longest: usize) {
    match command {
        Command::Type(typed) => text.extend((text.chars().count() < longest).then_some(typed)),
        Command::Erase => {
            text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at))
        }
        Command::EraseAll => text.clear(),
        _ => {}
    }
}
