//! `battleship stats`.

use anyhow::Result;

use crate::reports;
use crate::store::records;
use crate::terminal::output;

pub fn run(json: bool) -> Result<()> {
    let stats = records::stats()?;
    stats.skipped.iter().for_each(|cause| output::note(format_args!("skipped {cause}")));
    if json {
        output::print_json(&stats)
    } else {
        output::print_lines(&reports::stats::lines(&stats, false))
    }
}
