//! Which games are played by which processes. It depends on the command line alone, so that a bot
//! with a memory, or a fault that builds up, meets the same games on any number of threads.

use std::ops::Range;

use super::contest::Contest;

/// Programs are started afresh for each sitting, which so many games make up for.
const FEWEST_GAMES_FOR_PROGRAMS: u64 = 50;
/// Longer pairings are cut into about so many bouts, for the threads to share.
const BOUTS_OF_A_PAIRING: u64 = 256;
/// A bout's results wait in memory for their turn.
const LONGEST_BOUT: u64 = 1_000;

/// Some games of one pairing.
pub struct Bout {
    /// Its place in the schedule.
    pub number: u64,
    pub pairing: usize,
    pub games: Range<u64>,
}

pub struct Schedule {
    /// The bots of each: two, or a lone one.
    pub pairings: Vec<Vec<usize>>,
    games: u64,
    games_in_a_bout: u64,
    pub bouts_in_a_sitting: u64,
}

impl Schedule {
    pub fn new(contest: &Contest) -> Self {
        let fewest = if contest.bots.iter().any(|bot| bot.is_a_program()) {
            FEWEST_GAMES_FOR_PROGRAMS
        } else {
            1
        };
        let bouts = (contest.games / fewest).clamp(1, BOUTS_OF_A_PAIRING);
        let games_in_a_bout = contest.games.div_ceil(bouts).min(LONGEST_BOUT);
        Self {
            pairings: if contest.bots.len() == 1 {
                vec![vec![0]]
            } else {
                pairings(contest.bots.len())
            },
            games: contest.games,
            games_in_a_bout,
            bouts_in_a_sitting: fewest.div_ceil(games_in_a_bout),
        }
    }

    pub fn games(&self) -> u64 {
        self.games * self.pairings.len() as u64
    }

    /// The bouts that one thread plays in a row, from the one numbered `first`. There are none at the end.
    /// Every pairing has a bout before any has another, so that a table cut short is a fair one.
    pub fn sitting(&self, first: u64) -> Vec<Bout> {
        let bout = |number: u64| {
            let pairings = self.pairings.len() as u64;
            let start = number / pairings * self.games_in_a_bout;
            let games = start..(start + self.games_in_a_bout).min(self.games);
            (!games.is_empty()).then(|| Bout {
                number,
                pairing: (number % pairings) as usize,
                games,
            })
        };
        (first..first + self.bouts_in_a_sitting).map_while(bout).collect()
    }

    /// A different one for every game, to seed its random numbers.
    pub fn number(&self, pairing: usize, game: u64) -> u64 {
        pairing as u64 * self.games + game
    }
}

/// Each pair once, neighbours first. Most have a bot in common with the one before, whose process can stay.
fn pairings(bots: usize) -> Vec<Vec<usize>> {
    let mut pairings = Vec::new();
    for step in 1..=bots / 2 {
        for mut bot in 0..bots {
            let pair =
                |bot: usize| vec![bot.min((bot + step) % bots), bot.max((bot + step) % bots)];
            while !pairings.contains(&pair(bot)) {
                pairings.push(pair(bot));
                bot = (bot + step) % bots;
            }
        }
    }
    pairings
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    #[test]
    fn every_two_bots_meet_once() {
        for bots in [2, 3, 4, 6, 9, 64] {
            let pairings = super::pairings(bots);
            assert!(pairings.iter().all(|pair| pair[0] < pair[1] && pair[1] < bots));
            assert_eq!(
                [pairings.len(), HashSet::<_>::from_iter(&pairings).len()],
                [bots * (bots - 1) / 2; 2]
            );
        }
    }
}
