//! `battleship arena`: many games on every core, and what they show.

mod contestant;
mod process;
mod program;
mod referee;
mod report;
mod tally;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, ensure};
use battleship::Config;
use battleship::layouts::{EvenDraw, Family};
use indicatif::ProgressBar;

use crate::cli::{ArenaArgs, usage_error};
use crate::seeds::{self, Seeds};
use crate::{output, words};
use contestant::Contestant;
pub use contestant::Entrant;
use referee::Performance;
use tally::Tally;

const MOST_FORFEITS_IN_A_ROW: u64 = 10;

struct Arena<'a> {
    args: &'a ArenaArgs,
    config: &'a Config,
    /// What a lone bot shoots at.
    targets: Option<EvenDraw>,
    seed: u64,
    next_game: AtomicU64,
    tallies: Mutex<Vec<Tally>>,
    progress: ProgressBar,
}

pub fn run(config: &Config, args: &ArenaArgs) -> Result<()> {
    let targets = match (args.bots.len(), args.layouts) {
        (1, family) => Some(EvenDraw::new(config, family.unwrap_or(Family::Uniform)).context(
            "layouts of this kind cannot be drawn evenly for this config: there are none, or too \
             few. Try a roomier board, or a duel of two bots",
        )?),
        (2, None) => None,
        (2, Some(_)) => {
            Err(usage_error("--layouts is for one bot; in a duel each places its own"))?
        }
        _ => Err(usage_error("give --bot once, or twice for a duel"))?,
    };
    if args.bots.iter().any(Entrant::is_a_program) {
        process::end_all_on_signal()?;
    }
    let arena = Arena {
        args,
        config,
        targets,
        seed: seeds::or_fresh(args.seed),
        next_game: AtomicU64::new(0),
        tallies: Mutex::new(vec![Tally::default(); args.bots.len()]),
        progress: output::progress_bar(args.games, "games"),
    };
    let workers = rayon::broadcast(|_| arena.work().inspect_err(|_| arena.stop()));
    arena.progress.finish_and_clear();
    workers.into_iter().collect::<Result<()>>()?;
    report::print(args, arena.seed, &arena.tallies.lock().expect("no worker panics"))
}

impl Arena<'_> {
    /// Plays games until none are left. A game depends on its number, not on who plays it.
    fn work(&self) -> Result<()> {
        let mut bots: Vec<Box<dyn Contestant>> =
            self.args.bots.iter().map(|entrant| entrant.contestant(self.args.move_time)).collect();
        loop {
            let game = self.next_game.fetch_add(1, Ordering::Relaxed);
            if game >= self.args.games {
                return Ok(());
            }
            bots.iter_mut().try_for_each(|bot| bot.launch())?;
            let seeds = Seeds::new(self.seed, game);
            let performances = match &self.targets {
                Some(targets) => referee::solo(self.config, targets, &mut *bots[0], seeds),
                None => referee::duel(self.config, &mut bots, seeds, game),
            };
            self.record(game, &performances)?;
        }
    }

    fn record(&self, game: u64, performances: &[Performance]) -> Result<()> {
        self.progress.inc(1);
        let mut tallies = self.tallies.lock().expect("no worker panics");
        for ((tally, performance), bot) in tallies.iter_mut().zip(performances).zip(&self.args.bots)
        {
            tally.add(performance);
            if let Some(cause) = &performance.forfeit {
                let message = format!("{} forfeits game {}: {cause}", bot.name, game + 1);
                self.progress.suspend(|| output::tell(message));
            }
            let forfeits = words::count(tally.forfeits_in_a_row, "game");
            ensure!(
                tally.forfeits_in_a_row < MOST_FORFEITS_IN_A_ROW,
                "{} forfeited {forfeits} in a row. Mend the cause given above; a slow bot needs a \
                 longer --move-time",
                bot.name
            );
        }
        Ok(())
    }

    fn stop(&self) {
        self.next_game.store(self.args.games, Ordering::Relaxed);
    }
}
