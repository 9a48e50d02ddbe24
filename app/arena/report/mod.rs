//! The arena's results, for people and for programs.

mod csv;
mod html;
mod standings;
mod summary;
mod text;
mod wording;

use anyhow::Result;

use super::contest::{Contest, Outputs};
use super::results::ArenaResults;
use crate::report_files;
use crate::terminal::output;
use standings::Standings;

pub fn print(contest: &Contest, results: &ArenaResults, outputs: &Outputs) -> Result<()> {
    if !contest.is_a_tournament() {
        return summary::print(contest, &results.stats, outputs.is_json);
    }
    let standings = Standings::new(contest, results);
    let written = report_files::write(outputs.page.as_deref(), || html::page(&standings))
        .and(report_files::write(outputs.csv.as_deref(), || csv::table(&standings)));
    let printed = if outputs.is_json {
        output::print_json(&standings)
    } else {
        output::print_lines(&text::lines(&standings))
    };
    written.and(printed)
}
