//! From the bytes of a file, however an editor or spreadsheet saved it, to its lines.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use super::Remark;

pub const MEBIBYTE: u64 = 1 << 20;
const SAVE_AS_UTF8: &str = "Save it as plain text in UTF-8.";

/// A line with something on it, less its comment and any empty spreadsheet cells at its end.
pub struct Line {
    pub number: usize,
    pub text: String,
}

pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Remark> {
    if path.is_dir() {
        return Err(Remark::general("this is a folder. Name a file inside it."));
    }
    read_all(File::open(path).map_err(unreadable)?, limit)
}

/// Stops at `limit` bytes, so that an endless source is refused too.
pub fn read_all(source: impl Read, limit: u64) -> Result<Vec<u8>, Remark> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > limit {
        let limit = limit / MEBIBYTE;
        return Err(Remark::general(format!(
            "the file is larger than the limit of {limit} MiB. Check that it is the right file."
        )));
    }
    Ok(bytes)
}

fn unreadable(error: io::Error) -> Remark {
    Remark::general(match error.kind() {
        io::ErrorKind::NotFound => "there is no such file. Check the path.".to_owned(),
        _ => format!("cannot read it: {error}. Check the path and its permissions."),
    })
}

/// Splits a file into lines, adding to `notes` if its encoding had to be guessed.
pub fn lines(bytes: &[u8], notes: &mut Vec<Remark>) -> Result<Vec<Line>, Remark> {
    const DOS_END_OF_FILE: char = '\x1a';
    let text = decode(bytes, notes)?.replace("\r\n", "\n");
    let lines = text.trim_end_matches(DOS_END_OF_FILE).split(['\n', '\r', '\u{2028}', '\u{2029}']);
    let line = |(number, text): (usize, &str)| {
        let text = content(text.trim_start_matches('\u{feff}'));
        (!text.is_empty()).then(|| Line { number, text: text.nfc().collect() })
    };
    Ok((1..).zip(lines).filter_map(line).collect())
}

fn decode(bytes: &[u8], notes: &mut Vec<Remark>) -> Result<String, Remark> {
    let text = if let Some((encoding, mark_length)) = Encoding::for_bom(bytes) {
        let text =
            encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark_length..]);
        let name = encoding.name();
        text.ok_or_else(|| Remark::general(format!("the file is damaged {name}. {SAVE_AS_UTF8}")))?
    } else if let Ok(text) = str::from_utf8(bytes) {
        text.into()
    } else {
        notes.push(Remark::general("the file is not UTF-8, so it was read as Windows-1252."));
        WINDOWS_1252.decode_without_bom_handling(bytes).0
    };
    if text.contains('\0') {
        return Err(Remark::general(format!(
            "the file is not text, or is in UTF-32, or in UTF-16 without a byte-order mark. \
             {SAVE_AS_UTF8}"
        )));
    }
    Ok(text.into_owned())
}

pub fn is_cell_break(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

fn content(line: &str) -> &str {
    let mut text =
        line[..comment_start(line).unwrap_or(line.len())].trim_end_matches(is_cell_break);
    while let Some(rest) = text.strip_suffix("\"\"")
        && rest.chars().next_back().is_none_or(is_cell_break)
    {
        text = rest.trim_end_matches(is_cell_break);
    }
    text.trim_start()
}

/// Finds a `#` that stands alone, outside quotes. A spreadsheet may quote the comment itself.
fn comment_start(line: &str) -> Option<usize> {
    let mut skip_to = 0;
    let mut starts_word = true;
    for (at, c) in line.char_indices() {
        if starts_word && at >= skip_to {
            let rest = &line[at..];
            let after_mark = rest.strip_prefix('"').unwrap_or(rest).strip_prefix('#');
            if after_mark.is_some_and(|after| after.chars().next().is_none_or(is_cell_break)) {
                return Some(at);
            }
            skip_to = at + quoted(rest).map_or(0, |(_, length)| length);
        }
        starts_word = is_cell_break(c);
    }
    None
}

/// If `text` starts with a quotation: what it says, and how many bytes it takes.
/// As in CSV, a doubled `"` stands for one.
pub fn quoted(text: &str) -> Option<(String, usize)> {
    let mut chars = text.char_indices().peekable();
    let (_, opener) = chars.next()?;
    let closers: &[char] = match opener {
        '"' => &['"'],
        '\'' => &['\''],
        '“' | '„' | '”' => &['”', '“'],
        '‘' => &['’'],
        _ => return None,
    };
    let mut inside = String::new();
    while let Some((at, c)) = chars.next() {
        let is_doubled = c == '"' && chars.next_if(|&(_, next)| next == '"').is_some();
        let ends_word = chars.peek().is_none_or(|&(_, next)| !next.is_alphanumeric());
        if closers.contains(&c) && ends_word && !is_doubled {
            return Some((inside, at + c.len_utf8()));
        }
        // Giving up at the next opening quote keeps a line full of them from taking quadratic time.
        if c == opener && !is_doubled && !inside.ends_with(char::is_alphanumeric) {
            return None;
        }
        inside.push(c);
    }
    None
}
