//! Cells as people say them: `B7`, with a letter for the row and columns from 1, or `1, 6`.

use unicode_normalization::UnicodeNormalization;

use crate::{Cell, Size};

use super::integer::{Integer, is_digit};
use super::lines::is_cell_break;
use super::quotes::quoted;
use super::{excerpt, number_pair};

const LETTERS: usize = 26;

/// How rows and columns are shown to a person. Either spelling is read, whichever is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Labels {
    /// Rows from A, and columns from 1.
    Letters,
    /// Rows and columns from 0.
    Numbers,
}

impl Labels {
    pub fn other(self) -> Self {
        match self {
            Self::Letters => Self::Numbers,
            Self::Numbers => Self::Letters,
        }
    }

    /// The labels that a board gets: numbers, if it has more rows than there are letters.
    pub fn on(self, size: Size) -> Self {
        if size.rows <= LETTERS { self } else { Self::Numbers }
    }

    /// Such as `B7` or `1, 6`.
    pub fn cell(self, cell: Cell) -> String {
        match self.letter(cell.row) {
            Some(letter) => format!("{letter}{}", self.col(cell.col)),
            None => format!("{}, {}", cell.row, cell.col),
        }
    }

    pub fn row(self, row: usize) -> String {
        self.letter(row).map_or_else(|| row.to_string(), String::from)
    }

    /// Reads a row. A letter always works. A number works only under `Numbers`, since under
    /// `Letters` it means a column.
    pub fn row_named(self, text: &str) -> Option<usize> {
        match row_letter(text) {
            Some((row, "")) => Some(row),
            _ => text.parse().ok().filter(|_| self == Self::Numbers),
        }
    }

    pub fn col(self, col: usize) -> String {
        col.saturating_add(usize::from(self == Self::Letters)).to_string()
    }

    /// Such as `A1 to J10`.
    pub fn span(self, size: Size) -> String {
        let last = Cell::new(size.rows.saturating_sub(1), size.cols.saturating_sub(1));
        format!("{} to {}", self.cell(Cell::new(0, 0)), self.cell(last))
    }

    fn letter(self, row: usize) -> Option<char> {
        ('A'..='Z').nth(row).filter(|_| self == Self::Letters)
    }
}

/// The cell that starts a line, and what follows it. The cell need not lie on any board.
pub fn split(text: &str) -> Option<(Cell, &str)> {
    if let Some(([row, col], rest)) = number_pair::split(text, &[',', ';', '，', '；']) {
        return Some((Cell::new(row.index(), col.index()), rest));
    }
    let text = text.trim_start_matches(is_cell_break);
    let in_quotes = || quoted(text).and_then(|(inside, end)| Some((parse(&inside)?, &text[end..])));
    let (cell, rest) = letter_first(text).or_else(|| letter_last(text)).or_else(in_quotes)?;
    let ends_cleanly = rest.chars().next().is_none_or(is_cell_break);
    ends_cleanly.then(|| (cell, rest.trim_start_matches(is_cell_break)))
}

/// A line that holds a cell and nothing else.
pub fn parse(text: &str) -> Option<Cell> {
    split(text).and_then(|(cell, rest)| rest.is_empty().then_some(cell))
}

/// Why `typed` is no cell, as a sentence.
pub fn refusal(typed: &str, labels: Labels, size: Size) -> String {
    let cure = match typed.chars().find(|&c| c.is_alphabetic() && !narrowed(c).is_ascii()) {
        // It may look just like a Latin one.
        Some(letter) => {
            format!("{letter} is not a letter from A to Z, so switch the keyboard's layout.")
        }
        None if labels.on(size) == Labels::Letters => {
            format!("Type a row's letter and a column's number, from {}.", labels.span(size))
        }
        None => format!("Type a row and a column, from {}.", Labels::Numbers.span(size)),
    };
    format!("\"{}\" is not a cell. {cure}", excerpt(typed))
}

/// The ASCII character for a full-width one, as East Asian input methods type them.
pub fn narrowed(character: char) -> char {
    match character {
        '！'..='～' | '\u{3000}' => character.nfkc().next().unwrap_or(character),
        _ => character,
    }
}

fn letter_first(text: &str) -> Option<(Cell, &str)> {
    let (row, rest) = row_letter(text)?;
    let (col, rest) = column_number(after_separator(rest))?;
    Some((Cell::new(row, col), rest))
}

fn letter_last(text: &str) -> Option<(Cell, &str)> {
    let (col, rest) = column_number(text)?;
    let (row, rest) = row_letter(after_separator(rest))?;
    Some((Cell::new(row, col), rest))
}

fn after_separator(text: &str) -> &str {
    let text = text.trim_start();
    text.strip_prefix(|c| matches!(narrowed(c), '-' | ',' | ';')).unwrap_or(text).trim_start()
}

fn row_letter(text: &str) -> Option<(usize, &str)> {
    let mut chars = text.chars();
    let letter = narrowed(chars.next()?).to_ascii_uppercase();
    Some((('A'..='Z').position(|row| row == letter)?, chars.as_str()))
}

fn column_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.find(|c| !is_digit(c)).unwrap_or(text.len()));
    Some((Integer::parse(digits)?.count().checked_sub(1)?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_names_the_same_cell() {
        let spellings =
            "B7|b7|B 7|B-7| b - 07 |B,7|b; 7|7b|7B|7 b|7,B|1 6|1,6|1; 6|Ｂ７|ｂ，７|１，６";
        for text in spellings.split('|') {
            assert_eq!(parse(text), Some(Cell::new(1, 6)), "{text}");
            let line = format!("{text}, hit Tug");
            assert_eq!(split(&line), Some((Cell::new(1, 6), "hit Tug")), "{text}");
        }
    }

    #[test]
    fn what_only_looks_like_a_cell_is_not_read() {
        for text in
            ["", "B", "7", "4 hit", "7 miss", "7miss", "B0", "0b", "A1x", "AA1", "B--7", "é1"]
        {
            assert_eq!(split(text), None, "{text}");
        }
        assert_eq!(parse("B7 hit"), None);
        let cyrillic = refusal("В7", Labels::Letters, Size::new(9, 9));
        assert!(cyrillic.contains("В is not a letter from A to Z"), "{cyrillic}");
    }

    #[test]
    fn what_is_spelled_reads_back() {
        for labels in [Labels::Letters, Labels::Numbers] {
            for cell in Size::new(28, 12).cells() {
                assert_eq!(parse(&labels.cell(cell)), Some(cell));
            }
        }
    }

    #[test]
    fn letters_run_out_after_26_rows() {
        let span = |size| Labels::Letters.on(size).span(size);
        assert_eq!(span(Size::new(26, 100)), "A1 to Z100");
        assert_eq!(span(Size::new(27, 3)), "0, 0 to 26, 2");
    }
}
