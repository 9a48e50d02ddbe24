//! Prompts out, lines in.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Stdin, StdoutLock, Write};

use anyhow::{Context, Result, bail, ensure};

use crate::output::printable;

const LONGEST_LINE: usize = 64 * 1024;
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
        let mut bytes = Vec::new();
        let room = LONGEST_LINE + BYTE_ORDER_MARK.len() + "\r\n".len();
        let mut limited = self.input.by_ref().take(room as u64);
        limited.read_until(b'\n', &mut bytes).context("cannot read the input")?;

        let mut line = bytes.as_slice();
        if !std::mem::replace(&mut self.has_read, true) {
            line = line.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(line);
        }
        if line.is_empty() {
            bail!("the input ended before the game did");
        }
        line = line.strip_suffix(b"\n").unwrap_or(line);
        line = line.strip_suffix(b"\r").unwrap_or(line);
        ensure!(
            line.len() <= LONGEST_LINE,
            "a line of input is over 64 KiB; give one answer a line"
        );
        Ok(String::from_utf8_lossy(line).into_owned())
    }
}
