//! Finding the config that a user names.

use std::path::Path;

use battleship::Config;
use battleship::notation::Diagnostic;
use battleship::notation::config::{self, shipped};

use super::file;

/// One of the library's readers of a config's text.
pub type Parser = fn(&str, &mut Vec<Diagnostic>) -> Result<Config, Diagnostic>;

/// Reads a file or, where there is none, the shipped config of that name.
pub fn read(path: &Path, notes: &mut Vec<Diagnostic>) -> Result<Config, Diagnostic> {
    read_with(config::parse, path, notes)
}

pub fn read_with(
    parse: Parser,
    path: &Path,
    notes: &mut Vec<Diagnostic>,
) -> Result<Config, Diagnostic> {
    let is_missing = matches!(path.try_exists(), Ok(false));
    match path.to_str().and_then(shipped::find) {
        // Only the classic dialogue refuses one, and nobody can mend a built-in file.
        Some(text) if is_missing || path.is_dir() => parse(text, notes).map_err(|_| {
            Diagnostic::general(format!(
                "its ships share an initial, which the classic dialogue cannot draw. Try \
                 `battleship play {}`.",
                path.display()
            ))
        }),
        None if is_missing && path.components().count() == 1 => Err(Diagnostic::general(format!(
            "there is no such file. Check the path, or name a built-in config: {}.",
            shipped::names()
        ))),
        _ => parse(&file::decode(&file::read(path, file::MEBIBYTE)?, notes)?, notes),
    }
}
