//! The saved games in the state folder.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::durable;
use crate::session::Session;

pub fn folder() -> Result<PathBuf> {
    Ok(super::folder()?.join("games"))
}

pub(super) fn new_path(started: u64) -> Result<PathBuf> {
    let folder = folder()?;
    durable::create_private_folder(&folder)
        .with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder.join(format!("{started}-{:08x}.json", rand::random::<u32>())))
}

/// The last played first.
pub fn list() -> Result<Vec<PathBuf>> {
    let folder = folder()?;
    let entries = match folder.read_dir() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    let saves = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|end| end == "json"));
    let dated = |path: PathBuf| {
        Some((path.metadata().ok().filter(|file| file.is_file())?.modified().ok()?, path))
    };
    let mut saves: Vec<_> = saves.filter_map(dated).collect();
    saves.sort_unstable();
    Ok(saves.into_iter().rev().map(|(_, path)| path).collect())
}

/// The first of `saves` that is finished, or is not, as asked. Bad files are told to `skipped`.
pub fn first(
    saves: &[PathBuf],
    is_finished: bool,
    mut skipped: impl FnMut(anyhow::Error),
) -> Option<(PathBuf, Session)> {
    saves.iter().find_map(|path| {
        let session = Session::load(path).map_err(&mut skipped).ok()?;
        (session.winner().is_some() == is_finished).then(|| (path.clone(), session))
    })
}

/// The `file` that a command was given, or else the latest game that is finished, or is not.
pub fn named_or_latest(file: Option<&Path>, is_finished: bool) -> Result<PathBuf> {
    if let Some(file) = file {
        return Ok(file.to_owned());
    }
    let found = first(&list()?, is_finished, |error| {
        crate::output::note(format_args!("skipped {error:#}"))
    });
    let (kind, folder) = (if is_finished { "finished" } else { "unfinished" }, folder()?);
    let advice = || {
        format!(
            "there is no {kind} game in {}. Name a saved file, or start one with `battleship play`",
            folder.display()
        )
    };
    Ok(found.with_context(advice)?.0)
}
