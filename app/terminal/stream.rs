//! Reading lines of limited length, from input that may be endless.

use std::io::{self, BufRead, Read};

pub const MAX_LINE_BYTES: usize = 64 * 1024;

pub enum Received {
    /// Without its line end, and with U+FFFD for bytes that are not UTF-8.
    Line(String),
    TooLong,
    End,
}

/// Reads the next line, and strips `prefix` if it is there.
pub fn read_line(input: &mut impl BufRead, prefix: &str) -> io::Result<Received> {
    let mut bytes = Vec::new();
    let limit = MAX_LINE_BYTES + prefix.len() + "\r\n".len();
    input.take(limit as u64).read_until(b'\n', &mut bytes)?;
    let line = bytes.strip_prefix(prefix.as_bytes()).unwrap_or(&bytes);
    if line.is_empty() {
        return Ok(Received::End);
    }
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    Ok(if line.len() > MAX_LINE_BYTES {
        Received::TooLong
    } else {
        Received::Line(String::from_utf8_lossy(line).into_owned())
    })
}
