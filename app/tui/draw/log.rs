//! The latest shots in words. It holds only what both players were told.

use battleship::notation::cell::Labels;
use battleship::notation::words;
use battleship::room::Overview;
use battleship::{Move, Shot, Side};
use ratatui::text::{Line, Span};

use super::canvas::short_name;
use super::theme::Theme;

/// A line for each of the last `count` moves, the newest last. Hits on `own` are bad news.
pub fn latest(
    game: &Overview,
    own: Option<Side>,
    theme: Theme,
    labels: Labels,
    count: usize,
) -> Vec<Line<'static>> {
    let labels = labels.on(game.config().size());
    let line = |made: &Move| match made {
        Move::Fire { side, shots, .. } => {
            let (symbol, style) = match shots.iter().any(|shot| shot.outcome.is_hit()) {
                false => ("○ ", theme.faint()),
                true if own == Some(side.other()) => ("! ", theme.danger()),
                true => ("+ ", theme.success()),
            };
            let (fired, result) = in_words(game, shots, labels);
            let fired = format!("{} fired {fired}: ", short_name(game, *side));
            Line::from(vec![Span::styled(symbol, style), fired.into(), Span::styled(result, style)])
        }
        Move::Resign(side) => {
            let who = if own == Some(*side) { "You".to_owned() } else { short_name(game, *side) };
            Line::from(format!("{who} {}.", game.giving_up_in_words()))
        }
        _ => Line::default(),
    };
    game.moves()[game.moves().len().saturating_sub(count)..].iter().map(line).collect()
}

/// What was fired, and what came of it.
fn in_words(game: &Overview, shots: &[Shot], labels: Labels) -> (String, String) {
    let outcome = |shot: &Shot| words::outcome(shot.outcome, game.config());
    if let [shot] = shots {
        return (format!("at {}", labels.cell(shot.cell)), outcome(shot));
    }
    let hits = shots.iter().filter(|shot| shot.outcome.is_hit());
    let hits: Vec<String> =
        hits.map(|shot| format!("{} at {}", outcome(shot), labels.cell(shot.cell))).collect();
    (
        shots.len().to_string(),
        if hits.is_empty() { "all missed".to_owned() } else { hits.join("; ") },
    )
}
