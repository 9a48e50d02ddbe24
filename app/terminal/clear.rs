//! Clearing the screen so that its content cannot be scrolled back to.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};

use super::columns::window_size;

/// Erases from the last cell, since a plain clear makes many terminals move the screen into the
/// scrollback.
pub fn screen(output: &mut impl Write) -> io::Result<()> {
    let (cols, rows) = window_size();
    let (before, after) = (Clear(ClearType::FromCursorUp), Clear(ClearType::FromCursorDown));
    queue!(output, MoveTo(cols - 1, rows - 1), before, after, MoveTo(0, 0))
}

pub fn screen_and_scrollback(output: &mut impl Write) -> io::Result<()> {
    screen(output)?;
    queue!(output, Clear(ClearType::Purge))
}

/// GNU screen cannot clear its scrollback. tmux can, though its `TERM` may also be `screen`.
pub fn is_scrollback_permanent() -> bool {
    let is_set = |name| std::env::var_os(name).is_some();
    let is_named_screen = std::env::var("TERM").is_ok_and(|term| term.starts_with("screen"));
    is_set("STY") || (is_named_screen && !is_set("TMUX"))
}
