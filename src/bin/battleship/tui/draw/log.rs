//! The latest shots in words. It holds only what both players were told.

use battleship::{Game, Move, Outcome, Shot, Side};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Theme, name};
use crate::words;

/// Up to `count` lines, the newest last.
pub fn latest(game: &Game, theme: Theme, count: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for made in game.moves().iter().rev().take(count) {
        match made {
            Move::Fire { side, shots, .. } => lines
                .extend(shots.iter().rev().take(count).map(|shot| entry(game, *side, shot, theme))),
            Move::Resign(side) => {
                lines.push(Line::from(format!("{} resigned.", name(game, *side))))
            }
            _ => {}
        }
    }
    lines.truncate(count);
    lines.reverse();
    lines
}

/// The shots of a side's last turn.
pub fn last_shots(game: &Game, side: Side) -> &[Shot] {
    let mut turns = game.moves().iter().rev().filter_map(|made| match made {
        Move::Fire { side: shooter, shots, .. } if *shooter == side => Some(&shots[..]),
        _ => None,
    });
    turns.next().unwrap_or_default()
}

fn entry(game: &Game, side: Side, shot: &Shot, theme: Theme) -> Line<'static> {
    let (symbol, style) = match shot.outcome {
        Outcome::Miss => ("○ ", theme.faint()),
        Outcome::Hit(_) => ("✕ ", theme.danger()),
        Outcome::Sunk(_) => ("▒ ", theme.danger()),
    };
    Line::from(vec![
        Span::styled(symbol, style),
        Span::styled(
            format!("{} fired at {}: ", name(game, side), words::cell(shot.cell)),
            Style::new(),
        ),
        Span::styled(words::outcome(shot.outcome, game.config()), style),
    ])
}
