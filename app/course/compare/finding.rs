//! One way in which a solution's output differs.

use crate::course::case::Part;
use crate::terminal::columns::clipped;

const MAX_QUOTE_WIDTH: usize = 160;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    WhiteSpace,
    /// The right thing in other words or symbols, or a line of the solution's own.
    Wording,
    /// One cell is wrong, or one of several boards is missing.
    Partial,
    /// Something is missing, or another thing has its place.
    Content,
    /// It has stopped or asks another question, so the rest of the input means nothing to it.
    Fatal,
}

pub struct Finding {
    /// How many lines had been typed.
    pub step: usize,
    pub part: Part,
    pub severity: Severity,
    /// The same for the same mistake, in any case.
    pub key: String,
    /// It follows "After `0, 1`, ".
    pub sentence: String,
    pub details: Vec<String>,
    /// Whether the solution now plays another game, so that later findings may only follow from it.
    pub changes_the_game: bool,
}

impl Finding {
    pub fn new(part: Part, severity: Severity, key: String, sentence: String) -> Self {
        Self {
            step: 0,
            part,
            severity,
            key,
            sentence,
            details: Vec::new(),
            changes_the_game: false,
        }
    }

    /// Shows the first of the lines that differ, with their white space visible.
    pub fn white_space(part: Part, key: String, expected: &[&str], got: &[&str]) -> Option<Self> {
        let line =
            |lines: &[&str], at: usize| lines.get(at).copied().unwrap_or_default().to_owned();
        let at =
            (0..expected.len().max(got.len())).find(|&at| line(expected, at) != line(got, at))?;
        let visible = |lines| {
            let shown = line(lines, at).replace(' ', "·").replace('\n', "↵").replace('\t', "→");
            clipped(&shown, MAX_QUOTE_WIDTH)
        };
        let details =
            vec![format!("expected  {}", visible(expected)), format!("but got   {}", visible(got))];
        let is_blank_line =
            line(expected, at).trim_start_matches('\n') == line(got, at).trim_start_matches('\n');
        let key = if is_blank_line { "blank line".to_owned() } else { key };
        let sentence = "only the white space differs:".to_owned();
        Some(Self { details, ..Self::new(part, Severity::WhiteSpace, key, sentence) })
    }
}

/// A line of output, for a sentence.
pub fn quote(line: &str) -> String {
    match line.trim() {
        "" => "nothing".to_owned(),
        line => format!("*{}*", clipped(line, MAX_QUOTE_WIDTH)),
    }
}

pub fn expected_but_got(expected: &str, got: &str) -> String {
    format!("expected {expected}, but got {got}")
}
