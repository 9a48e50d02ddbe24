//! `battleship arena`.

use anyhow::{Context, Result};
use battleship::layouts::{EvenDraw, Family};

use super::flags::{ArenaArgs, usage_error};
use crate::arena::{self, Contest, MAX_BOTS_THAT_ALL_MEET, Outputs, handed_in};
use crate::client::local::seed_or_fresh;
use crate::submissions;

const MAX_BOTS: usize = 500;
const DEFAULT_GAMES: u64 = 1000;
const DEFAULT_GAMES_PER_PAIRING: u64 = 100;
const DEFAULT_GAMES_PER_SAMPLED_PAIRING: u64 = 30;

pub fn run(args: ArenaArgs) -> Result<()> {
    let entries = args.folder.as_deref().map(|it| submissions::list(it, true)).transpose()?;
    let count = args.bots.len() + entries.as_ref().map_or(0, Vec::len);
    match count {
        1 if args.save.is_some() => {
            Err(usage_error("--save keeps games between bots. Give a second --bot"))?
        }
        1 | 2 if args.html.is_some() || args.csv.is_some() => {
            Err(usage_error("--html and --csv are for a tournament. Give three bots or more"))?
        }
        _ if count > MAX_BOTS => {
            Err(usage_error(format!("a tournament takes at most {MAX_BOTS} bots, not {count}")))?
        }
        _ => {}
    }
    let config = args.game.load_with_bot_hint(&args.bots)?;
    let targets = match (count, args.layouts) {
        (1, family) => Some(EvenDraw::new(&config, family.unwrap_or(Family::Uniform)).context(
            "layouts of this kind cannot be drawn evenly for this config: there are none, or too \
             few. Try a roomier board, or a duel of two bots",
        )?),
        (_, None) => None,
        (_, Some(_)) => {
            Err(usage_error("--layouts is for one bot; in a duel each places its own"))?
        }
    };
    let ArenaArgs { mut bots, games, seed, move_time, json, html, csv, save, no_sandbox, .. } =
        args;
    let mut unpacked = entries.map(|it| handed_in::unpack(it, !no_sandbox)).transpose()?;
    unpacked.iter_mut().for_each(|(handed_in, _)| bots.append(handed_in));
    let games = games.unwrap_or(match count {
        ..=2 => DEFAULT_GAMES,
        3..=MAX_BOTS_THAT_ALL_MEET => DEFAULT_GAMES_PER_PAIRING,
        _ => DEFAULT_GAMES_PER_SAMPLED_PAIRING,
    });
    let contest = Contest { config, bots, targets, games, seed: seed_or_fresh(seed), move_time };
    let result = arena::run(&contest, &Outputs { is_json: json, page: html, csv, games: save });
    // Ending by a signal would leave the unpacked bots on the disk.
    drop(unpacked);
    arena::exit_if_interrupted();
    result
}
