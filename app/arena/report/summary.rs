//! The report on a lone bot or a duel.

use std::collections::BTreeMap;

use anyhow::Result;
use battleship::notation::words;
use serde::Serialize;

use crate::arena::bot_stats::BotStats;
use crate::arena::contest::Contest;
use crate::terminal::output;

#[derive(Serialize)]
struct Report<'a> {
    games: u64,
    seed: u64,
    bots: Vec<BotReport<'a>>,
}

#[derive(Serialize)]
pub struct BotReport<'a> {
    pub name: &'a str,
    finished: u64,
    pub mean_shots: Option<f64>,
    standard_error: Option<f64>,
    median_shots: Option<f64>,
    max_shots: Option<usize>,
    slowest_move_ms: f64,
    pub forfeits: u64,
    #[serde(flatten)]
    duel: Option<DuelReport>,
}

#[derive(Serialize)]
struct DuelReport {
    wins: u64,
    win_rate: f64,
    win_rate_error: Option<f64>,
}

impl<'a> BotReport<'a> {
    /// `record` is the bot's wins and games, or `None` if it played alone.
    pub fn new(name: &'a str, stats: &BotStats, record: Option<(u64, u64)>) -> Self {
        let duel = |(wins, games): (u64, u64)| {
            let win_rate = wins as f64 / games.max(1) as f64;
            DuelReport {
                wins,
                win_rate,
                win_rate_error: (games > 1)
                    .then(|| (win_rate * (1.0 - win_rate) / games as f64).sqrt()),
            }
        };
        Self {
            name,
            finished: stats.finished(),
            mean_shots: stats.mean(),
            standard_error: stats.standard_error(),
            median_shots: stats.median(),
            max_shots: stats.max(),
            slowest_move_ms: stats.slowest_move.as_micros() as f64 / 1e3,
            forfeits: stats.forfeits,
            duel: record.map(duel),
        }
    }
}

/// Prints nothing if no game was played.
pub fn print(contest: &Contest, all_stats: &[BotStats], json: bool) -> Result<()> {
    let (games, seed) = (all_stats[0].games, contest.seed);
    if games == 0 {
        return Ok(());
    }
    let bots = contest.bots.iter().zip(all_stats).map(|(spec, stats)| {
        BotReport::new(&spec.name, stats, (all_stats.len() == 2).then_some((stats.wins, games)))
    });
    if json {
        return output::print_json(&Report { games, seed, bots: bots.collect() });
    }
    let has_errors =
        bots.clone().any(|bot| bot.standard_error.is_some() || (bot.duel.is_some() && games > 1));
    let legend = if has_errors { " ± is one standard error." } else { "" };
    let mut lines = vec![format!("{} with seed {seed}.{legend}", words::count(games, "game"))];
    for (bot, stats) in bots.zip(all_stats) {
        lines.extend([String::new(), bot.name.to_owned()]);
        lines.extend(stat_lines(&bot).into_iter().chain(histogram(&stats.shot_counts)));
    }
    output::print_lines(&lines)
}

fn stat_lines(bot: &BotReport) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(DuelReport { wins, win_rate, win_rate_error }) = bot.duel {
        let error =
            win_rate_error.map_or(String::new(), |error| format!(" ± {:.1}", error * 100.0));
        lines.push(format!("  wins          {wins}, or {:.1}%{error}", win_rate * 100.0));
    }
    lines.push(format!("  fleets sunk   {}", bot.finished));
    if let (Some(mean), Some(median), Some(most)) =
        (bot.mean_shots, bot.median_shots, bot.max_shots)
    {
        let error = bot.standard_error.map_or(String::new(), |error| format!(" ± {error:.2}"));
        lines.push(format!("  shots         mean {mean:.2}{error}, median {median}, most {most}"));
    }
    lines.push(format!("  slowest move  {:.1} ms", bot.slowest_move_ms));
    lines.push(format!("  forfeits      {}", bot.forfeits));
    lines
}

fn histogram(shot_counts: &BTreeMap<usize, u64>) -> Vec<String> {
    const MAX_BARS: usize = 12;
    const MAX_BAR_WIDTH: u64 = 44;
    let (Some(&least), Some(&most)) = (shot_counts.keys().next(), shot_counts.keys().next_back())
    else {
        return Vec::new();
    };
    let width = (most - least) / MAX_BARS + 1;
    let games_from =
        |from: usize| (from, shot_counts.range(from..from + width).map(|(_, games)| games).sum());
    let bars: Vec<(usize, u64)> = (least..=most).step_by(width).map(games_from).collect();
    let tallest = bars.iter().map(|&(_, games)| games).max().unwrap_or(1);
    let line = |&(from, games): &(usize, u64)| {
        let shots =
            if width == 1 { from.to_string() } else { format!("{from}-{}", from + width - 1) };
        format!(
            "{shots:>13} | {} {games}",
            "#".repeat((games * MAX_BAR_WIDTH).div_ceil(tallest) as usize)
        )
    };
    bars.iter().map(line).collect()
}
