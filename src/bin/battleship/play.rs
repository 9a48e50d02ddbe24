//! `battleship play`: from the options to a game in progress.

use anyhow::Result;
use battleship::{BySide, Side};

use crate::cli::{PlayArgs, usage_error};
use crate::session::{Session, Setup};
use crate::{dialogue, seeds};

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
    dialogue::comfortable(Session::start(&setup)?)
}
