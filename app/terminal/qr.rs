//! A link as a QR code, for a phone's camera.

use anstream::{AutoStream, ColorChoice};
use qrcode::{Color, EcLevel, QrCode};

use super::charset::Charset;

/// The standard asks for 4. Phones read 2, which lets a link's code fit 24 rows.
const QUIET_ZONE: usize = 2;
const WHITE_ON_BLACK: &str = "\x1b[97;40m";
const RESET: &str = "\x1b[0m";

/// The code's rows, with `true` for dark. Empty if the text is too long.
pub fn modules(text: &str) -> Vec<Vec<bool>> {
    let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else { return Vec::new() };
    let row = |y| (0..code.width()).map(|x| code[(x, y)] == Color::Dark).collect();
    (0..code.width()).map(row).collect()
}

/// Two rows of the code to a line, to be shown light on dark.
pub fn lines(text: &str) -> Vec<String> {
    let rows = modules(text);
    let side = if rows.is_empty() { 0 } else { rows.len() + 2 * QUIET_ZONE };
    let module =
        |x: usize, y: usize| rows.get(y.checked_sub(QUIET_ZONE)?)?.get(x.checked_sub(QUIET_ZONE)?);
    let is_light = |x, y| module(x, y) != Some(&true);
    let block = |x, y| match (is_light(x, y), is_light(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    (0..side).step_by(2).map(|y| (0..side).map(|x| block(x, y)).collect()).collect()
}

/// Prints the code to standard error, if that is a terminal that can show it.
pub fn show(text: &str) {
    use std::io::{IsTerminal, Write};
    let stderr = std::io::stderr();
    if stderr.is_terminal() && Charset::detect() == Charset::Unicode {
        let mut stderr = AutoStream::new(stderr, ColorChoice::Auto);
        for line in lines(text) {
            let _ = writeln!(stderr, "{WHITE_ON_BLACK}{line}{RESET}");
        }
    }
}
