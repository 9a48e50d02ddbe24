//! Which saved game a command means.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::store::games::{self, GameFilter};
use crate::terminal::output;

/// The `file` that a command was given, or else the latest game of the kind.
pub fn named_or_latest(file: Option<&Path>, filter: GameFilter) -> Result<PathBuf> {
    if let Some(file) = file {
        return Ok(file.to_owned());
    }
    let mut other = "";
    let skipped = |error| {
        output::note(format_args!("skipped {error:#}"));
        other = "other ";
    };
    let found = games::first(&games::list()?, filter, skipped);
    let kind = match filter {
        GameFilter::Finished => "finished game",
        GameFilter::Unfinished => "unfinished game",
        GameFilter::UnfinishedAgainstABot => "unfinished game against a bot of your own",
    };
    let folder = games::folder()?;
    let Some((path, _)) = found else {
        bail!(
            "there is no {other}{kind} in {}. Name a saved file, or start one with `battleship play`",
            folder.display()
        )
    };
    Ok(path)
}
