//! `battleship advise`.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Result;

use super::flags::{AdviseArgs, usage_error};
use super::play::check_terminal;
use super::position;
use crate::store::logbooks;
use crate::text::adviser::{self, Voice};
use crate::tui::{self, Start};

pub fn run(args: &AdviseArgs) -> Result<()> {
    let by_line = args.text || args.json;
    if args.shots.as_deref() == Some(Path::new("-")) {
        Err(usage_error("--shots needs a file here, since standard input gives the answers"))?;
    }
    check_terminal(by_line)?;
    if !by_line && !args.game.is_given() && args.shots.is_none() {
        return tui::run(Start::AdviserMenu, args.labels.asked);
    }
    let config = args.game.load()?;
    args.game.note_usual_rules();
    // A script must find the same start every time, and must not disturb a person's position.
    let is_kept = !args.json && io::stdin().is_terminal();
    let logbook = match args.shots.as_deref() {
        None if is_kept => logbooks::recall(&config)?,
        shots => position::read(&config, shots)?.0,
    };
    if !by_line {
        return tui::run(Start::Adviser(Box::new(logbook)), args.labels.asked);
    }
    let voice = if args.json { Voice::Json } else { Voice::Words };
    adviser::run(logbook, voice, args.labels.in_text().on(config.size()), is_kept)
}
