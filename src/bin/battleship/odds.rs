//! `battleship odds`: a position's chances, as a heat map or as JSON.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::Path;

use anstream::AutoStream;
use anyhow::{Result, anyhow};
use battleship::odds::{Odds, OddsError};
use battleship::{Cell, Config, View};
use clap::builder::styling::{Ansi256Color, Color, Style};
use serde::Serialize;

use crate::heat::{self, Colours};
use crate::input::{Remark, file, shots};
use crate::{output, words};

const LARGEST_SHOTS_FILE: u64 = 32 * file::MEBIBYTE;

#[derive(Serialize)]
struct Report<'a> {
    exact: bool,
    /// A string, since it passes what JSON numbers hold exactly.
    layouts: Option<String>,
    chance: Vec<&'a [f64]>,
    likeliest: Option<[usize; 2]>,
}

pub fn run(config: &Config, shots: Option<&Path>, json: bool) -> Result<()> {
    let (view, odds) = match shots {
        Some(path) => {
            let name = if path == Path::new("-") { "standard input".into() } else { path.to_string_lossy() };
            after_shots(config, path, &name).map_err(|refusal| anyhow!(refusal.about(name)))?
        }
        None => {
            let view = View::new(config);
            let odds =
                solve(&view).map_err(|_| anyhow!("the fleet has no layout. Enlarge the board."))?;
            (view, odds)
        }
    };
    if json {
        return output::print_json(&Report {
            exact: odds.layouts().is_some(),
            layouts: odds.layouts().map(|layouts| layouts.to_string()),
            chance: odds.chances().rows().collect(),
            likeliest: odds.likeliest().map(|cell| [cell.row, cell.col]),
        });
    }
    Ok(AutoStream::auto(io::stdout().lock()).write_all(heat_map(&view, &odds).as_bytes())?)
}

/// Before any shot, a fleet too tight to sample is not the user's mistake.
fn solve(view: &View) -> Result<Odds, OddsError> {
    match Odds::new(view) {
        Err(OddsError::NoneFound) if view.shots().is_empty() => {
            output::note("sampling found no layout of this tight fleet, so the estimate is rough.");
            Ok(Odds::in_game(view))
        }
        solved => solved,
    }
}

fn after_shots(config: &Config, path: &Path, name: &str) -> Result<(View, Odds), Remark> {
    let bytes = if path == Path::new("-") {
        file::read_all(io::stdin(), LARGEST_SHOTS_FILE)
    } else {
        file::read(path, LARGEST_SHOTS_FILE)
    };
    let mut notes = Vec::new();
    let (view, lines) = shots::read(&bytes?, config, &mut notes)?;
    notes.iter().for_each(|note| output::note(note.about(name)));
    let error = match solve(&view) {
        Ok(odds) => return Ok((view, odds)),
        Err(error) => error,
    };
    let message = format!("{error} up to this line. Check this shot and those before it.");
    Err(Remark { line: lines.get(Odds::first_bad_shot(&view)).copied(), message })
}

fn heat_map(view: &View, odds: &Odds) -> String {
    let (size, colours) = (view.config().size(), Colours::detect());
    let highest = heat::highest_chance(odds);
    let mut map: String =
        (0..size.cols).fold("   ".to_owned(), |line, col| line + &format!("{col:>4} "));
    for row in 0..size.rows {
        let _ = write!(map, "\n{row:>3}");
        for cell in (0..size.cols).map(|col| Cell::new(row, col)) {
            let chance = odds.chances()[cell];
            let (text, style) = match view.outcome_at(cell) {
                Some(outcome) if outcome.is_hit() => ("X".to_owned(), Style::new().bold()),
                Some(_) => ("O".to_owned(), Style::new()),
                None if chance == 0.0 => (".".to_owned(), Style::new()),
                None => (words::percent(chance), style(heat::level(chance, highest), colours)),
            };
            let text =
                if odds.likeliest() == Some(cell) { format!("[{text}]") } else { text + " " };
            let _ = write!(map, "{style}{text:>5}{style:#}");
        }
    }
    let count = match odds.layouts() {
        Some(layouts) => format!("Exact, from {}.", words::count(layouts, "layout")),
        None => "An estimate: there are too many layouts to count.".to_owned(),
    };
    let best = odds.likeliest().map_or("The fleet is sunk.".to_owned(), |cell| {
        format!(
            "The likeliest cell is {}, at {:.*}%.",
            words::cell(cell),
            if highest < 0.01 { 4 } else { 1 },
            highest * 100.0
        )
    });
    format!(
        "{map}\n\nThe chance of a ship, in per cent. X is a hit, O a miss, and . no chance.\n{count}\n{best}\n"
    )
}

fn style(level: usize, colours: Colours) -> Style {
    let colour = |number: u8| {
        let indexed = Ansi256Color(number);
        Some(indexed.into_ansi().map_or(Color::Ansi256(indexed), Color::Ansi))
    };
    heat::ink_and_paper(level, colours).map_or(Style::new(), |(ink, paper)| {
        Style::new().fg_color(colour(ink)).bg_color(colour(paper))
    })
}
