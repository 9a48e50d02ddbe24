//! `battleship arena`: plays many games in parallel, and reports the results.

mod bot_stats;
mod contest;
pub mod handed_in;
mod interruption;
mod online_bot;
mod pairings;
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
pub use interruption::exit_if_requested as exit_if_interrupted;
pub use online_bot::OnlineBot;
pub use pairings::MAX_BOTS_THAT_ALL_MEET;
use results::ArenaResults;
use saved_games::GameSaver;

use crate::report_files;
use crate::terminal::output;

/// Prints the results so far even after an error or a signal.
pub fn run(contest: &Contest, outputs: &Outputs) -> Result<()> {
    interruption::listen()?;
    report_files::check(outputs.page.as_deref(), "html")?;
    report_files::check(outputs.csv.as_deref(), "csv")?;
    let saver = outputs.games.as_deref().map(GameSaver::open).transpose()?;
    let mut results = ArenaResults::new(contest, saver);
    scheduler::play_all(contest, &mut results);
    let result = report::print(contest, &results, outputs).and(results.into_result());
    if let Some(error) = result.as_ref().err().filter(|_| interruption::is_requested()) {
        output::print_stderr(format_args!("error: {error:#}"));
    }
    result
}
