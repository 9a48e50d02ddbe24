//! `battleship stats`: results, worked out afresh from the saved games.

use std::collections::BTreeMap;

use anyhow::Result;
use battleship::{Config, Rule, Side};
use rayon::prelude::*;
use serde::Serialize;

use crate::session::{OPPONENTS, Session};
use crate::storage::games;
use crate::{output, plot, words};

#[derive(Default, Serialize)]
pub struct Stats {
    games: usize,
    unfinished: usize,
    /// Why each bad file was left out.
    pub skipped: Vec<String>,
    boards: Vec<BoardStats>,
}

/// The games on one size of board, with one set of lengths and rules.
#[derive(Serialize)]
struct BoardStats {
    #[serde(skip)]
    title: String,
    rows: usize,
    cols: usize,
    lengths: Vec<usize>,
    rules: Vec<&'static str>,
    opponents: Vec<OpponentStats>,
    /// Player 1's shots in each game won by sinking the fleet, the oldest first.
    trend: Vec<usize>,
}

#[derive(Serialize)]
struct OpponentStats {
    opponent: &'static str,
    wins: usize,
    losses: usize,
    mean_shots: Option<f64>,
    best_shots: Option<usize>,
}

/// One game, as player 1 fared.
struct Played {
    config: Config,
    started: u64,
    opponent: &'static str,
    winner: Option<Side>,
    shots_to_win: Option<usize>,
}

pub fn run(json: bool) -> Result<()> {
    let stats = Stats::gather()?;
    stats.skipped.iter().for_each(|cause| output::note(format_args!("skipped {cause}")));
    if json { output::print_json(&stats) } else { output::print_lines(&stats.lines()) }
}

impl Played {
    fn of(session: &Session) -> Self {
        let view = session.game().player(Side::One).view();
        Self {
            config: view.config().clone(),
            started: session.started(),
            opponent: session.seat(Side::Two).kind(),
            winner: session.winner(),
            shots_to_win: view.is_fleet_sunk().then_some(view.shots().len()),
        }
    }

    fn lengths(&self) -> Vec<usize> {
        let mut lengths: Vec<usize> =
            self.config.ships().iter().map(|ship| ship.length()).collect();
        lengths.sort_unstable();
        lengths
    }
}

impl Stats {
    pub fn gather() -> Result<Self> {
        let loaded: Vec<Result<Played>> =
            games::list()?.par_iter().map(|path| Ok(Played::of(&Session::load(path)?))).collect();
        let mut stats = Self::default();
        let mut boards: BTreeMap<_, Vec<Played>> = BTreeMap::new();
        for played in loaded.into_iter().rev() {
            match played {
                Err(error) => stats.skipped.push(format!("{error:#}")),
                Ok(Played { winner: None, .. }) => stats.unfinished += 1,
                Ok(played) => {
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
        Ok(stats)
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![format!(
            "{}, and {} unfinished. Results are player 1's.",
            words::count(self.games, "finished game"),
            self.unfinished
        )];
        lines.extend(
            self.boards
                .is_empty()
                .then(|| "Finish a game of `battleship play` to see them.".to_owned()),
        );
        for board in &self.boards {
            lines.extend([String::new(), board.title.clone()]);
            lines.push("  opponent    won   lost   mean shots to win   best".to_owned());
            for &OpponentStats { opponent, wins, losses, mean_shots, best_shots } in
                &board.opponents
            {
                let mean = mean_shots.map_or("-".to_owned(), |mean| format!("{mean:.1}"));
                let best = best_shots.map_or("-".to_owned(), |best| best.to_string());
                lines.push(format!("  {opponent:<8} {wins:>6} {losses:>6} {mean:>19} {best:>6}"));
            }
            if board.trend.len() > 1 {
                lines.push("  Shots to win, the oldest first:".to_owned());
                lines.extend(
                    plot::lines(&[('*', board.trend.clone())], '*', 48, 7)
                        .iter()
                        .map(|line| format!("  {line}")),
                );
            }
        }
        lines
    }
}

impl BoardStats {
    fn of(mut games: Vec<Played>) -> Self {
        games.sort_by_key(|played| played.started);
        let against = |&(opponent, _): &(&'static str, _)| {
            let games = games.iter().filter(|played| played.opponent == opponent);
            let wins = games.clone().filter(|played| played.winner == Some(Side::One)).count();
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
            opponents: OPPONENTS
                .iter()
                .map(against)
                .filter(|stats| stats.wins + stats.losses > 0)
                .collect(),
            trend: games.iter().filter_map(|played| played.shots_to_win).collect(),
        }
    }
}
