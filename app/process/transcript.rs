//! The last few lines that passed to or from a bot.

use std::collections::VecDeque;

use crate::terminal::columns::clipped;

const MAX_LINES: usize = 30;
const MAX_LINE_WIDTH: usize = 200;

#[derive(Default)]
pub(super) struct Transcript(VecDeque<(&'static str, String)>);

impl Transcript {
    pub fn push(&mut self, source: &'static str, line: String) {
        if self.0.len() == MAX_LINES {
            self.0.pop_front();
        }
        self.0.push_back((source, line));
    }

    /// Lines such as `referee: fire 1`, with control characters escaped.
    pub fn into_lines(self) -> Vec<String> {
        self.0
            .into_iter()
            .map(|(source, line)| format!("{source:>7}: {}", clipped(&line, MAX_LINE_WIDTH)))
            .collect()
    }
}
