//! `battleship arena`.

use anyhow::{Context, Result};
use battleship::layouts::{EvenDraw, Family};

use super::flags::{ArenaArgs, usage_error};
use crate::arena::{self, Contest, Outputs};
use crate::client::local::seed_or_fresh;

const MAX_BOTS: usize = 64;
const DEFAULT_GAMES: u64 = 1000;
const DEFAULT_GAMES_PER_PAIRING: u64 = 100;

pub fn run(args: ArenaArgs) -> Result<()> {
    match args.bots.len() {
        1 if args.save.is_some() => {
            Err(usage_error("--save keeps games between bots. Give a second --bot"))?
        }
        1 | 2 if args.html.is_some() => {
            Err(usage_error("--html is for a tournament. Give --bot three times or more"))?
        }
        bots if bots > MAX_BOTS => {
            Err(usage_error(format!("a tournament takes at most {MAX_BOTS} bots, not {bots}")))?
        }
        _ => {}
    }
    let config = args.game.load_with_bot_hint(&args.bots)?;
    let targets = match (args.bots.len(), args.layouts) {
        (1, family) => Some(EvenDraw::new(&config, family.unwrap_or(Family::Uniform)).context(
            "layouts of this kind cannot be drawn evenly for this config: there are none, or too \
             few. Try a roomier board, or a duel of two bots",
        )?),
        (_, None) => None,
        (_, Some(_)) => {
            Err(usage_error("--layouts is for one bot; in a duel each places its own"))?
        }
    };
    let ArenaArgs { bots, games, seed, move_time, json, html, save, .. } = args;
    let games =
        games.unwrap_or(if bots.len() > 2 { DEFAULT_GAMES_PER_PAIRING } else { DEFAULT_GAMES });
    let contest = Contest { config, bots, targets, games, seed: seed_or_fresh(seed), move_time };
    arena::run(&contest, &Outputs { is_json: json, page: html, games: save })
}
