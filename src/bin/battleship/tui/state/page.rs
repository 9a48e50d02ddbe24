//! The stats, as a page of text to scroll.

use super::{Command, Job, Reply, Request};
use crate::stats::Stats;

pub struct Page {
    pub lines: Vec<String>,
    pub scrolled: usize,
}

impl Page {
    pub fn of_stats(jobs: &mut Vec<Job>) -> Self {
        jobs.push(Box::new(|| {
            Reply::Stats(Stats::gather().map_or_else(
                |error| vec![format!("{error:#}")],
                |stats| {
                    stats
                        .lines()
                        .into_iter()
                        .chain(stats.skipped.iter().map(|cause| format!("Skipped {cause}")))
                        .collect()
                },
            ))
        }));
        Self { lines: vec!["Reading the saved games…".to_owned()], scrolled: 0 }
    }

    pub fn obey(&mut self, command: Command) -> Option<Request> {
        match command {
            Command::Move(down, _) => {
                self.scrolled = self.scrolled.saturating_add_signed(down).min(self.lines.len() - 1)
            }
            Command::Back | Command::Confirm => return Some(Request::Back),
            _ => {}
        }
        None
    }
}
