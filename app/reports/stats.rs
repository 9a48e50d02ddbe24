//! The stats as tables and plots.

use battleship::analysis::stats::{BoardStats, DailyStats, Results, Stats};
use battleship::notation::words;

use super::plot::Plot;
use crate::store::summaries;

/// The stats page of the full screen, with any errors in reading the saves.
pub fn page() -> Vec<String> {
    match summaries::stats() {
        Ok(stats) => {
            let skipped = stats.skipped.iter().map(|cause| format!("Skipped {cause}"));
            lines(&stats, true).into_iter().chain(skipped).collect()
        }
        Err(error) => vec![format!("{error:#}")],
    }
}

/// A narrow report fits the smallest window.
pub fn lines(stats: &Stats, is_narrow: bool) -> Vec<String> {
    let mut lines = vec![format!(
        "{}, and {} unfinished. Results are player 1's.",
        words::count(stats.games, "finished game"),
        stats.unfinished
    )];
    lines.extend(
        (stats.games == 0).then(|| "Finish a game of `battleship play` to see them.".to_owned()),
    );
    if let Some(stars) = stats.voyage_stars {
        lines.extend([String::new(), format!("The voyage: {}.", words::count(stars, "star"))]);
    }
    if stats.daily.played > 0 {
        lines.extend([String::new(), "The daily".to_owned()]);
        lines.extend(daily(&stats.daily));
    }
    for stats in &stats.boards {
        lines.extend([String::new(), stats.title.clone()]);
        lines.extend(board(stats, is_narrow));
    }
    if !stats.people.is_empty() {
        lines.extend([String::new(), "Games won between people".to_owned()]);
        lines.extend(
            stats.people.iter().map(|pair| {
                format!("  {}", words::score(|side| pair.names[side].clone(), pair.wins))
            }),
        );
    }
    lines
}

fn daily(
    &DailyStats { played, streak, longest_streak, mean_over_par }: &DailyStats,
) -> Vec<String> {
    let days = format!(
        "  {} played. Streak: {streak}. Longest: {longest_streak}.",
        words::count(played, "day")
    );
    let par = mean_over_par.map(|mean| {
        format!("  {:.1} {} par on average", mean.abs(), if mean > 0.0 { "over" } else { "under" })
    });
    [days].into_iter().chain(par).collect()
}

fn board(board: &BoardStats, is_narrow: bool) -> Vec<String> {
    let (mean, plot_width, helped) = if is_narrow {
        ("shots", 38, " helped")
    } else {
        ("mean shots to win", 48, "   with help")
    };
    let (gap, mean_width) = if is_narrow { (4, mean.len()) } else { (6, mean.len() + 2) };
    let row = |[opponent, wins, losses, mean, best]: [String; 5]| {
        format!("  {opponent:<8} {wins:>gap$} {losses:>gap$} {mean:>mean_width$} {best:>gap$}")
    };
    let mut lines = vec![row(["opponent", "won", "lost", mean, "best"].map(String::from))];
    for stats in &board.opponents {
        lines.extend(cells(stats.opponent.name(), &stats.unaided).map(row));
        // A game with hints sets no record.
        lines.extend(
            cells(stats.opponent.name(), &Results { best_shots: None, ..stats.helped })
                .map(|cells| row(cells) + helped),
        );
    }
    if board.unaided_trend.len() > 1 {
        let trend = [('*', board.unaided_trend.iter().map(|&shots| shots as usize).collect())];
        lines.push("  Shots to win unaided, oldest first:".to_owned());
        let plot = Plot { series: &trend, overlap: '*', marker: None };
        lines.extend(plot.lines(plot_width, 7).iter().map(|line| format!("  {line}")));
    }
    lines
}

fn cells(
    opponent: &str,
    &Results { wins, losses, mean_shots, best_shots }: &Results,
) -> Option<[String; 5]> {
    let mean = mean_shots.map_or("-".to_owned(), |mean| format!("{mean:.1}"));
    let best = best_shots.map_or("-".to_owned(), |best| best.to_string());
    (wins + losses > 0)
        .then(|| [opponent.to_owned(), wins.to_string(), losses.to_string(), mean, best])
}
