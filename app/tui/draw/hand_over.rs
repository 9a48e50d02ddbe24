//! The cover between two people's turns.

use battleship::BySide;
use battleship::notation::words;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, centred, row_of, short_name};
use super::log;
use crate::tui::state::command::Command;
use crate::tui::state::game_screen::GameScreen;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &GameScreen) {
    // Where a sea was scrolled to could tell where its ships are.
    canvas.hotspots.scroll = Default::default();
    let (game, theme, next) = (screen.overview(), canvas.theme, screen.link.holder());
    let inside = canvas.panel(centred(area, 54, 13), "Hand over", true);
    let (player, other) = (short_name(game, next), short_name(game, next.other()));
    canvas.line(inside, 1, Line::from(format!("Pass the keyboard to {player}")).bold().centered());
    canvas.line(inside, 2, Line::styled(format!("{other}, look away."), theme.faint()).centered());
    let label = Line::styled("[ Space: show my sea ]", theme.accent().reversed());
    let button = centred(row_of(inside, 4), label.width() as u16, 1);
    canvas.line(button, 0, label);
    canvas.button(button, Command::Reveal);
    let afloat = BySide::from_fn(|side| game.view(side.other()).ships_afloat() as u32);
    let afloat = format!("Afloat: {}", words::score(|side| short_name(game, side), afloat));
    if game.is_in_battle() {
        canvas.line(inside, 6, Line::from(afloat).centered());
    }
    let news = screen.notice.iter().map(|notice| Line::styled(notice.clone(), theme.danger()));
    let log = log::latest(game, Some(next), theme, canvas.labels, 3);
    canvas.lines(inside, 7, news.chain(log).map(Line::centered));
}
