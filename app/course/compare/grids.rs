//! How a board differs from the expected one.

use unicode_segmentation::UnicodeSegmentation;

use super::finding::{Finding, Severity, quote};
use super::items::{Item, is_header};
use crate::course::case::Part;
use crate::terminal::columns::{align_left, clipped};

/// What a printed list or a frame adds to a row.
const DECORATION: [&str; 6] = ["|", "[", "]", ",", "'", ":"];
const MAX_ROWS_SHOWN: usize = 12;
const SHOWN_WIDTH: usize = 36;

/// Its cells, by rows, and all else that it shows.
struct Grid<'a> {
    cells: Vec<Vec<&'a str>>,
    labels: String,
}

impl<'a> Grid<'a> {
    fn parse(item: &Item<'a>) -> Self {
        let (mut cells, mut labels) = (Vec::new(), String::new());
        for (index, line) in item.lines.iter().map(|line| line.trim()).enumerate() {
            let row = match index == 0
                && is_header(
                    &DECORATION.iter().fold(line.to_owned(), |line, it| line.replace(it, "")),
                ) {
                true => "",
                false => line.trim_start_matches(|c: char| c.is_ascii_digit()),
            };
            labels.extend(line[..line.len() - row.len()].split_whitespace());
            let symbols = row.graphemes(true).filter(|it| !it.trim().is_empty());
            let (decoration, row): (Vec<_>, Vec<_>) =
                symbols.partition(|it| DECORATION.contains(it));
            labels.extend(decoration);
            cells.extend((!row.is_empty()).then_some(row));
        }
        Self { cells, labels }
    }

    /// Its rows and columns, unless it is ragged.
    fn size(&self) -> Option<(usize, usize)> {
        let cols = self.cells.first()?.len();
        self.cells.iter().all(|row| row.len() == cols).then_some((self.cells.len(), cols))
    }
}

/// `kind` tells the boards apart whoever plays. The `initials` are those of the fleet.
pub fn compare(
    title: &str,
    kind: &str,
    initials: &[&str],
    expected: &Item,
    got: &Item,
) -> Vec<Finding> {
    let (title, wanted, shown) = (quote(title), Grid::parse(expected), Grid::parse(got));
    let with_boards = |severity, key: &str, sentence| Finding {
        details: side_by_side(expected, got),
        ..Finding::new(Part::Board, severity, key.to_owned(), sentence)
    };
    let (rows, cols) = wanted.size().unwrap_or_default();
    if shown.size() != wanted.size() {
        let has = shown
            .size()
            .map_or(String::new(), |(rows, cols)| format!(", but has {rows} of {cols}"));
        let sentence = format!("{title} should have {rows} rows of {cols} cells{has}:");
        let changes_the_game = shown.size() == Some((cols, rows));
        return vec![Finding {
            changes_the_game,
            ..with_boards(Severity::Content, "size", sentence)
        }];
    }
    let mut findings = Vec::new();
    if shown.labels != wanted.labels {
        let sentence = format!("{title} is not numbered or laid out as it should be:");
        findings.push(with_boards(Severity::Wording, "labels", sentence));
    }
    let meaning = |symbol: &str| match symbol {
        "*" | "X" | "O" => Some(symbol.to_owned()),
        _ => initials.contains(&symbol).then(|| "ship".to_owned()),
    };
    // Until a shot is fired, a board with ships in other cells is of another game.
    let is_placing = kind.contains("placement");
    let is_misplaced = is_placing && shown.cells.iter().flatten().any(|it| initials.contains(it));
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let (should, does) = (wanted.cells[row][col], shown.cells[row][col]);
        if should == does {
            continue;
        }
        let (should_mean, means) = (meaning(should).unwrap_or_default(), meaning(does));
        let changes_the_game = is_misplaced && means.is_some();
        let (severity, key) = match means {
            None => (Severity::Wording, format!("symbol for {should_mean}")),
            Some(_) if changes_the_game => (Severity::Content, "misplaced".to_owned()),
            Some(means) => (Severity::Partial, format!("{kind} has {means} for {should_mean}")),
        };
        if findings.iter().all(|it| it.key != key) {
            let sentence = format!(
                "row {row}, column {col} of {title} should be `{should}`, but is `{does}`:"
            );
            findings.push(Finding { changes_the_game, ..with_boards(severity, &key, sentence) });
        }
    }
    findings
}

fn side_by_side(expected: &Item, got: &Item) -> Vec<String> {
    let rows = expected.lines.len().max(got.lines.len());
    let cell = |item: &Item, row: usize| {
        clipped(item.lines.get(row).unwrap_or(&"").trim_end().trim_start_matches('\n'), SHOWN_WIDTH)
    };
    let width = (0..rows).map(|row| cell(expected, row).len()).fold("expected".len(), usize::max);
    let line = |left: &str, right: &str| {
        format!("{}    {right}", align_left(left, width)).trim_end().to_owned()
    };
    let lines =
        (0..rows.min(MAX_ROWS_SHOWN)).map(|row| line(&cell(expected, row), &cell(got, row)));
    [line("expected", "but got")].into_iter().chain(lines).collect()
}
