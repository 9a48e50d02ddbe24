//! `battleship arena`: plays many games in parallel, and reports the results.

mod album;
mod contest;
mod interruption;
mod online_bot;
mod rating;
mod referee;
mod report;
mod roll_call;
mod schedule;
mod scorebook;
mod sitting;
pub mod speaker;
mod steward;
mod tally;

use anyhow::Result;

use album::Album;
pub use contest::{Contest, Outputs};
pub use online_bot::OnlineBot;
use scorebook::Scorebook;

use crate::terminal::output;

/// Prints the results so far even after an error or a signal.
pub fn run(contest: &Contest, outputs: &Outputs) -> Result<()> {
    interruption::listen()?;
    outputs.page.as_deref().map_or(Ok(()), report::check_page)?;
    let album = outputs.games.as_deref().map(Album::open).transpose()?;
    let mut scorebook = Scorebook::new(contest, album);
    steward::play_all(contest, &mut scorebook);
    let result = report::print(contest, &scorebook, outputs).and(scorebook.into_result());
    if let Some(error) = result.as_ref().err().filter(|_| interruption::is_asked()) {
        output::tell(format_args!("error: {error:#}"));
    }
    interruption::end_if_asked();
    result
}
