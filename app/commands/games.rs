//! `battleship games`.

use anyhow::Result;

use super::flags::GamesArgs;
use crate::store::calendar;
use crate::store::listing::{self, Listed, Listing};
use crate::terminal::output::{self, one_line};
use crate::tui::{self, GameList, Screen};

const HOW_TO_USE: &str = "Give a game's file to `battleship resume`, `review` or `games --delete`.";

pub fn run(GamesArgs { text, json, delete }: GamesArgs) -> Result<()> {
    if let Some(file) = delete {
        return listing::delete(&file);
    }
    if !text && !json && tui::is_available() {
        return tui::run(Screen::Games(GameList::open()), None);
    }
    let listing = Listing::read()?;
    listing.skipped.iter().for_each(|cause| output::note(format_args!("skipped {cause}")));
    if json {
        return output::print_json(&listing);
    }
    let entry = |Listed { file, started, who, outcome, board, .. }: &Listed| {
        [
            one_line(&format!("{}  {who}: {outcome}. {board}", calendar::format_time(*started))),
            format!("  {}", file.display()),
        ]
    };
    let last = if listing.games.is_empty() {
        "There are no games yet. Start one with `battleship play`."
    } else {
        HOW_TO_USE
    };
    output::print_lines(
        &listing.games.iter().flat_map(entry).chain([last.to_owned()]).collect::<Vec<_>>(),
    )
}
