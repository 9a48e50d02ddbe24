//! The results so far, and who has dropped out.

use std::collections::BTreeSet;

use anyhow::{Error, Result, anyhow};
use battleship::notation::words;

use super::bot_stats::{BotStats, MAX_FORFEITS_IN_A_ROW};
use super::contest::Contest;
use super::referee::GameResult;
use super::saved_games::GameSaver;
use super::schedule::Schedule;
use super::worker::WorkerEvent;
use super::{interruption, preflight};
use crate::process::{Fault, OutOfResources};

pub struct ArenaResults<'a> {
    contest: &'a Contest,
    /// The bots' own names after a preflight, or else those on the command line.
    pub names: Vec<String>,
    pub stats: Vec<BotStats>,
    /// Who is to meet, with the lower index first.
    pub pairings: BTreeSet<[usize; 2]>,
    /// Indexed by bot, then by opponent.
    head_to_heads: Vec<Vec<HeadToHead>>,
    pub dropouts: Vec<Option<Dropout>>,
    saver: Option<GameSaver>,
    /// Why the arena stopped early.
    failure: Option<Error>,
}

#[derive(Clone, Copy, Default)]
pub struct HeadToHead {
    pub wins: u64,
    pub forfeits: u64,
}

/// Why a bot dropped out.
#[derive(Clone, Copy, PartialEq)]
pub enum Dropout {
    WouldNotStart,
    KeptForfeiting,
}

impl<'a> ArenaResults<'a> {
    pub fn new(contest: &'a Contest, saver: Option<GameSaver>) -> Self {
        let bots = contest.bots.len();
        let (names, faults) = match contest.is_a_tournament() || saver.is_some() {
            true => preflight::run(contest),
            false => (contest.bots.iter().map(|bot| bot.name.clone()).collect(), Vec::new()),
        };
        let (stats, head_to_heads) =
            (vec![BotStats::default(); bots], vec![vec![HeadToHead::default(); bots]; bots]);
        let mut results = Self {
            contest,
            names,
            stats,
            pairings: contest.pairings().into_iter().collect(),
            head_to_heads,
            dropouts: vec![None; bots],
            saver,
            failure: None,
        };
        // An interruption kills the bots, so their faults do not count then.
        if contest.is_a_tournament() && !interruption::is_requested() {
            for (bot, fault) in faults {
                results.record_start_failure(bot, fault);
            }
        }
        results
    }

    /// Returns lines to print at once.
    pub fn record(&mut self, event: WorkerEvent, schedule: &Schedule) -> Vec<String> {
        match event {
            _ if self.is_stopped() => {}
            WorkerEvent::GameOver { pairing, game, outcome } => {
                let bots = &schedule.pairings[pairing];
                if bots.iter().all(|&bot| self.dropouts[bot].is_none()) {
                    return self.record_game(bots, game, outcome);
                }
            }
            WorkerEvent::CannotRun { bot, error }
                if self.contest.is_a_tournament() && !error.is::<OutOfResources>() =>
            {
                self.record_start_failure(bot, format!("{error:#}").into())
            }
            WorkerEvent::CannotRun { error, .. } => self.failure = Some(error),
            WorkerEvent::BatchDone => {}
        }
        Vec::new()
    }

    fn record_game(&mut self, bots: &[usize], game: u64, outcome: GameResult) -> Vec<String> {
        let mut messages = Vec::new();
        for ((&bot, &other), result) in bots.iter().zip(bots.iter().rev()).zip(&outcome.bot_results)
        {
            let name = &self.contest.bots[bot].name;
            let (stats, head_to_head) = (&mut self.stats[bot], &mut self.head_to_heads[bot][other]);
            stats.add(result);
            head_to_head.wins += u64::from(result.has_won);
            head_to_head.forfeits += u64::from(result.fault.is_some());
            // A tournament quotes each bot's first fault at the end.
            if let Some(fault) = result.fault.as_ref().filter(|_| !self.contest.is_a_tournament()) {
                messages.push(format!("{name} forfeits game {}: {}", game + 1, fault.cause));
                messages.extend(fault.brief_context().filter(|_| stats.forfeits == 1));
            }
            if stats.forfeits_in_a_row >= MAX_FORFEITS_IN_A_ROW {
                self.dropouts[bot] = Some(Dropout::KeptForfeiting);
                let forfeits = words::count(stats.forfeits_in_a_row, "game");
                let failure = anyhow!(
                    "{name} forfeited {forfeits} in a row. Mend the cause given above; a slow bot needs a longer --move-time"
                );
                self.failure = Some(failure).filter(|_| !self.contest.is_a_tournament());
            }
        }
        if let (Some(saver), &[one, two]) = (&mut self.saver, bots) {
            saver.save_game([one, two].map(|bot| (bot, self.names[bot].as_str())), game, outcome);
        }
        messages
    }

    fn record_start_failure(&mut self, bot: usize, fault: Fault) {
        if let Some(saver) = &mut self.saver {
            saver.save_start_failure((bot, &self.names[bot]), &fault);
        }
        self.dropouts[bot].get_or_insert(Dropout::WouldNotStart);
        self.stats[bot].first_fault.get_or_insert(fault);
    }

    /// Drops each bot that forfeited and never played a full game. A short tournament can end
    /// before such a bot reaches the limit of forfeits in a row.
    pub fn finish(&mut self) {
        let is_complete = !interruption::is_requested() && !self.is_stopped();
        for (dropout, stats) in self.dropouts.iter_mut().zip(&self.stats) {
            if stats.forfeits > 0 && stats.full_games == 0 && is_complete {
                dropout.get_or_insert(Dropout::KeptForfeiting);
            }
        }
    }

    /// A bot that drops out loses all of its games, played or not. Between two dropouts, neither
    /// wins.
    pub fn head_to_head(&self, bot: usize, other: usize) -> HeadToHead {
        let played = self.head_to_heads[bot][other];
        match [bot, other].map(|bot| self.dropouts[bot].is_some()) {
            [false, false] => played,
            [false, true] if !self.pairings.contains(&[bot.min(other), bot.max(other)]) => played,
            [false, true] => HeadToHead { wins: self.contest.games, ..played },
            [true, _] => HeadToHead { wins: 0, ..played },
        }
    }

    /// Games that were played, or decided by walkover.
    pub fn games_decided(&self) -> u64 {
        let decided = |bot: usize, other: usize| match self.dropouts[bot].or(self.dropouts[other]) {
            Some(_) => self.contest.games,
            None => self.head_to_heads[bot][other].wins + self.head_to_heads[other][bot].wins,
        };
        self.pairings.iter().map(|&[bot, other]| decided(bot, other)).sum()
    }

    pub fn dropped_out(&self) -> Vec<bool> {
        self.dropouts.iter().map(Option::is_some).collect()
    }

    pub fn saves_games(&self) -> bool {
        self.saver.is_some()
    }

    pub fn is_stopped(&self) -> bool {
        self.failure.is_some()
    }

    pub fn into_result(self) -> Result<()> {
        self.failure.map_or(Ok(()), Err).and(self.saver.map_or(Ok(()), GameSaver::finish))
    }
}
