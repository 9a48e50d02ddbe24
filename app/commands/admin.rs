//! `battleship admin`.

use std::path::Path;

use anyhow::Result;
use battleship::notation::words;
use serde_json::json;

use super::flags::AdminAction;
use crate::server::{Admin, ListedGame};
use crate::store::calendar;
use crate::terminal::output::{self, one_line};

pub fn run(data: &Path, action: AdminAction) -> Result<()> {
    let mut admin = Admin::open(data)?;
    match action {
        AdminAction::List { json: true } => output::print_json(&json!({"games": admin.list()?})),
        AdminAction::List { json: false } => {
            let games = admin.list()?;
            let total = format!("The server holds {}.", words::count(games.len(), "game"));
            output::print_lines(&Vec::from_iter(games.iter().map(line).chain([total])))
        }
        AdminAction::Remove { id } => {
            admin.remove(id)?;
            output::print_lines(&[format!("Removed {id}.")])
        }
        AdminAction::Backup { file } => {
            admin.back_up(&file)?;
            output::print_lines(&[format!("Copied the games to {}.", file.display())])
        }
    }
}

fn line(ListedGame { id, players, game, stage, moves, started, .. }: &ListedGame) -> String {
    let ([one, two], stage) = (&players.0, stage.to_string().replace('_', " "));
    let (day, moves) = (calendar::format_time(*started), words::count(*moves, "move"));
    one_line(&format!("{id}  {day}  {stage:<10}  {moves:>10}  {one} v {two}: {game}"))
}
