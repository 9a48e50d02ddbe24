//! `battleship review`: why a game was won or lost.

pub mod analysis;
pub mod report;

use std::path::Path;

use anyhow::{Context, Result};

use crate::output;
use crate::session::Session;
use crate::storage::games;
use crate::tui::{self, Start};
use analysis::Finished;

pub fn run(file: Option<&Path>, text: bool, json: bool) -> Result<()> {
    let path = games::named_or_latest(file, true)?;
    let finished = Finished::of(&Session::load(&path)?).with_context(|| {
        format!("{0} is unfinished, and a review would show the fleets. Finish it with `battleship resume {0}`", path.display())
    })?;
    if !text && !json && tui::is_available() {
        return tui::run(Start::Review(Box::new(finished)));
    }
    let progress = output::progress_bar(finished.game.moves().len() as u64, "moves");
    let analysis = finished.analyse(|| {
        progress.inc(1);
        true
    });
    progress.finish_and_clear();
    let analysis = analysis.context("the review was interrupted")?;
    if json {
        output::print_json(&report::json(&finished, &analysis))
    } else {
        output::print_lines(&report::text(&finished, &analysis))
    }
}
