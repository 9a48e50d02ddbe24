//! `battleship odds`.

use std::io::{self, Write};
use std::path::Path;

use anstream::AutoStream;
use anyhow::{Result, anyhow};
use battleship::notation::cell::Labels;
use battleship::notation::{Remark, shots};
use battleship::odds::{Odds, OddsError};
use battleship::{Config, View};

use crate::reports::odds::heat_map;
use crate::store::file;
use crate::terminal::output;

const LARGEST_SHOTS_FILE: u64 = 32 * file::MEBIBYTE;

pub fn run(config: &Config, shots: Option<&Path>, json: bool, labels: Labels) -> Result<()> {
    let (view, odds) = match shots {
        Some(path) => {
            let name = if path == Path::new("-") {
                "standard input".into()
            } else {
                path.to_string_lossy()
            };
            after_shots(config, path, &name).map_err(|refusal| anyhow!(refusal.about(name)))?
        }
        None => {
            let view = View::new(config);
            let odds =
                solve(&view).map_err(|_| anyhow!("the fleet has no layout. Enlarge the board."))?;
            (view, odds)
        }
    };
    if json {
        return output::print_json(&odds);
    }
    Ok(AutoStream::auto(io::stdout().lock())
        .write_all(heat_map(&view, &odds, labels).as_bytes())?)
}

/// Before any shot, a fleet too tight to sample is not the user's mistake.
fn solve(view: &View) -> Result<Odds, OddsError> {
    match Odds::new(view) {
        Err(OddsError::NoneFound) if view.shots().is_empty() => {
            output::note("sampling found no layout of this tight fleet, so the estimate is rough.");
            Ok(Odds::in_game(view))
        }
        solved => solved,
    }
}

fn after_shots(config: &Config, path: &Path, name: &str) -> Result<(View, Odds), Remark> {
    let bytes = if path == Path::new("-") {
        file::read_all(io::stdin(), LARGEST_SHOTS_FILE)
    } else {
        file::read(path, LARGEST_SHOTS_FILE)
    };
    let mut notes = Vec::new();
    let (view, lines) = shots::read(&bytes?, config, &mut notes)?;
    notes.iter().for_each(|note| output::note(note.about(name)));
    let error = match solve(&view) {
        Ok(odds) => return Ok((view, odds)),
        Err(error) => error,
    };
    let message = format!("{error} up to this line. Check this shot and those before it.");
    Err(Remark { line: lines.get(Odds::first_bad_shot(&view)).copied(), message })
}
