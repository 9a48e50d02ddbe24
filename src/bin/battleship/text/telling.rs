//! Shots in words, as they land.

use std::io;

use battleship::notation::cell::Labels;
use battleship::room::{News, Overview};
use battleship::{Move, Outcome, Side};

use super::console::Console;

/// Tells `listener` of any shots in `news`.
pub fn tell(
    console: &mut Console,
    game: &Overview,
    listener: Side,
    news: &News,
    labels: Labels,
) -> io::Result<()> {
    let News::Moved(Move::Fire { side, cells, shots }) = news else { return Ok(()) };
    let other = game.name(listener.other());
    for shot in shots {
        let cell = labels.cell(shot.cell);
        let ship = shot.outcome.ship().map_or("ship", |ship| game.config().ships()[ship].name());
        if *side == listener && cells.len() > 1 {
            console.write(&format!("{cell}: "))?;
        }
        console.say(match (*side == listener, shot.outcome) {
            (true, Outcome::Miss) => "Miss".to_owned(),
            (true, Outcome::Hit(_)) => format!("You hit {other}'s {ship}!"),
            (true, Outcome::Sunk(_)) => {
                format!("You hit {other}'s {ship}!\nYou destroyed {other}'s {ship}")
            }
            (false, Outcome::Miss) => format!("{other} fires at {cell} and misses."),
            (false, Outcome::Hit(_)) => format!("{other} fires at {cell} and hits your {ship}."),
            (false, Outcome::Sunk(_)) => {
                format!("{other} fires at {cell} and destroys your {ship}.")
            }
        })?;
    }
    Ok(())
}
