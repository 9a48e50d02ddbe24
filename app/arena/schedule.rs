//! Splits the games into batches, and the batches into jobs. A job is played on one thread, with
//! fresh bot processes. The split depends only on the command line, so that a bot with state gets
//! the same results on any number of threads.

use std::ops::Range;

use super::contest::Contest;

/// Programs are restarted for each job, so a job needs enough games to be worth that.
const MIN_GAMES_PER_PROGRAM_JOB: u64 = 50;
/// A pairing is split into about this many batches, for the threads to share.
const BATCHES_PER_PAIRING: u64 = 256;
/// Limits memory, since a batch's results are held until all earlier batches are done.
const MAX_GAMES_PER_BATCH: u64 = 1_000;

/// Consecutive games of one pairing.
pub struct Batch {
    /// Its index in the schedule.
    pub number: u64,
    pub pairing: usize,
    pub games: Range<u64>,
}

pub struct Schedule {
    /// The bots of each pairing: two, or one that plays alone.
    pub pairings: Vec<Vec<usize>>,
    games: u64,
    games_per_batch: u64,
    pub batches_per_job: u64,
}

impl Schedule {
    pub fn new(contest: &Contest) -> Self {
        let min_games = if contest.bots.iter().any(|bot| bot.is_a_program()) {
            MIN_GAMES_PER_PROGRAM_JOB
        } else {
            1
        };
        let batches = (contest.games / min_games).clamp(1, BATCHES_PER_PAIRING);
        let games_per_batch = contest.games.div_ceil(batches).min(MAX_GAMES_PER_BATCH);
        Self {
            pairings: if contest.bots.len() == 1 {
                vec![vec![0]]
            } else {
                contest.pairings().into_iter().map(Vec::from).collect()
            },
            games: contest.games,
            games_per_batch,
            batches_per_job: min_games.div_ceil(games_per_batch),
        }
    }

    pub fn games(&self) -> u64 {
        self.games * self.pairings.len() as u64
    }

    /// The batches of the job that starts at batch `first`. Empty at the end of the schedule.
    /// Batches cycle through the pairings, so that an interrupted tournament is still fair.
    pub fn job(&self, first: u64) -> Vec<Batch> {
        let batch = |number: u64| {
            let pairings = self.pairings.len() as u64;
            let start = number / pairings * self.games_per_batch;
            let games = start..(start + self.games_per_batch).min(self.games);
            (!games.is_empty()).then(|| Batch {
                number,
                pairing: (number % pairings) as usize,
                games,
            })
        };
        (first..first + self.batches_per_job).map_while(batch).collect()
    }

    /// A unique number for each game, to seed its random numbers.
    pub fn number(&self, pairing: usize, game: u64) -> u64 {
        pairing as u64 * self.games + game
    }
}
