//! `battleship arena`: plays many games in parallel, and reports the results.

mod bot_stats;
mod contest;
mod interruption;
mod online_bot;
mod preflight;
pub mod protocol_bot;
mod rating;
mod referee;
mod report;
mod results;
mod saved_games;
mod schedule;
mod scheduler;
mod worker;

use anyhow::Result;

pub use contest::{Contest, Outputs};
pub use online_bot::OnlineBot;
use results::ArenaResults;
use saved_games::GameSaver;

use crate::terminal::output;

/// Prints the results so far even after an error or a signal.
pub fn run(contest: &Contest, outputs: &Outputs) -> Result<()> {
    interruption::listen()?;
    outputs.page.as_deref().map_or(Ok(()), report::check_page)?;
    let saver = outputs.games.as_deref().map(GameSaver::open).transpose()?;
    let mut results = ArenaResults::new(contest, saver);
    scheduler::play_all(contest, &mut results);
    let result = report::print(contest, &results, outputs).and(results.into_result());
    if let Some(error) = result.as_ref().err().filter(|_| interruption::is_requested()) {
        output::print_stderr(format_args!("error: {error:#}"));
    }
    interruption::exit_if_requested();
    result
}
