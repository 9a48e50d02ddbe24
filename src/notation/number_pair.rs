//! Two numbers at the start of a line: a board's size, or a cell.

use super::integer::{Integer, is_digit};
use super::lines::is_cell_break;
use super::quotes::quoted;

/// Splits a line into the numbers, with space or one of `separators` between, and what follows.
pub fn split<'a>(line: &'a str, separators: &[char]) -> Option<([Integer; 2], &'a str)> {
    let (first, rest) = number(line.trim_start_matches(is_cell_break))?;
    let rest = rest.trim_start();
    let (second, rest) = number(rest.strip_prefix(separators).unwrap_or(rest).trim_start())?;
    let ends_cleanly = rest.chars().next().is_none_or(is_cell_break);
    ends_cleanly.then(|| ([first, second], rest.trim_start_matches(is_cell_break)))
}

fn number(text: &str) -> Option<(Integer, &str)> {
    let (number, length) = quoted(text).unwrap_or_else(|| {
        let sign = usize::from(text.starts_with(['-', '+']));
        let end = text[sign..].find(|c| !is_digit(c)).map_or(text.len(), |digits| sign + digits);
        (text[..end].to_owned(), end)
    });
    Some((Integer::parse(&number)?, &text[length..]))
}
