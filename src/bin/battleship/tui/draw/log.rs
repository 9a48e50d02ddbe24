//! The latest shots in words. It holds only what both players were told.

use battleship::notation::cell::Labels;
use battleship::notation::words;
use battleship::room::Overview;
use battleship::{Move, Outcome, Shot, Side};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::names::short;
use super::theme::Theme;

/// A line for each of the last `count` moves, the newest last.
pub fn latest(game: &Overview, theme: Theme, labels: Labels, count: usize) -> Vec<Line<'static>> {
    let labels = labels.on(game.config().size());
    let line = |made: &Move| match made {
        Move::Fire { side, shots, .. } if shots.len() == 1 => {
            entry(game, *side, &shots[0], theme, labels)
        }
        Move::Fire { side, shots, .. } => volley(game, *side, shots, theme, labels),
        Move::Resign(side) => Line::from(format!(
            "{} {}.",
            short(game.player_in_words(*side)),
            game.giving_up_in_words()
        )),
        _ => Line::default(),
    };
    game.moves()[game.moves().len().saturating_sub(count)..].iter().map(line).collect()
}

fn volley(
    game: &Overview,
    side: Side,
    shots: &[Shot],
    theme: Theme,
    labels: Labels,
) -> Line<'static> {
    let told = |shot: &Shot| {
        format!("{} at {}", words::outcome(shot.outcome, game.config()), labels.cell(shot.cell))
    };
    let hits: Vec<String> = shots.iter().filter(|shot| shot.outcome.is_hit()).map(told).collect();
    let (symbol, result, style) = if hits.is_empty() {
        ("○ ", "all missed".to_owned(), theme.faint())
    } else {
        ("✕ ", hits.join("; "), theme.danger())
    };
    let fired = format!("{} fired {}: ", short(game.player_in_words(side)), shots.len());
    Line::from(vec![Span::styled(symbol, style), fired.into(), Span::styled(result, style)])
}

fn entry(game: &Overview, side: Side, shot: &Shot, theme: Theme, labels: Labels) -> Line<'static> {
    let (symbol, style) = match shot.outcome {
        Outcome::Miss => ("○ ", theme.faint()),
        Outcome::Hit(_) => ("✕ ", theme.danger()),
        Outcome::Sunk(_) => ("▒ ", theme.danger()),
    };
    Line::from(vec![
        Span::styled(symbol, style),
        Span::styled(
            format!("{} fired at {}: ", short(game.player_in_words(side)), labels.cell(shot.cell)),
            Style::new(),
        ),
        Span::styled(words::outcome(shot.outcome, game.config()), style),
    ])
}
