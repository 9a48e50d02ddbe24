//! The list of games.

use battleship::notation::words;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::{Canvas, centred, row_of};
use crate::store::calendar;
use crate::store::listing::Listed;
use crate::terminal::columns::{align_left, clipped, wrapped_to_fit};
use crate::tui::state::command::Command;
use crate::tui::state::game_list::GameList;

const DETAIL_LINES: u16 = 3;
const OUTCOME_WIDTH: usize = 21;
const MIN_WIDTH_FOR_DATES: u16 = 64;

pub fn draw(canvas: &mut Canvas, area: Rect, list: &GameList) {
    let (theme, games, page) = (canvas.theme, list.games(), centred(area, 80, area.height));
    let title = if games.is_empty() {
        "Your games".to_owned()
    } else {
        format!("Your games: {} of {}", list.focus + 1, games.len())
    };
    let frame = Rect { height: page.height - DETAIL_LINES, ..page };
    let inside = canvas.panel(frame, &title, true).inner(Margin::new(1, 0));
    let first = list.focus - list.focus % usize::from(inside.height);
    for (row, (index, game)) in (0..inside.height).zip(games.iter().enumerate().skip(first)) {
        let (pointer, style) =
            if index == list.focus { ("▸", theme.accent()) } else { (" ", Style::new()) };
        let text = format!("{pointer} {}", entry(game, inside.width));
        canvas.line(inside, row, Line::styled(text, style));
        canvas.button(row_of(inside, row), Command::Pick(index));
    }
    let (detail, style) = match (&list.problem, &list.listing) {
        (Some(problem), _) => (words::sentence(problem), theme.danger()),
        (_, None) => ("Reading the saved games…".to_owned(), theme.faint()),
        (_, Some(listing)) => {
            let about =
                |game: &Listed| format!("{}  {}", calendar::format_time(game.started), game.board);
            let chosen = games
                .get(list.focus)
                .map_or("Each game that you play is listed here.".to_owned(), about);
            let skipped = listing.skipped.first().map(|cause| format!("\nSkipped {cause}"));
            (chosen + &skipped.unwrap_or_default(), theme.faint())
        }
    };
    let lines = wrapped_to_fit(&detail, page.width.into()).into_iter();
    canvas.lines(page, frame.height, lines.map(|line| Line::styled(line, style).centered()));
}

fn entry(game: &Listed, width: u16) -> String {
    let date = if width >= MIN_WIDTH_FOR_DATES {
        calendar::format_time(game.started) + "  "
    } else {
        String::new()
    };
    let outcome_width = OUTCOME_WIDTH.min(usize::from(width) / 3);
    let room = usize::from(width) - 3 - date.len() - outcome_width;
    let who = align_left(&clipped(&game.players_label, room), room);
    format!("{date}{who} {}", clipped(&game.outcome, outcome_width))
}
