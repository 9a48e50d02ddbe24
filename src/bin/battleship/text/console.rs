//! Prompts out, lines in.

use std::fmt::Display;
use std::io::{self, BufReader, BufWriter, IsTerminal, Stdin, StdoutLock, Write};

use anyhow::{Context, Result, bail};

use crate::terminal::output::{printable, tell};
use crate::terminal::stream::{Received, read_line};

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Console {
    input: BufReader<Stdin>,
    output: BufWriter<StdoutLock<'static>>,
    is_terminal: bool,
    has_read: bool,
}

impl Console {
    pub fn open() -> Self {
        Self {
            input: BufReader::new(io::stdin()),
            output: BufWriter::with_capacity(64 * 1024, io::stdout().lock()),
            is_terminal: io::stdout().is_terminal(),
            has_read: false,
        }
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// A pipe gets the very bytes, since graders compare them; a terminal gets them made safe.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        let text = if self.is_terminal { printable(text) } else { text.into() };
        self.output.write_all(text.as_bytes())
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        self.write(&format!("{line}\n"))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// The line that answers `prompt`, untrimmed but for its line end.
    pub fn ask(&mut self, prompt: &str) -> Result<String> {
        self.write(prompt)?;
        // Nobody waits for a prompt whose answer is already here.
        if !self.input.buffer().contains(&b'\n') {
            self.flush()?;
        }
        let prefix = if std::mem::replace(&mut self.has_read, true) { "" } else { BYTE_ORDER_MARK };
        match read_line(&mut self.input, prefix).context("cannot read the input")? {
            Received::Line(line) => Ok(line),
            Received::TooLong => bail!("a line of input is over 64 KiB; give one answer a line"),
            Received::End => {
                if self.is_terminal && io::stderr().is_terminal() {
                    // Ctrl-D leaves the cursor after the prompt.
                    tell("");
                }
                bail!("the input ended before the game did")
            }
        }
    }

    /// Erases the screen and then the scrollback, which some terminals move the screen into.
    pub fn clear(&mut self) -> io::Result<()> {
        self.output.write_all(b"\x1b[H\x1b[2J\x1b[3J")
    }
}
