//! `battleship arena`: many games on every core, and what they show.

mod contest;
mod contestant;
mod entrant;
mod process;
mod program;
mod referee;
pub mod report;
pub mod speaker;
mod stand_in;
mod tally;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, ensure};
use battleship::Seeds;
use battleship::notation::words;
use indicatif::ProgressBar;

use crate::terminal::output;
pub use contest::Contest;
use contestant::Contestant;
pub use entrant::Entrant;
use referee::Performance;
pub use stand_in::StandIn;
use tally::Tally;

const MOST_FORFEITS_IN_A_ROW: u64 = 10;

struct Arena<'a> {
    contest: &'a Contest,
    next_game: AtomicU64,
    tallies: Mutex<Vec<Tally>>,
    progress: ProgressBar,
}

/// Returns a tally for each bot.
pub fn run(contest: &Contest) -> Result<Vec<Tally>> {
    if contest.bots.iter().any(Entrant::is_a_program) {
        process::end_all_on_signal()?;
    }
    let arena = Arena {
        contest,
        next_game: AtomicU64::new(0),
        tallies: Mutex::new(vec![Tally::default(); contest.bots.len()]),
        progress: output::progress_bar(contest.games, "games"),
    };
    let workers = rayon::broadcast(|_| arena.work().inspect_err(|_| arena.stop()));
    arena.progress.finish_and_clear();
    workers.into_iter().collect::<Result<()>>()?;
    Ok(arena.tallies.into_inner().expect("no worker panics"))
}

impl Arena<'_> {
    /// Plays games until none are left. A game depends on its number, not on who plays it.
    fn work(&self) -> Result<()> {
        let mut bots: Vec<Box<dyn Contestant>> = self
            .contest
            .bots
            .iter()
            .map(|entrant| entrant.contestant(self.contest.move_time))
            .collect();
        loop {
            let game = self.next_game.fetch_add(1, Ordering::Relaxed);
            if game >= self.contest.games {
                return Ok(());
            }
            bots.iter_mut().try_for_each(|bot| bot.launch())?;
            let seeds = Seeds::new(self.contest.seed, game);
            let performances = match &self.contest.targets {
                Some(targets) => referee::solo(&self.contest.config, targets, &mut *bots[0], seeds),
                None => referee::duel(&self.contest.config, &mut bots, seeds, game),
            };
            self.record(game, &performances)?;
        }
    }

    fn record(&self, game: u64, performances: &[Performance]) -> Result<()> {
        self.progress.inc(1);
        let mut tallies = self.tallies.lock().expect("no worker panics");
        for ((tally, performance), bot) in
            tallies.iter_mut().zip(performances).zip(&self.contest.bots)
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
        self.next_game.store(self.contest.games, Ordering::Relaxed);
    }
}
