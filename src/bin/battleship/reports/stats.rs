//! The stats as tables and plots.

use battleship::analysis::stats::{OpponentStats, Stats};
use battleship::notation::words;

use super::plot;
use crate::store::games;

/// The stats of the saved games, with any trouble in reading them.
pub fn page() -> Vec<String> {
    match games::stats() {
        Ok(stats) => {
            let skipped = stats.skipped.iter().map(|cause| format!("Skipped {cause}"));
            lines(&stats).into_iter().chain(skipped).collect()
        }
        Err(error) => vec![format!("{error:#}")],
    }
}

pub fn lines(stats: &Stats) -> Vec<String> {
    let mut lines = vec![format!(
        "{}, and {} unfinished. Results are player 1's.",
        words::count(stats.games, "finished game"),
        stats.unfinished
    )];
    lines.extend(
        stats
            .boards
            .is_empty()
            .then(|| "Finish a game of `battleship play` to see them.".to_owned()),
    );
    for board in &stats.boards {
        lines.extend([String::new(), board.title.clone()]);
        lines.push("  opponent    won   lost   mean shots to win   best".to_owned());
        for &OpponentStats { opponent, wins, losses, mean_shots, best_shots } in &board.opponents {
            let mean = mean_shots.map_or("-".to_owned(), |mean| format!("{mean:.1}"));
            let best = best_shots.map_or("-".to_owned(), |best| best.to_string());
            let opponent = opponent.name();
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
