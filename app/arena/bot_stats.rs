//! One bot's statistics. Their size does not grow with the number of games.

use std::collections::BTreeMap;
use std::time::Duration;

use super::referee::BotResult;
use crate::process::Fault;

/// A bot drops out after this many.
pub const MAX_FORFEITS_IN_A_ROW: u64 = 10;

#[derive(Clone, Default)]
pub struct BotStats {
    /// For each number of shots, how many games took that many to sink the fleet.
    pub shot_counts: BTreeMap<usize, u64>,
    pub games: u64,
    /// Games that nobody forfeited.
    pub full_games: u64,
    pub wins: u64,
    pub first_fault: Option<Fault>,
    pub forfeits: u64,
    pub forfeits_in_a_row: u64,
    pub slowest_move: Duration,
}

impl BotStats {
    pub fn add(&mut self, result: &BotResult) {
        if let Some(shots) = result.shots {
            *self.shot_counts.entry(shots).or_default() += 1;
        }
        let has_forfeited = result.fault.is_some();
        let has_won_by_forfeit = result.has_won && result.shots.is_none();
        self.first_fault = self.first_fault.take().or_else(|| result.fault.clone());
        self.games += 1;
        self.full_games += u64::from(!has_forfeited && !has_won_by_forfeit);
        self.wins += u64::from(result.has_won);
        self.forfeits += u64::from(has_forfeited);
        self.forfeits_in_a_row = if has_forfeited { self.forfeits_in_a_row + 1 } else { 0 };
        self.slowest_move = self.slowest_move.max(result.slowest_move);
    }

    pub fn finished(&self) -> u64 {
        self.shot_counts.values().sum()
    }

    pub fn mean(&self) -> Option<f64> {
        self.mean_of(|shots| shots)
    }

    /// The standard error of the mean. `None` for fewer than two games.
    pub fn standard_error(&self) -> Option<f64> {
        let mean = self.mean()?;
        let variance = self.mean_of(|shots| (shots - mean).powi(2))?;
        (self.finished() > 1).then(|| (variance / (self.finished() - 1) as f64).sqrt())
    }

    pub fn median(&self) -> Option<f64> {
        let ranked = |rank: u64| {
            let mut seen = 0;
            self.shot_counts.iter().find_map(|(&shots, games)| {
                seen += games;
                (seen > rank).then_some(shots as f64)
            })
        };
        let games = self.finished();
        Some((ranked(games.checked_sub(1)? / 2)? + ranked(games / 2)?) / 2.0)
    }

    pub fn max(&self) -> Option<usize> {
        self.shot_counts.keys().next_back().copied()
    }

    fn mean_of(&self, value: impl Fn(f64) -> f64) -> Option<f64> {
        let sum: f64 = self
            .shot_counts
            .iter()
            .map(|(&shots, &games)| value(shots as f64) * games as f64)
            .sum();
        (self.finished() > 0).then(|| sum / self.finished() as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_those_of_the_games_finished() {
        let mut stats = BotStats::default();
        assert_eq!((stats.mean(), stats.median(), stats.standard_error()), (None, None, None));
        for shots in [Some(2), Some(2), None, Some(4), Some(8)] {
            stats.add(&BotResult { shots, ..BotResult::default() });
        }
        assert_eq!((stats.mean(), stats.median(), stats.max()), (Some(4.0), Some(3.0), Some(8)));
        assert_eq!(stats.standard_error(), Some(2f64.sqrt()));
    }
}
