//! Which saved game a command means.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::store::games;
use crate::terminal::output;

/// The `file` that a command was given, or else the latest game that is finished, or is not.
pub fn named_or_latest(file: Option<&Path>, is_finished: bool) -> Result<PathBuf> {
    if let Some(file) = file {
        return Ok(file.to_owned());
    }
    let mut other = "";
    let skipped = |error| {
        output::note(format_args!("skipped {error:#}"));
        other = "other ";
    };
    let found = games::first(&games::list()?, is_finished, skipped);
    let (kind, folder) = (if is_finished { "finished" } else { "unfinished" }, games::folder()?);
    let advice = || {
        format!(
            "there is no {other}{kind} game in {}. Name a saved file, or start one with `battleship play`",
            folder.display()
        )
    };
    Ok(found.with_context(advice)?.0)
}
