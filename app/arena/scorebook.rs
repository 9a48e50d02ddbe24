//! The results so far, and who has dropped out.

use anyhow::{Error, Result, anyhow};
use battleship::notation::words;

use super::album::Album;
use super::contest::Contest;
use super::referee::Playthrough;
use super::schedule::Schedule;
use super::sitting::Happening;
use super::tally::{MOST_FORFEITS_IN_A_ROW, Tally};
use super::{interruption, roll_call};
use crate::process::{Offence, Shortage};

pub struct Scorebook<'a> {
    contest: &'a Contest,
    /// The bots' own names after a preflight, or else those on the command line.
    pub names: Vec<String>,
    pub tallies: Vec<Tally>,
    /// Indexed by bot, then by opponent.
    meetings: Vec<Vec<Meeting>>,
    pub dropouts: Vec<Option<Dropout>>,
    album: Option<Album>,
    /// Why the arena stopped early.
    failure: Option<Error>,
}

#[derive(Clone, Copy, Default)]
pub struct Meeting {
    pub wins: u64,
    pub forfeits: u64,
}

/// Why a bot dropped out.
#[derive(Clone, Copy, PartialEq)]
pub enum Dropout {
    WouldNotStart,
    KeptForfeiting,
}

impl<'a> Scorebook<'a> {
    pub fn new(contest: &'a Contest, album: Option<Album>) -> Self {
        let bots = contest.bots.len();
        let (names, faults) = match contest.is_a_tournament() || album.is_some() {
            true => roll_call::take(contest),
            false => (contest.bots.iter().map(|bot| bot.name.clone()).collect(), Vec::new()),
        };
        let (tallies, meetings) =
            (vec![Tally::default(); bots], vec![vec![Meeting::default(); bots]; bots]);
        let mut scorebook = Self {
            contest,
            names,
            tallies,
            meetings,
            dropouts: vec![None; bots],
            album,
            failure: None,
        };
        // An interruption kills the bots, so their faults do not count then.
        if contest.is_a_tournament() && !interruption::is_asked() {
            for (bot, fault) in faults.into_iter().enumerate() {
                if let Some(fault) = fault {
                    scorebook.note_no_start(bot, fault);
                }
            }
        }
        scorebook
    }

    /// Returns lines to print at once.
    pub fn enter(&mut self, happening: Happening, schedule: &Schedule) -> Vec<String> {
        match happening {
            _ if self.is_stopped() => {}
            Happening::GameResult { pairing, game, outcome } => {
                let bots = &schedule.pairings[pairing];
                if bots.iter().all(|&bot| self.dropouts[bot].is_none()) {
                    return self.enter_game(bots, game, outcome);
                }
            }
            Happening::CannotRun { bot, error }
                if self.contest.is_a_tournament() && !error.is::<Shortage>() =>
            {
                self.note_no_start(bot, format!("{error:#}").into())
            }
            Happening::CannotRun { error, .. } => self.failure = Some(error),
            Happening::BoutOver => {}
        }
        Vec::new()
    }

    fn enter_game(&mut self, bots: &[usize], game: u64, outcome: Playthrough) -> Vec<String> {
        let mut news = Vec::new();
        for ((&bot, &other), performance) in
            bots.iter().zip(bots.iter().rev()).zip(&outcome.performances)
        {
            let name = &self.contest.bots[bot].name;
            let (tally, meeting) = (&mut self.tallies[bot], &mut self.meetings[bot][other]);
            tally.add(performance);
            meeting.wins += u64::from(performance.has_won);
            meeting.forfeits += u64::from(performance.fault.is_some());
            // A tournament quotes each bot's first fault at the end.
            if let Some(fault) =
                performance.fault.as_ref().filter(|_| !self.contest.is_a_tournament())
            {
                news.push(format!("{name} forfeits game {}: {}", game + 1, fault.cause));
                news.extend(fault.brief_quotation().filter(|_| tally.forfeits == 1));
            }
            if tally.forfeits_in_a_row >= MOST_FORFEITS_IN_A_ROW {
                self.dropouts[bot] = Some(Dropout::KeptForfeiting);
                let forfeits = words::count(tally.forfeits_in_a_row, "game");
                let failure = anyhow!(
                    "{name} forfeited {forfeits} in a row. Mend the cause given above; a slow bot needs a longer --move-time"
                );
                self.failure = Some(failure).filter(|_| !self.contest.is_a_tournament());
            }
        }
        if let (Some(album), &[one, two]) = (&mut self.album, bots) {
            album.keep_game([one, two].map(|bot| (bot, self.names[bot].as_str())), game, outcome);
        }
        news
    }

    fn note_no_start(&mut self, bot: usize, fault: Offence) {
        if let Some(album) = &mut self.album {
            album.keep_no_start((bot, &self.names[bot]), &fault);
        }
        self.dropouts[bot].get_or_insert(Dropout::WouldNotStart);
        self.tallies[bot].first_fault.get_or_insert(fault);
    }

    /// Drops each bot that forfeited and never played a full game. A short tournament can end
    /// before such a bot reaches the limit of forfeits in a row.
    pub fn close(&mut self) {
        let is_complete = !interruption::is_asked() && !self.is_stopped();
        for (dropout, tally) in self.dropouts.iter_mut().zip(&self.tallies) {
            if tally.forfeits > 0 && tally.whole_games == 0 && is_complete {
                dropout.get_or_insert(Dropout::KeptForfeiting);
            }
        }
    }

    /// A bot that drops out loses all of its games, played or not. Between two dropouts, neither
    /// wins.
    pub fn meeting(&self, bot: usize, other: usize) -> Meeting {
        let played = self.meetings[bot][other];
        match [bot, other].map(|bot| self.dropouts[bot].is_some()) {
            [false, false] => played,
            [false, true] => Meeting { wins: self.contest.games, ..played },
            [true, _] => Meeting { wins: 0, ..played },
        }
    }

    /// Games that were played, or decided by walkover.
    pub fn games_decided(&self) -> u64 {
        let decided = |bot: usize, other: usize| match self.dropouts[bot].or(self.dropouts[other]) {
            Some(_) => self.contest.games,
            None => self.meetings[bot][other].wins + self.meetings[other][bot].wins,
        };
        (0..self.names.len()).flat_map(|bot| (0..bot).map(move |other| decided(bot, other))).sum()
    }

    pub fn who_is_out(&self) -> Vec<bool> {
        self.dropouts.iter().map(Option::is_some).collect()
    }

    pub fn keeps_games(&self) -> bool {
        self.album.is_some()
    }

    pub fn is_stopped(&self) -> bool {
        self.failure.is_some()
    }

    pub fn into_result(self) -> Result<()> {
        self.failure.map_or(Ok(()), Err).and(self.album.map_or(Ok(()), Album::close))
    }
}
