//! Output as a list of sentences and grids, and which of two such lists go together.

use std::collections::HashSet;

/// Two lines are the same one, differently spelt, from this likeness on.
const MIN_LIKENESS: f64 = 0.6;
/// Above any likeness, which overlooks letter case.
const SCORE_OF_EQUALS: f64 = 1.1;
/// More of a line is not compared for likeness, which takes quadratic time.
const MAX_COMPARED_CHARS: usize = 200;

/// A sentence, or the rows of a grid. Each line has the blank ones before it, and its line end.
pub struct Item<'a> {
    pub lines: Vec<&'a str>,
    pub is_grid: bool,
    /// Without its white space.
    pub squeezed: String,
}

pub fn squeeze(text: &str) -> String {
    text.split_whitespace().collect()
}

/// From 0 to 1, whatever the letter case and white space.
pub fn likeness(one: &str, other: &str) -> f64 {
    let plain =
        |text| String::from_iter(squeeze(text).to_lowercase().chars().take(MAX_COMPARED_CHARS));
    strsim::normalized_levenshtein(&plain(one), &plain(other))
}

impl Item<'_> {
    pub fn text(&self) -> String {
        Vec::from_iter(self.lines.iter().map(|line| line.trim())).join(" ")
    }
}

/// The blank lines at the end belong to the last line.
pub fn lines(text: &str) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), text);
    while !rest.trim_start().is_empty() {
        let blank = rest.len() - rest.trim_start().len();
        let end = rest[blank..].find('\n').map(|at| blank + at + 1);
        let end = end.filter(|&end| !rest[end..].trim_start().is_empty()).unwrap_or(rest.len());
        lines.push(&rest[..end]);
        rest = &rest[end..];
    }
    lines
}

/// A line that runs on into the next of the `expected`, or stops short of one, is cut as they are.
pub fn parse<'a>(text: &'a str, expected: &[Item]) -> Vec<Item<'a>> {
    let sentences = Vec::from_iter(expected.iter().filter(|it| !it.is_grid).map(|it| &it.squeezed));
    let (mut items, mut lines) = (Vec::<Item>::new(), lines(text));
    lines.reverse();
    while let Some(mut line) = lines.pop() {
        if let Some(end) = sentences.iter().find_map(|it| end_of_sentence(line, it)) {
            lines.push(&line[end..]);
            line = &line[..end];
        }
        let (is_grid, squeezed) = (is_row(line), squeeze(line));
        let continues = |last: &&mut Item| match last.is_grid {
            true => is_grid && !is_header(line),
            false => sentences.contains(&&format!("{}{squeezed}", last.squeezed)),
        };
        match items.last_mut().filter(continues) {
            Some(last) => {
                last.lines.push(line);
                last.squeezed += &squeezed;
            }
            None => items.push(Item { lines: vec![line], is_grid, squeezed }),
        }
    }
    items
}

/// Where `sentence` ends, if `line` begins with it and goes on with more than punctuation.
fn end_of_sentence(line: &str, sentence: &str) -> Option<usize> {
    let mut letters = line.char_indices().filter(|(_, c)| !c.is_whitespace());
    sentence.chars().all(|wanted| letters.next().is_some_and(|(_, c)| c == wanted)).then_some(())?;
    letters.next().filter(|(_, c)| c.is_uppercase() || c.is_numeric()).map(|(at, _)| at)
}

/// A grid may run its cells together, but seldom three different letters. A short prompt has no line end, or asks.
fn is_row(line: &str) -> bool {
    let is_word = |run: &str| HashSet::<char>::from_iter(run.chars()).len() >= 3;
    let is_a_question = line.trim_end().ends_with('?') && line.contains(char::is_lowercase);
    line.trim_end_matches(' ').ends_with('\n')
        && !line.trim_end().ends_with([':', '>'])
        && !is_a_question
        && !line.split(|c: char| !c.is_alphabetic()).any(is_word)
}

pub fn is_header(line: &str) -> bool {
    line.chars().all(|c| c.is_ascii_digit() || c.is_whitespace())
}

/// The indices of the items that go together, in order, and as alike as can be.
pub fn align(expected: &[Item], got: &[Item]) -> Vec<(usize, usize)> {
    let score = |one: &Item, other: &Item| match (one.is_grid, other.is_grid) {
        _ if one.squeezed == other.squeezed => SCORE_OF_EQUALS,
        (true, true) => MIN_LIKENESS,
        (false, false) => Some(likeness(&one.squeezed, &other.squeezed))
            .filter(|&it| it >= MIN_LIKENESS)
            .unwrap_or(0.0),
        _ => 0.0,
    };
    // The best total for what is left of both lists.
    let mut best = vec![vec![0.0_f64; got.len() + 1]; expected.len() + 1];
    for (one, other) in
        (0..expected.len()).rev().flat_map(|one| (0..got.len()).rev().map(move |it| (one, it)))
    {
        let paired = best[one + 1][other + 1] + score(&expected[one], &got[other]);
        best[one][other] = paired.max(best[one + 1][other]).max(best[one][other + 1]);
    }
    let (mut pairs, mut one, mut other) = (Vec::new(), 0, 0);
    while one < expected.len() && other < got.len() {
        let score = score(&expected[one], &got[other]);
        if score > 0.0 && best[one][other] == best[one + 1][other + 1] + score {
            pairs.push((one, other));
            (one, other) = (one + 1, other + 1);
        } else if best[one][other] == best[one + 1][other] {
            one += 1;
        } else {
            other += 1;
        }
    }
    pairs
}
