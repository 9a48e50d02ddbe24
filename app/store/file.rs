//! Reading a file's bytes, up to a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use battleship::notation::Diagnostic;

pub const MEBIBYTE: u64 = 1 << 20;

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    if path.is_dir() {
        return Err(Diagnostic::general("this is a folder. Name a file inside it."));
    }
    let file = File::open(path).map_err(unreadable)?;
    // A buffer left to grow would end up twice the file's size.
    let length = file.metadata().map_or(0, |file| file.len()).min(limit);
    read_into(Vec::with_capacity(length as usize + 1), file, limit)
}

/// Stops at `limit` bytes, so that an endless source is refused too.
pub fn read_all(source: impl Read, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    read_into(Vec::new(), source, limit)
}

fn read_into(mut bytes: Vec<u8>, source: impl Read, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    source.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > limit {
        let limit = limit / MEBIBYTE;
        return Err(Diagnostic::general(format!(
            "the file is larger than the limit of {limit} MiB. Check that it is the right file."
        )));
    }
    Ok(bytes)
}

fn unreadable(error: io::Error) -> Diagnostic {
    Diagnostic::general(match error.kind() {
        io::ErrorKind::NotFound => "there is no such file. Check the path.".to_owned(),
        _ => format!("cannot read it: {error}. Check the path and its permissions."),
    })
}
