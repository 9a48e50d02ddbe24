//! The key bar.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::theme::Theme;
use crate::tui::keys::{self, Binding};

pub fn draw(canvas: &mut Canvas, area: Rect, mut bindings: Vec<Binding>) {
    let theme = canvas.theme;
    let width = |bindings: &[Binding]| -> usize {
        bindings.iter().map(|binding| key_and_label(binding, theme).width()).sum()
    };
    while bindings.len() > 3 && width(&bindings) > area.width.into() {
        bindings.remove(bindings.len() - 3);
    }
    let mut x = area.x + area.width.saturating_sub(width(&bindings) as u16) / 2;
    for binding in &bindings {
        let line = key_and_label(binding, theme);
        let slot = Rect { x, width: line.width() as u16, ..area };
        canvas.line(slot, 0, line);
        canvas.button(slot, binding.command);
        x += slot.width;
    }
}

pub fn key_and_label(binding: &Binding, theme: Theme) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!(" {}", keys::key_name(binding.key)), theme.accent()),
        format!(" {} ", binding.label).into(),
    ])
}
