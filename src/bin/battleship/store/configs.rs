//! Finding the config that a user names.

use std::path::Path;

use battleship::Config;
use battleship::notation::Remark;
use battleship::notation::config::{parse, shipped};

use super::file;

/// Reads a file or, where there is none, the shipped config of that name.
pub fn read(path: &Path, notes: &mut Vec<Remark>) -> Result<Config, Remark> {
    let is_missing = matches!(path.try_exists(), Ok(false));
    match path.to_str().and_then(shipped::find) {
        Some(text) if is_missing || path.is_dir() => parse(text.as_bytes(), notes),
        None if is_missing && path.components().count() == 1 => Err(Remark::general(format!(
            "there is no such file. Check the path, or name a built-in config: {}.",
            shipped::names()
        ))),
        _ => parse(&file::read(path, file::MEBIBYTE)?, notes),
    }
}
