//! The config file: a board's size, then each ship's name and length.

mod refusal;
pub mod shipped;
mod ships;

#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Result, anyhow};
use battleship::{Config, ConfigError, Size};

use super::integer::is_digit;
use super::{Remark, file, lines, number_pair};
use crate::output::{self, excerpt};

/// A ship as it was written, not yet checked by the rules.
struct Entry {
    line: usize,
    name: String,
    length: usize,
}

/// Reads a config, and tells of anything doubtful in it on standard error.
pub fn load(path: &Path) -> Result<Config> {
    let mut notes = Vec::new();
    let config =
        read(path, &mut notes).map_err(|refusal| anyhow!(refusal.about(path.display())))?;
    notes.iter().for_each(|note| output::note(note.about(path.display())));
    Ok(config)
}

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

pub fn parse(bytes: &[u8], notes: &mut Vec<Remark>) -> Result<Config, Remark> {
    let lines = lines::split(bytes, notes)?;
    let mut below_titles = lines.iter().skip_while(|line| !line.text.contains(is_digit));
    let first = below_titles.next().ok_or_else(|| refusal::no_size(lines.first()))?;
    let pair = number_pair::split(&first.text, &['x', 'X', '×', ',', ';']);
    let ([rows, cols], rest) = pair.ok_or_else(|| refusal::no_size(Some(first)))?;
    let size = Size::new(rows.count(), cols.count());

    if !Config::allows(size) {
        return Err(refusal::explain(&ConfigError::BadSize, first.number, &[]));
    }
    let mut entries = ships::after_size(first.number, rest)?;
    for line in below_titles {
        entries.extend(ships::on_own_line(line.number, &line.text)?);
    }
    notes.extend(
        entries.iter().filter(|entry| entry.name.split(' ').any(|word| word.starts_with('#'))).map(
            |entry| {
                let name = excerpt(&entry.name);
                Remark::at(
                    entry.line,
                    format!("`{name}` is read as a ship. A comment needs a space after #."),
                )
            },
        ),
    );
    Config::new(size, entries.iter().map(|entry| (entry.name.as_str(), entry.length)))
        .map_err(|error| refusal::explain(&error, first.number, &entries))
}
