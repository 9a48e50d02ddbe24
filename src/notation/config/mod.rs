//! The config file: a board's size, then each ship's name and length.

mod refusal;
pub mod shipped;
mod ships;

#[cfg(test)]
mod tests;

use super::integer::is_digit;
use super::{Remark, excerpt, lines, number_pair};
use crate::{Config, ConfigError, Size};

/// A ship as it was written, not yet checked by the rules.
struct Entry {
    line: usize,
    name: String,
    length: usize,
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
