//! Fitting text to a width, in a terminal's columns.

use std::io::{self, IsTerminal};

use textwrap::{Options, WordSplitter};
use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

use super::output::printable;

/// Columns and rows, or 80 by 24 if the terminal does not say.
pub fn window_size() -> (u16, u16) {
    crossterm::terminal::size()
        .ok()
        .filter(|&(cols, rows)| cols > 0 && rows > 0)
        .unwrap_or((80, 24))
}

/// The width of standard output. A pipe has none.
pub fn output_width() -> Option<usize> {
    io::stdout().is_terminal().then(|| window_size().0.into())
}

/// `text` broken at spaces into lines of at most `width`.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// As [`wrapped`], but a word that is too long is broken too.
pub fn wrapped_to_fit(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// `text`, cut with an ellipsis if it is wider than `width`.
pub fn clipped(text: &str, width: usize) -> String {
    let text = printable(text);
    if text.width() <= width {
        return text.into_owned();
    }
    format!("{}…", text.unicode_truncate(width.saturating_sub(1)).0)
}

pub fn align_right(text: &str, width: usize) -> String {
    text.unicode_pad(width, Alignment::Right, false).into_owned()
}

pub fn align_left(text: &str, width: usize) -> String {
    text.unicode_pad(width, Alignment::Left, false).into_owned()
}
