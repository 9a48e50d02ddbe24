//! Player 1's results over many games.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Finished;
use crate::bots::Occupant;
use crate::notation::words;
use crate::{Config, Rule, Side};

#[derive(Default, Serialize)]
pub struct Stats {
    pub games: usize,
    pub unfinished: usize,
    /// Why each bad file was left out.
    pub skipped: Vec<String>,
    pub boards: Vec<BoardStats>,
}

/// The games on one size of board, with one set of lengths and rules.
#[derive(Serialize)]
pub struct BoardStats {
    #[serde(skip)]
    pub title: String,
    rows: usize,
    cols: usize,
    lengths: Vec<usize>,
    rules: Vec<&'static str>,
    pub opponents: Vec<OpponentStats>,
    /// Player 1's shots in each game won by sinking the fleet, the oldest first.
    pub trend: Vec<usize>,
}

#[derive(Serialize)]
pub struct OpponentStats {
    pub opponent: Occupant,
    pub wins: usize,
    pub losses: usize,
    pub mean_shots: Option<f64>,
    pub best_shots: Option<usize>,
}

/// The little that the stats need of one game.
pub struct Played {
    config: Config,
    started: u64,
    opponent: Occupant,
    is_won: bool,
    shots_to_win: Option<usize>,
}

impl Played {
    pub fn of(finished: &Finished) -> Self {
        let view = finished.game.player(Side::One).view();
        Self {
            config: view.config().clone(),
            started: finished.started,
            opponent: finished.occupants[Side::Two],
            is_won: finished.winner == Side::One,
            shots_to_win: view.is_fleet_sunk().then_some(view.shots().len()),
        }
    }

    fn lengths(&self) -> Vec<usize> {
        let mut lengths: Vec<usize> = self.config.lengths().collect();
        lengths.sort_unstable();
        lengths
    }
}

impl Stats {
    /// Each game is finished, unfinished (`None`), or unreadable for the reason given.
    pub fn of(games: impl IntoIterator<Item = Result<Option<Played>, String>>) -> Self {
        let mut stats = Self::default();
        let mut boards: BTreeMap<_, Vec<Played>> = BTreeMap::new();
        for game in games {
            match game {
                Err(cause) => stats.skipped.push(cause),
                Ok(None) => stats.unfinished += 1,
                Ok(Some(played)) => {
                    stats.games += 1;
                    let board =
                        (played.config.size(), played.lengths(), played.config.rules().to_vec());
                    boards.entry(board).or_default().push(played);
                }
            }
        }
        let mut boards: Vec<Vec<Played>> = boards.into_values().collect();
        boards.sort_by_key(|games| std::cmp::Reverse(games.len()));
        stats.boards = boards.into_iter().map(BoardStats::of).collect();
        stats
    }
}

impl BoardStats {
    fn of(mut games: Vec<Played>) -> Self {
        games.sort_by_key(|played| played.started);
        let against = |opponent: Occupant| {
            let games = games.iter().filter(|played| played.opponent == opponent);
            let wins = games.clone().filter(|played| played.is_won).count();
            let shots: Vec<usize> =
                games.clone().filter_map(|played| played.shots_to_win).collect();
            let mean_shots = (!shots.is_empty())
                .then(|| shots.iter().sum::<usize>() as f64 / shots.len() as f64);
            OpponentStats {
                opponent,
                wins,
                losses: games.count() - wins,
                mean_shots,
                best_shots: shots.into_iter().min(),
            }
        };
        let config = &games[0].config;
        Self {
            title: words::game(config),
            rows: config.size().rows,
            cols: config.size().cols,
            lengths: games[0].lengths(),
            rules: config.rules().iter().copied().map(Rule::name).collect(),
            opponents: Occupant::ALL
                .into_iter()
                .map(against)
                .filter(|stats| stats.wins + stats.losses > 0)
                .collect(),
            trend: games.iter().filter_map(|played| played.shots_to_win).collect(),
        }
    }
}
