//! On a sea's edges: how many ships it has left, and any that have just gone down.

use battleship::notation::words;
use battleship::room::Overview;
use battleship::{Outcome, Side};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::theme::Paint;
use crate::terminal::columns::clipped;

/// `own` is the side whose good and bad news it is, if there is one.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    game: &Overview,
    owner: Side,
    own: Option<Side>,
    is_bare: bool,
) {
    let (ships, view) = (game.config().ships(), game.view(owner.other()));
    let is_bad = own == Some(owner);
    let news = canvas.theme.paint(if is_bad { Paint::BadNews } else { Paint::GoodNews });
    let is_last = view.ships_afloat() == 1 && ships.len() > 1 && game.winner().is_none();
    let count = match (is_last, is_bare) {
        (true, true) => Span::styled(" LAST!", news),
        (true, false) => Span::styled(" LAST SHIP! ", news),
        (false, true) if game.config().mechanics().sinkings_are_told => {
            Span::styled(format!(" {} left ", view.ships_afloat()), Style::reset())
        }
        (false, true) => Span::styled(format!(" {} to go", view.hits_needed()), Style::reset()),
        (false, false) => Span::styled(format!(" {} ", words::fleet_left(view)), Style::reset()),
    };
    let inset = if is_bare { 0 } else { 2 };
    canvas.line(Rect { width: area.width - inset, ..area }, 0, Line::from(count).right_aligned());

    let sunk = game.last_turn(owner.other()).into_iter().filter_map(|shot| match shot.outcome {
        Outcome::Sunk(ship) => Some(ships[ship].name()),
        _ => None,
    });
    let names = words::listed(sunk);
    if !names.is_empty() {
        let fate = if is_bad { "lost" } else { "sunk" };
        let names = clipped(&names, usize::from(area.width).saturating_sub(11));
        let banner = Line::from(Span::styled(format!(" ✸ {names} {fate}! "), news));
        // Without a frame, the middle is where the scroll arrows are.
        let banner = if is_bare { banner.right_aligned() } else { banner.centered() };
        canvas.line(area, area.height - 1, banner);
    }
}
