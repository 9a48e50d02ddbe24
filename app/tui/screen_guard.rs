//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, Write};
use std::mem::ManuallyDrop;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::ResetColor;
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::frame_writer::FrameWriter;
use crate::terminal::colours::Colours;
use crate::terminal::{clear, raw};

pub struct ScreenGuard {
    /// It is never dropped: that prints, and so aborts after a hang-up.
    terminal: ManuallyDrop<ratatui::Terminal<CrosstermBackend<FrameWriter>>>,
    /// Of the frame on the screen. On a resize we wipe it, or ratatui would push it into the scrollback.
    frame_size: Option<Size>,
}

impl ScreenGuard {
    pub fn enter(colours: Colours) -> io::Result<Self> {
        raw::on_panic(restore);
        let terminal = ratatui::Terminal::new(CrosstermBackend::new(FrameWriter::new(colours)))?;
        let mut screen_guard = Self { terminal: ManuallyDrop::new(terminal), frame_size: None };
        screen_guard.set_up()?;
        Ok(screen_guard)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let size = self.terminal.size()?;
        if self.frame_size.is_some_and(|drawn| drawn != size) {
            self.reset_screen()?;
        }
        self.frame_size = Some(size);
        self.terminal.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Sets the terminal up, whatever was done to it meanwhile, and has the next frame drawn whole.
    pub fn set_up(&mut self) -> io::Result<()> {
        raw::enter()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, cursor::Hide)?;
        // On Windows, crossterm cannot read the brackets.
        #[cfg(unix)]
        execute!(io::stdout(), crossterm::event::EnableBracketedPaste)?;
        self.reset_screen()
    }

    /// Stops as Ctrl-Z would, and returns when the shell continues the program.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            self.frame_size = None;
            raw::stop_job()?;
        }
        self.set_up()
    }

    fn reset_screen(&mut self) -> io::Result<()> {
        if self.frame_size.take().is_some() {
            clear::screen(self.terminal.backend_mut())?;
        }
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }
}

impl Drop for ScreenGuard {
    fn drop(&mut self) {
        restore();
    }
}

/// Asks the terminal, which also works over ssh. One that does not know how ignores it.
pub fn copy(text: &str) {
    let _ = execute!(io::stdout(), crossterm::clipboard::CopyToClipboard::to_clipboard_from(text));
}

/// Most terminals then mark their window or tab.
pub fn ring_bell() {
    let _ = execute!(io::stdout(), crossterm::style::Print('\x07'));
}

/// The screen is wiped first, for terminals that have no second screen to leave.
fn restore() {
    let mut output = io::stdout();
    #[cfg(unix)]
    let _ = execute!(output, crossterm::event::DisableBracketedPaste);
    let _ = execute!(output, DisableMouseCapture, ResetColor);
    let _ = clear::screen(&mut output).and_then(|()| output.flush());
    let _ = execute!(output, LeaveAlternateScreen, cursor::Show);
    raw::leave();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    use ratatui::style::Style;

    use super::*;

    /// Set for the copy of the test that panics, to the thread that is to do so.
    const PANICKING_THREAD: &str = "BATTLESHIP_TEST_PANICKING_THREAD";

    fn panic_in_the_full_screen(thread: &str) {
        let mut screen_guard = ScreenGuard::enter(Colours::None).unwrap();
        screen_guard.draw(|buffer| buffer.set_string(0, 0, "the fleet", Style::new())).unwrap();
        if thread == "drawing" {
            screen_guard.draw(|_| panic!("on purpose")).unwrap();
        } else {
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
        }
    }

    #[test]
    fn a_panic_gives_the_terminal_back_and_its_message_can_be_read() {
        if let Ok(thread) = std::env::var(PANICKING_THREAD) {
            return panic_in_the_full_screen(&thread);
        }
        for thread in ["drawing", "another"] {
            let pair = native_pty_system().openpty(PtySize::default()).unwrap();
            let settings = pair.master.get_termios();
            let mut copy = CommandBuilder::new(std::env::current_exe().unwrap());
            copy.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
            copy.env(PANICKING_THREAD, thread);
            copy.env("RUST_BACKTRACE", "0");
            let mut copy = pair.slave.spawn_command(copy).unwrap();
            drop(pair.slave);
            let mut sent = Vec::new();
            let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut sent);
            assert_eq!(copy.wait().unwrap().exit_code(), 101);
            assert!(String::from_utf8_lossy(&sent).contains("fleet"));

            let mut parser = vt100::Parser::default();
            parser.process(&sent);
            let screen = parser.screen();
            assert!(!screen.alternate_screen() && !screen.hide_cursor());
            assert!(!screen.bracketed_paste());
            assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
            assert!(
                screen.contents().contains("on purpose") && !screen.contents().contains("fleet")
            );
            assert_eq!(pair.master.get_termios(), settings);
        }
    }
}
