//! Summaries and stats of the saved games. Nothing is cached, so nothing goes stale.

use std::path::PathBuf;

use anyhow::Result;
use battleship::Side;
use battleship::analysis::stats::Stats;
use battleship::analysis::{Finished, GameResult, Highlights, Voyage};
use battleship::room::GameSummary;
use rayon::prelude::*;

use super::{calendar, games};

/// Each save with its summary or its error, most recently played first.
pub fn all() -> Result<Vec<(PathBuf, Result<GameSummary, String>)>> {
    Ok(of(games::list()?))
}

pub(super) fn of(saves: Vec<PathBuf>) -> Vec<(PathBuf, Result<GameSummary, String>)> {
    let with_summary = |path: PathBuf| {
        let summary = games::load(&path).map(|saved| GameSummary::of(&saved));
        (path, summary.map_err(|error| format!("{error:#}")))
    };
    saves.into_par_iter().map(with_summary).collect()
}

pub fn stats() -> Result<Stats> {
    let oldest_first = all()?.into_iter().rev().map(|(_, summary)| Ok(summary?.played));
    Ok(Stats::of(oldest_first, calendar::today()))
}

pub fn highlights(finished: &Finished, side: Side) -> Highlights {
    Highlights::of(finished, side, results().collect())
}

pub fn voyage() -> Voyage {
    Voyage::of(results())
}

fn results() -> impl Iterator<Item = GameResult> {
    all().unwrap_or_default().into_iter().filter_map(|(_, summary)| summary.ok()?.played)
}
