//! Player 1's results over many games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Finished;
use crate::bots::Occupant;
use crate::notation::words;
use crate::{Rule, Side};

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
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardStats {
    #[serde(skip)]
    pub title: String,
    rows: usize,
    cols: usize,
    lengths: Vec<usize>,
    rules: Vec<String>,
    pub opponents: Vec<OpponentStats>,
    /// Player 1's shots in each game won by sinking the fleet, the oldest first.
    pub trend: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpponentStats {
    pub opponent: Occupant,
    pub wins: usize,
    pub losses: usize,
    pub mean_shots: Option<f64>,
    pub best_shots: Option<usize>,
}

/// The little that the stats need of one game. Browsers keep it, so new keys need defaults.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Played {
    title: String,
    rows: usize,
    cols: usize,
    /// The shortest first.
    lengths: Vec<usize>,
    rules: Vec<String>,
    started: u64,
    opponent: Occupant,
    is_won: bool,
    shots_to_win: Option<u32>,
}

impl Played {
    pub fn of(finished: &Finished) -> Self {
        let view = finished.game.player(Side::One).view();
        let (config, mut lengths) = (view.config(), Vec::from_iter(view.config().lengths()));
        lengths.sort_unstable();
        Self {
            title: words::game(config),
            rows: config.size().rows,
            cols: config.size().cols,
            lengths,
            rules: config.rules().iter().map(|rule| rule.name().to_owned()).collect(),
            started: finished.started,
            opponent: finished.occupants[Side::Two],
            is_won: finished.winner == Side::One,
            shots_to_win: view.is_fleet_sunk().then_some(view.shots().len() as u32),
        }
    }

    fn shots_to_win(&self) -> Option<usize> {
        self.shots_to_win.map(|shots| shots as usize)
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
                    let rules: Vec<_> = played.rules.iter().map(|name| Rule::named(name)).collect();
                    let board = (played.rows, played.cols, played.lengths.clone(), rules);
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
            let shots: Vec<usize> = games.clone().filter_map(Played::shots_to_win).collect();
            let mean_shots = (!shots.is_empty())
                .then(|| shots.iter().map(|&shots| shots as f64).sum::<f64>() / shots.len() as f64);
            OpponentStats {
                opponent,
                wins,
                losses: games.count() - wins,
                mean_shots,
                best_shots: shots.into_iter().min(),
            }
        };
        let Played { title, rows, cols, lengths, rules, .. } = &games[0];
        Self {
            title: title.clone(),
            rows: *rows,
            cols: *cols,
            lengths: lengths.clone(),
            rules: rules.clone(),
            opponents: Occupant::ALL
                .into_iter()
                .map(against)
                .filter(|stats| stats.wins + stats.losses > 0)
                .collect(),
            trend: games.iter().filter_map(Played::shots_to_win).collect(),
        }
    }
}
