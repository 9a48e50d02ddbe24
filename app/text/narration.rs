//! Shots in words, as they land.

use std::io;

use battleship::notation::cell::Labels;
use battleship::room::{News, Overview};
use battleship::{Move, Outcome, Side};

use super::console::Console;

/// Tells `listener`, or else a watcher, of any shots in `news`.
pub fn print(
    console: &mut Console,
    game: &Overview,
    listener: Option<Side>,
    news: &News,
    labels: Labels,
    is_brief: bool,
) -> io::Result<()> {
    let News::Moved(Move::Fire { side, cells, shots }) = news else { return Ok(()) };
    let (shooter, target) = (game.name(*side), game.name(side.other()));
    let is_own = listener == Some(*side);
    let their = if game.is_solo() { "the".to_owned() } else { format!("{target}'s") };
    let whose = if listener.is_some() { "your".to_owned() } else { format!("{target}'s") };
    for shot in shots {
        let cell = labels.cell(shot.cell);
        let ship = shot.outcome.ship().map_or("ship", |ship| game.config().ships()[ship].name());
        if is_own && cells.len() > 1 {
            console.write(&format!("{cell}: "))?;
        }
        console.say(match (is_own, shot.outcome) {
            (true, Outcome::Miss) => "Miss".to_owned(),
            (true, Outcome::Hit(_)) => format!("You hit {their} {ship}!"),
            (true, Outcome::Sunk(_)) if is_brief => format!("You destroyed {their} {ship}!"),
            (true, Outcome::Sunk(_)) => {
                format!("You hit {their} {ship}!\nYou destroyed {their} {ship}")
            }
            (false, Outcome::Miss) => format!("{shooter} fires at {cell} and misses."),
            (false, Outcome::Hit(_)) => {
                format!("{shooter} fires at {cell} and hits {whose} {ship}.")
            }
            (false, Outcome::Sunk(_)) => {
                format!("{shooter} fires at {cell} and destroys {whose} {ship}.")
            }
        })?;
    }
    let has_sunk = shots.iter().any(|shot| matches!(shot.outcome, Outcome::Sunk(_)));
    if is_brief && has_sunk && game.view(*side).ships_afloat() == 1 {
        let whose = if is_own { their } else { whose };
        console.say(format!("Only {whose} last ship is left."))?;
    }
    Ok(())
}
