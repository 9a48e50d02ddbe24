//! `battleship games`.

use anyhow::{Context, Result};
use battleship::notation::words;

use super::flags::GamesArgs;
use crate::store::listing::{self, Listed, Listing};
use crate::store::{archive, calendar};
use crate::terminal::output::{self, one_line};
use crate::tui::{self, GameList, Screen};

pub fn run(
    GamesArgs { text, json, delete, export, import, mine, not_mine }: GamesArgs,
) -> Result<()> {
    if let Some(file) = delete {
        return listing::delete(&file);
    }
    if let Some(file) = export {
        let archive = archive::export(&file, |it| output::note(format_args!("skipped {it:#}")))?;
        let games = words::count(archive.games.len(), "game");
        let seats = (!archive.seats.is_empty())
            .then_some(" It opens your online seats, so keep it private.");
        let done = format!("Exported {games} to {}.{}", file.display(), seats.unwrap_or(""));
        return output::print_lines(&[done]);
    }
    if let Some(file) = import {
        let is_yours = (mine || not_mine).then_some(mine);
        let report =
            archive::import(&file, is_yours).with_context(|| file.display().to_string())?;
        if is_yours.is_none() && (report.added_of_others + report.unfinished_of_others).0 > 0 {
            output::note("if they are your own games, import the file again with --mine.");
        }
        return output::print_lines(&[report.in_words()]);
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
        let board = if board == players_label { "" } else { board };
        lines.push(one_line(format!("{started}  {players_label}: {outcome}. {board}").trim_end()));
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
