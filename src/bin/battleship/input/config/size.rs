//! The board's size, at the start of a line.

use battleship::Size;

use crate::input::integer::{Integer, is_digit};
use crate::input::text::{is_cell_break, quoted};

/// Splits a line into the size and what follows it.
pub fn split(line: &str) -> Option<(Size, &str)> {
    let (rows, rest) = side(line.trim_start_matches(is_cell_break))?;
    let rest = rest.trim_start();
    let (cols, rest) =
        side(rest.strip_prefix(['x', 'X', '×', ',', ';']).unwrap_or(rest).trim_start())?;
    let ends_cleanly = rest.chars().next().is_none_or(is_cell_break);
    ends_cleanly.then(|| (Size::new(rows, cols), rest.trim_start_matches(is_cell_break)))
}

fn side(text: &str) -> Option<(usize, &str)> {
    let (number, length) = quoted(text).unwrap_or_else(|| {
        let sign = usize::from(text.starts_with(['-', '+']));
        let end = text[sign..].find(|c| !is_digit(c)).map_or(text.len(), |digits| sign + digits);
        (text[..end].to_owned(), end)
    });
    Some((Integer::parse(&number)?.count(), &text[length..]))
}
