use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, centred};
use crate::tui::state::page::Page;
use crate::words;

pub fn draw(canvas: &mut Canvas, area: Rect, page: &Page) {
    let inside =
        canvas.panel(centred(area, 80, area.height), "Stats", true).inner(Margin::new(1, 0));
    let width = usize::from(inside.width);
    // Tables and plots fit as they are, and wrapping would spoil their spacing.
    let fitted = |line: &String| {
        if line.len() <= width { vec![line.clone()] } else { words::wrapped(line, width) }
    };
    let lines = page.lines.iter().skip(page.scrolled).flat_map(fitted);
    (0..inside.height).zip(lines).for_each(|(row, line)| canvas.line(inside, row, line));
}
