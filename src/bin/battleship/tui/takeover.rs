//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;

use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::style::ResetColor;
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};

/// Ratatui's own terminal is never dropped: that prints, and so aborts after a hang-up.
pub struct Takeover(ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Takeover {
    pub fn enter() -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
            // A panic on another thread would leave the loop drawing on the shell's screen.
            std::process::exit(101);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut terminal = Self(ManuallyDrop::new(ratatui::Terminal::new(backend)?));
        terminal.reclaim()?;
        Ok(terminal)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.0.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Sets the terminal up, whatever was done to it meanwhile, and has the next frame drawn whole.
    pub fn reclaim(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, cursor::Hide)?;
        let area = self.0.size()?.into();
        self.0.resize(area)
    }

    /// Stops as Ctrl-Z would, and returns when the shell continues the program.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            // Under `cargo run` the shell waits for the whole group, not just for us.
            rustix::process::kill_current_process_group(rustix::process::Signal::STOP)?;
        }
        self.reclaim()
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        restore();
    }
}

/// The screen is wiped first, for terminals that have no second screen to leave.
fn restore() {
    let _ = execute!(
        io::stdout(),
        DisableMouseCapture,
        ResetColor,
        Clear(ClearType::All),
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}
