//! `battleship play` and `resume`: from the options to a game in progress.

use std::path::Path;

use anyhow::Result;
use battleship::{BySide, Side};

use crate::cli::{PlayArgs, usage_error};
use crate::session::{Session, Setup};
use crate::tui::{self, Start};
use crate::{dialogue, seeds, storage};

pub fn run(args: &PlayArgs) -> Result<()> {
    let names =
        BySide::from_fn(|side| args.names.get(side as usize).map(|name| name.trim().to_owned()));
    if args.names.len() > 2 || (names[Side::One].is_some() && names[Side::One] == names[Side::Two])
    {
        Err(usage_error("give --name at most twice, with different names"))?;
    }
    let seed = seeds::or_fresh(args.seed);
    let setup =
        Setup { config: args.game.load()?, computer: args.vs, names, seed, first: Side::One };
    let in_text = wants_text(args.text)?;
    open(Session::start(&setup)?.saved_to(args.save.as_deref())?, in_text)
}

pub fn resume(file: Option<&Path>, text: bool) -> Result<()> {
    let path = storage::games::named_or_latest(file, false)?;
    open(Session::resume(&path)?, wants_text(text)?)
}

pub fn menu() -> Result<()> {
    if !tui::is_available() {
        Err(usage_error(
            "the menu needs a terminal. Try `battleship play --text`, or name a CONFIG",
        ))?;
    }
    tui::run(Start::Menu)
}

fn wants_text(text_flag: bool) -> Result<bool> {
    if !text_flag && !tui::is_available() {
        Err(usage_error("the full-screen game needs a terminal. Add --text for plain prompts"))?;
    }
    Ok(text_flag)
}

fn open(session: Session, in_text: bool) -> Result<()> {
    if in_text {
        return dialogue::comfortable(session);
    }

    tui::run(Start::Game(Box::new(session)))
}
