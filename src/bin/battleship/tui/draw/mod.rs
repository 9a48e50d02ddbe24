//! From the state to a frame.

mod adviser;
mod battle;
mod canvas;
mod fleet;
mod hand_over;
mod log;
mod menu;
mod names;
mod overlay;
mod page;
mod placing;
mod review;
mod sea;
mod sea_panel;
mod theme;
mod tiles;

use battleship::notation::words;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::keys::{self, Binding};
use super::state::command::Mode;
use super::state::table::Stage;
use super::state::{Screen, State};
use crate::terminal::columns::wrapped;
use canvas::{Canvas, row_of};
pub use canvas::{Hotspots, Target};
pub use theme::Theme;

const LEAST_WIDTH: u16 = 56;
const LEAST_HEIGHT: u16 = 15;

pub fn frame(
    state: &State,
    theme: Theme,
    previous: Option<Hotspots>,
    buffer: &mut Buffer,
) -> Hotspots {
    let area = buffer.area;
    let is_playable = area.width >= LEAST_WIDTH && area.height >= LEAST_HEIGHT;
    let hotspots =
        Hotspots { is_playable, targets: Vec::new(), scroll: previous.unwrap_or_default().scroll };
    let mut canvas = Canvas { buffer, theme, labels: state.labels, hotspots };
    if is_playable {
        let body = Rect { height: area.height - 1, ..area };
        screen(&mut canvas, body, &state.screen);
        if let Some(warning) = state.save_warning() {
            warn(&mut canvas, body, words::sentence(&warning));
        }
        overlay::draw(&mut canvas, body, state);
        if state.stray.has_begun() && state.mode() != Mode::Asking {
            let stray = &state.stray.text;
            warn(&mut canvas, body, format!("\"{stray}\" does nothing here. Enter clears it."));
        }
        key_bar(&mut canvas, row_of(area, body.height), keys::bindings(state.mode()));
    } else {
        let need = format!(
            "Enlarge the window to {LEAST_WIDTH}x{LEAST_HEIGHT}. Nothing is lost. Ctrl-C quits."
        );
        (0..)
            .zip(wrapped(&need, area.width.into()))
            .for_each(|(row, line)| canvas.line(area, row, line));
    }
    theme.transliterate(canvas.buffer);
    canvas.hotspots
}

/// On the last row of `area`.
fn warn(canvas: &mut Canvas, area: Rect, warning: String) {
    let row = row_of(area, area.height - 1);
    Clear.render(row, canvas.buffer);
    canvas.line(row, 0, Line::styled(warning, canvas.theme.danger()));
}

fn screen(canvas: &mut Canvas, area: Rect, screen: &Screen) {
    match screen {
        Screen::Menu(menu) => menu::draw(canvas, area, menu),
        Screen::Adviser(adviser) => adviser::draw(canvas, area, adviser),
        Screen::Review(review) => review::draw(canvas, area, review),
        Screen::Stats(page) => page::draw(canvas, area, page),
        Screen::Table(table) => match table.stage() {
            Stage::Placing(placing) => {
                let name = table.overview().player_in_words(table.link.keyboard.holder());
                placing::draw(canvas, area, &names::short(name), placing)
            }
            Stage::HandOver => hand_over::draw(canvas, area, table),
            Stage::Battle(seen) => battle::draw(canvas, area, table, seen),
            Stage::Over(winner) => battle::draw_end(canvas, area, table, winner),
        },
    }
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
