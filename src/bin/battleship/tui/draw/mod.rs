//! From the state to a frame.

mod battle;
mod canvas;
mod chart;
mod fleet;
mod hand_over;
mod log;
mod menu;
mod overlay;
mod page;
mod placing;
mod review;
mod sea;
mod theme;
mod tiles;

use battleship::{Game, Side};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::keys::{self, Binding};
use super::state::table::Stage;
use super::state::{Screen, State};
use crate::words;
use canvas::{Canvas, clipped, row_of};
pub use canvas::{Layout, Target};
pub use theme::Theme;

const LEAST_WIDTH: u16 = 56;
const LEAST_HEIGHT: u16 = 15;

pub fn frame(state: &State, theme: Theme, previous: Option<Layout>, buffer: &mut Buffer) -> Layout {
    let area = buffer.area;
    let is_playable = area.width >= LEAST_WIDTH && area.height >= LEAST_HEIGHT;
    let layout =
        Layout { is_playable, targets: Vec::new(), scroll: previous.unwrap_or_default().scroll };
    let mut canvas = Canvas { buffer, theme, layout };
    if is_playable {
        let body = Rect { height: area.height - 1, ..area };
        screen(&mut canvas, body, &state.screen);
        if let Some(warning) = state.save_warning() {
            let row = row_of(body, body.height - 1);
            Clear.render(row, canvas.buffer);
            canvas.line(row, 0, Line::styled(warning, theme.danger()));
        }
        overlay::draw(&mut canvas, body, state);
        key_bar(&mut canvas, row_of(area, body.height), keys::bindings(state.mode()));
    } else {
        let need = format!(
            "Enlarge the window to {LEAST_WIDTH}x{LEAST_HEIGHT}. Nothing is lost. Ctrl-C quits."
        );
        (0..)
            .zip(words::wrapped(&need, area.width.into()))
            .for_each(|(row, line)| canvas.line(area, row, line));
    }
    theme.transliterate(canvas.buffer);
    canvas.layout
}

fn screen(canvas: &mut Canvas, area: Rect, screen: &Screen) {
    match screen {
        Screen::Menu(menu) => menu::draw(canvas, area, menu),
        Screen::Review(review) => review::draw(canvas, area, review),
        Screen::Stats(page) => page::draw(canvas, area, page),
        Screen::Table(table) => match &table.stage {
            Stage::Placing(placing) => {
                placing::draw(canvas, area, &name(table.game(), placing.side), placing)
            }
            &Stage::HandOver(side) => hand_over::draw(canvas, area, table, side),
            &Stage::Battle(side) => battle::draw(canvas, area, table, side),
            &Stage::Over(winner) => battle::draw_end(canvas, area, table, winner),
        },
    }
}

/// A player's name, short enough to leave room for the rest of a line.
fn name(game: &Game, side: Side) -> String {
    clipped(&words::name(game, side), 16)
}

fn key_bar(canvas: &mut Canvas, area: Rect, mut bindings: Vec<Binding>) {
    let theme = canvas.theme;
    let line = |binding: &Binding| {
        Line::from(vec![
            Span::styled(format!(" {}", keys::key_name(binding.key)), theme.accent()),
            format!(" {} ", binding.label).into(),
        ])
    };
    while bindings.len() > 3
        && bindings.iter().map(|binding| line(binding).width()).sum::<usize>() > area.width.into()
    {
        bindings.remove(bindings.len() - 3);
    }
    let width: usize = bindings.iter().map(|binding| line(binding).width()).sum();
    let mut x = area.x + area.width.saturating_sub(width as u16) / 2;
    for binding in &bindings {
        let slot = Rect { x, width: line(binding).width() as u16, ..area };
        canvas.line(slot, 0, line(binding));
        canvas.button(slot, binding.command);
        x += slot.width;
    }
}
