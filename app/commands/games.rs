//! `battleship games`.

use anyhow::Result;

use super::flags::GamesArgs;
use crate::store::calendar;
use crate::store::listing::{self, Listed, Listing};
use crate::terminal::output::{self, one_line};
use crate::tui::{self, GameList, Screen};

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
    let mut lines = Vec::new();
    for Listed { file, started, players_label, outcome, board, .. } in &listing.games {
        let started = calendar::format_time(*started);
        lines.push(one_line(&format!("{started}  {players_label}: {outcome}. {board}")));
        lines.push(format!("  {}", file.display()));
    }
    let advice = if listing.games.is_empty() {
        "There are no games yet. Start one with `battleship play`."
    } else {
        "Give a game's file to `battleship resume`, `review` or `games --delete`."
    };
    lines.push(advice.to_owned());
    output::print_lines(&lines)
}
