//! The arena's results, for people and for programs.

mod figures;
mod page;
mod standings;
mod table;
mod wording;

use anyhow::Result;

use super::contest::{Contest, Outputs};
use super::scorebook::Scorebook;
use crate::terminal::output;
pub use page::check as check_page;
use standings::Standings;

pub fn print(contest: &Contest, scorebook: &Scorebook, outputs: &Outputs) -> Result<()> {
    if !contest.is_a_tournament() {
        return figures::print(contest, &scorebook.tallies, outputs.is_json);
    }
    let standings = Standings::new(contest, scorebook);
    let written = outputs.page.as_deref().map_or(Ok(()), |path| page::write(path, &standings));
    let printed = if outputs.is_json {
        output::print_json(&standings)
    } else {
        output::print_lines(&table::lines(&standings))
    };
    written.and(printed)
}
