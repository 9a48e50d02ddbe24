//! What all the saved games add up to. It is worked out afresh each time, so it cannot go stale.

use std::path::PathBuf;

use anyhow::Result;
use battleship::Side;
use battleship::analysis::stats::Stats;
use battleship::analysis::{Finished, Honours};
use battleship::room::Digest;
use rayon::prelude::*;

use super::{calendar, games};

/// The last played first, each with its digest or with why it has none.
pub fn digests() -> Result<Vec<(PathBuf, Result<Digest, String>)>> {
    let with_digest = |path: PathBuf| {
        let digest = games::load(&path).map(|saved| Digest::of(&saved));
        (path, digest.map_err(|error| format!("{error:#}")))
    };
    Ok(games::list()?.into_par_iter().map(with_digest).collect())
}

pub fn stats() -> Result<Stats> {
    let oldest_first = digests()?.into_iter().rev().map(|(_, digest)| Ok(digest?.played));
    Ok(Stats::of(oldest_first, calendar::today()))
}

pub fn honours(finished: &Finished, side: Side) -> Honours {
    let stored =
        digests().unwrap_or_default().into_iter().filter_map(|(_, digest)| digest.ok()?.played);
    Honours::of(finished, side, stored.collect())
}
