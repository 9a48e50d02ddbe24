use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, centred};
use crate::terminal::columns::wrapped;
use crate::tui::state::page::Page;

pub fn draw(canvas: &mut Canvas, area: Rect, page: &Page) {
    let inside =
        canvas.panel(centred(area, 80, area.height), "Stats", true).inner(Margin::new(1, 0));
    let fitted = |line: &String| wrapped(line, inside.width.into());
    let lines = page.lines.iter().skip(page.scrolled).flat_map(fitted);
    (0..inside.height).zip(lines).for_each(|(row, line)| canvas.line(inside, row, line));
}
