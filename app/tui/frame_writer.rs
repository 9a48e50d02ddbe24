//! A frame's bytes on their way to the terminal.

use std::io::{self, Write};

use crate::terminal::colours::Colours;

const CONTROL_SEQUENCE: &str = "\x1b[";

/// Sends each frame in one piece, and in the colour codes that the terminal knows.
pub struct FrameWriter {
    frame: Vec<u8>,
    colours: Colours,
}

impl FrameWriter {
    pub fn new(colours: Colours) -> Self {
        Self { frame: Vec::new(), colours }
    }
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.colours == Colours::Sixteen {
            self.frame = in_basic_codes(&String::from_utf8_lossy(&self.frame)).into_bytes();
        }
        let mut output = io::stdout().lock();
        let written = output.write_all(&self.frame);
        self.frame.clear();
        written.and_then(|()| output.flush())
    }
}

/// Crossterm spells even the first sixteen colours in the codes for 256.
fn in_basic_codes(frame: &str) -> String {
    let mut sequences = frame.split(CONTROL_SEQUENCE);
    let mut converted = sequences.next().unwrap_or_default().to_owned();
    for sequence in sequences {
        let rest = sequence.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        let parameters = &sequence[..sequence.len() - rest.len()];
        let basic = rest.starts_with('m').then(|| basic_parameters(parameters));
        converted.extend([CONTROL_SEQUENCE, basic.as_deref().unwrap_or(parameters), rest]);
    }
    converted
}

fn basic_parameters(parameters: &str) -> String {
    let parameters: Vec<&str> = parameters.split(';').collect();
    let (mut left, mut basic) = (&parameters[..], Vec::new());
    while let [first, rest @ ..] = left {
        if let [layer @ ("38" | "48"), "5", number, rest @ ..] = left
            && let Ok(number @ ..16) = number.parse::<u8>()
        {
            let (black, bright_black) = if *layer == "38" { (30, 90) } else { (40, 100) };
            basic.push((if number < 8 { black } else { bright_black } + number % 8).to_string());
            left = rest;
        } else {
            basic.push((*first).to_owned());
            left = rest;
        }
    }
    basic.join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_colours_are_converted() {
        assert_eq!(
            super::in_basic_codes("\x1b[38;5H38;5;1m\x1b[38;5;12;48;5;4m·\x1b[39;48;5;15m\x1b[0m"),
            "\x1b[38;5H38;5;1m\x1b[94;44m·\x1b[39;107m\x1b[0m"
        );
    }
}
