//! The last few lines that passed to or from a bot.

use std::collections::VecDeque;

use crate::terminal::columns::clipped;

const MOST_LINES: usize = 30;
const WIDEST_LINE: usize = 200;

#[derive(Default)]
pub(super) struct Transcript(VecDeque<(&'static str, String)>);

impl Transcript {
    pub fn note(&mut self, speaker: &'static str, line: String) {
        if self.0.len() == MOST_LINES {
            self.0.pop_front();
        }
        self.0.push_back((speaker, line));
    }

    /// Lines such as `referee: fire 1`, with control characters escaped.
    pub fn into_lines(self) -> Vec<String> {
        self.0
            .into_iter()
            .map(|(speaker, line)| format!("{speaker:>7}: {}", clipped(&line, WIDEST_LINE)))
            .collect()
    }
}
