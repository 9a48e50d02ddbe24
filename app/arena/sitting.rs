//! Plays one job on one thread, with at most two bots running at a time.

use battleship::Seeds;

use super::album::{GAMES_OF_A_KIND, Upshot};
use super::contest::Contest;
use super::referee::{self, Playthrough};
use super::schedule::{Bout, Schedule};
use super::tally::MOST_FORFEITS_IN_A_ROW;
use crate::process::RunningBot;

/// What a worker reports to the scheduler.
pub enum Happening {
    GameResult { pairing: usize, game: u64, outcome: Playthrough },
    CannotRun { bot: usize, error: anyhow::Error },
    BoutOver,
}

pub struct Sitting<'a> {
    pub contest: &'a Contest,
    pub schedule: &'a Schedule,
    /// Each bot's name, if games are being saved.
    pub names: Option<&'a [String]>,
    /// For each bot, whether it has dropped out.
    pub is_out: Vec<bool>,
    /// Receives each event, and returns whether to go on.
    pub report: &'a dyn Fn(&Bout, Happening) -> bool,
}

impl Sitting<'_> {
    /// Stops early, with `None`, if a bot must drop out. The scheduler then reassigns the remaining
    /// batches.
    pub fn play(&self, bouts: &[Bout]) -> Option<()> {
        let mut alive = Vec::<(usize, Box<dyn RunningBot>)>::new();
        for bout in bouts {
            let bots = &self.schedule.pairings[bout.pairing];
            if bots.iter().any(|&bot| self.is_out[bot]) {
                self.tell(bout, Happening::BoutOver)?;
                continue;
            }
            alive.retain(|(bot, _)| bots.contains(bot));
            let newcomers: Vec<usize> =
                bots.iter().copied().filter(|&bot| alive.iter().all(|it| it.0 != bot)).collect();
            alive.extend(newcomers.into_iter().map(|bot| (bot, self.contest.contestant(bot))));
            alive.sort_by_key(|&(bot, _)| bot);
            self.play_bout(bout, &mut alive)?;
        }
        Some(())
    }

    fn play_bout(&self, bout: &Bout, bots: &mut [(usize, Box<dyn RunningBot>)]) -> Option<()> {
        let Contest { config, targets, seed, .. } = self.contest;
        let (mut forfeits_in_a_row, mut kept) = ([0; 2], Vec::new());
        for game in bout.games.clone() {
            let failure = bots
                .iter_mut()
                .find_map(|(bot, contestant)| Some((*bot, contestant.launch().err()?)));
            if let Some((bot, error)) = failure {
                return self.tell(bout, Happening::CannotRun { bot, error }).and(None);
            }
            let seeds = Seeds::new(*seed, self.schedule.number(bout.pairing, game));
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

            let kind = Upshot::of(&outcome);
            let is_wanted = self.names.is_some()
                && kept.iter().filter(|&&it| it == kind).count() < GAMES_OF_A_KIND;
            kept.extend(is_wanted.then_some(kind));
            outcome.save.take_if(|_| !is_wanted);
            for (side, performance) in outcome.performances.iter().enumerate() {
                forfeits_in_a_row[side] =
                    if performance.fault.is_some() { forfeits_in_a_row[side] + 1 } else { 0 };
            }
            self.tell(bout, Happening::GameResult { pairing: bout.pairing, game, outcome })?;
            if forfeits_in_a_row.contains(&MOST_FORFEITS_IN_A_ROW) {
                return None;
            }
        }
        self.tell(bout, Happening::BoutOver)
    }

    fn tell(&self, bout: &Bout, happening: Happening) -> Option<()> {
        (self.report)(bout, happening).then_some(())
    }
}
