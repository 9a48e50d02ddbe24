//! The config file: a board's size, then each ship's name and length.

mod refusal;
pub mod shipped;
mod ships;

#[cfg(test)]
mod tests;

use super::lines::TypedFile;
use super::{Remark, excerpt, heading, number_pair};
use crate::{Config, ConfigError, Size};

/// A ship as it was written, not yet checked by the rules.
struct Entry {
    line: usize,
    name: String,
    length: usize,
}

pub fn parse(bytes: &[u8], notes: &mut Vec<Remark>) -> Result<Config, Remark> {
    let file = TypedFile::decode(bytes, notes)?;
    let (title, mut below_titles) = file.below_titles();
    let first =
        below_titles.next().ok_or_else(|| refusal::no_size(file.lines().next().as_ref()))?;
    let pair = number_pair::split(&first.text, &['x', 'X', '×', ',', ';']);
    let ([rows, cols], rest) = pair.ok_or_else(|| refusal::no_size(Some(&first)))?;
    let size = Size::new(rows.count(), cols.count());

    if !Config::allows(size) {
        return Err(refusal::explain(&ConfigError::BadSize, first.number, &[]));
    }
    notes
        .extend(title.filter(|_| size.rows != size.cols).as_ref().and_then(heading::note_on_order));
    let mut entries = ships::after_size(first.number, rest)?;
    for line in below_titles {
        if entries.is_empty() && heading::is_of_ships(&line) {
            continue;
        }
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
