//! `battleship arena`.

use anyhow::{Context, Result};
use battleship::layouts::{EvenDraw, Family};

use super::flags::{ArenaArgs, usage_error};
use crate::arena::{self, Contest};
use crate::link::local::seed_or_fresh;

pub fn run(args: ArenaArgs) -> Result<()> {
    let config = args.game.load()?;
    let targets = match (args.bots.len(), args.layouts) {
        (1, family) => Some(EvenDraw::new(&config, family.unwrap_or(Family::Uniform)).context(
            "layouts of this kind cannot be drawn evenly for this config: there are none, or too \
             few. Try a roomier board, or a duel of two bots",
        )?),
        (2, None) => None,
        (2, Some(_)) => {
            Err(usage_error("--layouts is for one bot; in a duel each places its own"))?
        }
        _ => Err(usage_error("give --bot once, or twice for a duel"))?,
    };
    let ArenaArgs { bots, games, seed, move_time, json, .. } = args;
    let contest = Contest { config, bots, targets, games, seed: seed_or_fresh(seed), move_time };
    arena::report::print(&contest, &arena::run(&contest)?, json)
}
