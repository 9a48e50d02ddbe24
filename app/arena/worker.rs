//! Plays one job on one thread, with at most two bots running at a time.

use battleship::Seeds;

use super::bot_stats::MAX_FORFEITS_IN_A_ROW;
use super::contest::Contest;
use super::referee::{self, GameResult};
use super::saved_games::{Ending, MAX_GAMES_PER_ENDING};
use super::schedule::{Batch, Schedule};
use crate::process::RunningBot;

/// What a worker reports to the scheduler.
pub enum WorkerEvent {
    GameOver { pairing: usize, game: u64, outcome: GameResult },
    CannotRun { bot: usize, error: anyhow::Error },
    BatchDone,
}

pub struct Worker<'a> {
    pub contest: &'a Contest,
    pub schedule: &'a Schedule,
    /// Each bot's name, if games are being saved.
    pub names: Option<&'a [String]>,
    /// For each bot, whether it has dropped out.
    pub is_out: Vec<bool>,
    /// Receives each event, and returns whether to go on.
    pub on_event: &'a dyn Fn(&Batch, WorkerEvent) -> bool,
}

impl Worker<'_> {
    /// Stops early, with `None`, if a bot must drop out. The scheduler then reassigns the remaining
    /// batches.
    pub fn play(&self, batches: &[Batch]) -> Option<()> {
        let mut running = Vec::<(usize, Box<dyn RunningBot>)>::new();
        for batch in batches {
            let bots = &self.schedule.pairings[batch.pairing];
            if bots.iter().any(|&bot| self.is_out[bot]) {
                self.send(batch, WorkerEvent::BatchDone)?;
                continue;
            }
            running.retain(|(bot, _)| bots.contains(bot));
            let missing: Vec<usize> =
                bots.iter().copied().filter(|&bot| running.iter().all(|it| it.0 != bot)).collect();
            running.extend(missing.into_iter().map(|bot| (bot, self.contest.instantiate(bot))));
            running.sort_by_key(|&(bot, _)| bot);
            self.play_batch(batch, &mut running)?;
        }
        Some(())
    }

    fn play_batch(&self, batch: &Batch, bots: &mut [(usize, Box<dyn RunningBot>)]) -> Option<()> {
        let Contest { config, targets, seed, .. } = self.contest;
        let (mut forfeits_in_a_row, mut saved_endings) = ([0; 2], Vec::new());
        for game in batch.games.clone() {
            let failure =
                bots.iter_mut().find_map(|(bot, instance)| Some((*bot, instance.launch().err()?)));
            if let Some((bot, error)) = failure {
                return self.send(batch, WorkerEvent::CannotRun { bot, error }).and(None);
            }
            let seeds = Seeds::new(*seed, self.schedule.number(batch.pairing, game));
            let mut outcome = match (targets, &mut *bots) {
                (Some(targets), [(_, bot)]) => referee::solo(config, targets, &mut **bot, seeds),
                (_, [one, two]) => {
                    let names = self
                        .names
                        .map_or(["1", "2"], |names| [one.0, two.0].map(|bot| names[bot].as_str()));
                    referee::duel(config, [&mut *one.1, &mut *two.1], names, seeds, game)
                }
                _ => unreachable!("a lone bot has targets"),
            };

            // Results wait in memory for their turn, so drop the games that cannot be saved.
            let ending = Ending::of(&outcome);
            let is_wanted = self.names.is_some()
                && saved_endings.iter().filter(|&&it| it == ending).count() < MAX_GAMES_PER_ENDING;
            saved_endings.extend(is_wanted.then_some(ending));
            outcome.save.take_if(|_| !is_wanted);
            for (side, result) in outcome.bot_results.iter().enumerate() {
                forfeits_in_a_row[side] =
                    if result.fault.is_some() { forfeits_in_a_row[side] + 1 } else { 0 };
            }
            self.send(batch, WorkerEvent::GameOver { pairing: batch.pairing, game, outcome })?;
            if forfeits_in_a_row.contains(&MAX_FORFEITS_IN_A_ROW) {
                return None;
            }
        }
        self.send(batch, WorkerEvent::BatchDone)
    }

    fn send(&self, batch: &Batch, event: WorkerEvent) -> Option<()> {
        (self.on_event)(batch, event).then_some(())
    }
}
