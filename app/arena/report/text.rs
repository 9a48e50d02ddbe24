//! A tournament's results as text.

use unicode_width::UnicodeWidthStr;

use super::standings::Standings;
use super::wording::{CROSS_TABLE, HEADINGS, LEGEND, RankedRow};
use crate::terminal::columns::{align_left, align_right, output_width, wrapped};

const DEFAULT_WIDTH: usize = 80;
/// For `100` and a space.
const CELL_WIDTH: usize = 4;
const MIN_COLUMNS: usize = 4;

pub fn lines(standings: &Standings) -> Vec<String> {
    let (width, rows) = (output_width().unwrap_or(DEFAULT_WIDTH), standings.rows());
    let prose = |text: &str| {
        output_width().map_or_else(|| vec![text.to_owned()], |width| wrapped(text, width))
    };
    let headings = HEADINGS.map(String::from);
    let widths: [usize; HEADINGS.len()] = std::array::from_fn(|column| {
        rows.iter().chain([&headings]).map(|row| row[column].width()).max().unwrap_or(0)
    });
    let start = |row: &RankedRow| {
        format!("{}  {}", align_right(&row[0], widths[0]), align_left(&row[1], widths[1]))
    };
    let line = |row: &RankedRow| {
        row.iter()
            .zip(widths)
            .skip(2)
            .fold(start(row), |line, (cell, width)| line + &align_right(cell, width + 2))
    };

    let mut parts = vec![
        prose(&standings.title),
        [&headings].into_iter().chain(&rows).map(line).collect(),
        prose(LEGEND),
    ];
    parts.push(standings.closeness().iter().flat_map(|sentence| prose(sentence)).collect());
    let cross_table = standings.cross_table().unwrap_or_default();
    parts.extend((!cross_table.is_empty()).then(|| prose(CROSS_TABLE)));
    let (ranks, margin) = (Vec::from_iter(0..cross_table.len()), start(&headings).width());
    for columns in ranks.chunks((width.saturating_sub(margin) / CELL_WIDTH).max(MIN_COLUMNS)) {
        let line = |start: String, cell: &dyn Fn(usize) -> String| {
            columns
                .iter()
                .fold(start, |line, &rank| line + &align_right(&cell(rank), CELL_WIDTH))
                .trim_end()
                .to_owned()
        };
        let mut table = vec![line(" ".repeat(margin), &|rank| (rank + 1).to_string())];
        for (row, cells) in rows.iter().zip(&cross_table) {
            table.push(line(start(row), &|rank| cells[rank].clone()));
        }
        parts.push(table);
    }
    for (sentence, quoted) in standings.faults() {
        parts.push([prose(&sentence), quoted].concat());
    }
    parts.retain(|lines| !lines.is_empty());
    parts.join(&String::new())
}
