//! A position's chances as a heat map.

use std::fmt::Write as _;
use std::io::{self, Write as _};
use std::ops::Range;

use anstream::AutoStream;
use anstyle::{Ansi256Color, Color, Style};
use battleship::Cell;
use battleship::analysis::adviser::Assessment;
use battleship::notation::cell::Labels;
use battleship::notation::words;

use crate::terminal::colours::Colours;
use crate::terminal::{columns, heat};

const LABEL_WIDTH: usize = 3;
const CELL_WIDTH: usize = 5;

pub fn print_heat_map(assessment: &Assessment, labels: Labels) -> io::Result<()> {
    let (view, odds) = (&assessment.known, &assessment.odds);
    let labels = labels.on(view.config().size());
    let (cols, colours) = (view.config().size().cols, Colours::detect());
    let highest = heat::highest_chance(odds);
    // A map that is wider than the terminal comes in bands of columns, one below another.
    let fitting = |width: usize| (width.saturating_sub(LABEL_WIDTH) / CELL_WIDTH).max(1);
    let per_band = columns::output_width().map_or(cols, fitting);
    let bands = (0..cols).step_by(per_band).map(|first| first..cols.min(first + per_band));
    let bands: Vec<String> = bands.map(|cols| band(assessment, cols, colours, labels)).collect();
    let map = bands.join("\n\n");
    let count = match odds.layouts() {
        Some(layouts) => format!("Exact, from {}.", words::count(layouts, "layout")),
        None => format!(
            "An estimate: there are too many layouts to count.\n{}",
            words::margin(odds.margin())
        ),
    };
    let best = odds.likeliest().map_or("The fleet is sunk.".to_owned(), |cell| {
        let chance = match format!("{:.*}", if highest < 0.01 { 4 } else { 1 }, highest * 100.0) {
            all if all == "100.0" && highest < 1.0 => ">99.9".to_owned(),
            figure => figure,
        };
        let about = if odds.layouts().is_none() && highest < 1.0 { "about " } else { "" };
        format!("The likeliest cell is {}, at {about}{chance}%.", labels.cell(cell))
    });
    let advice = assessment.best_in_words(labels).map_or(String::new(), |advice| advice + "\n");
    let land = if view.config().islands().is_empty() { "" } else { "^ an island, " };
    let text = format!(
        "{map}\n\nThe chance of a ship, in per cent. X is a hit, O a miss, {land}and . no chance.\n{count}\n{best}\n{advice}"
    );
    AutoStream::auto(io::stdout().lock()).write_all(text.as_bytes())
}

fn band(assessment: &Assessment, cols: Range<usize>, colours: Colours, labels: Labels) -> String {
    let (view, odds) = (&assessment.known, &assessment.odds);
    let highest = heat::highest_chance(odds);
    let size = view.config().size();
    let mut map: String =
        cols.clone().fold("   ".to_owned(), |line, col| line + &format!("{:>4} ", labels.col(col)));
    for row in 0..size.rows {
        let _ = write!(map, "\n{:>LABEL_WIDTH$}", labels.row(row));
        for cell in cols.clone().map(|col| Cell::new(row, col)) {
            let chance = odds.chances()[cell];
            let (text, style) = match view.outcome_at(cell) {
                Some(outcome) if outcome.is_hit() => ("X".to_owned(), Style::new().bold()),
                Some(_) => ("O".to_owned(), Style::new()),
                None if view.config().is_island(cell) => ("^".to_owned(), Style::new()),
                None if chance == 0.0 => (".".to_owned(), Style::new()),
                None => (words::percent(chance), style(heat::level(chance, highest), colours)),
            };
            let text =
                if odds.likeliest() == Some(cell) { format!("[{text}]") } else { text + " " };
            let _ = write!(map, "{style}{text:>CELL_WIDTH$}{style:#}");
        }
    }
    map
}

fn style(level: usize, colours: Colours) -> Style {
    let colour = |number: u8| {
        let indexed = Ansi256Color(number);
        Some(indexed.into_ansi().map_or(Color::Ansi256(indexed), Color::Ansi))
    };
    heat::colour_pair(level, colours).map_or(Style::new(), |(foreground, background)| {
        Style::new().fg_color(colour(foreground)).bg_color(colour(background))
    })
}
