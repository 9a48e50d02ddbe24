//! Laying a fleet out.

use super::messages::PageAnswer;
use super::tableau::rows_of;
use crate::{Board, Config, Orientation, Placement, layouts};

pub fn layout(game: &Config, seed: u64) -> Result<PageAnswer, String> {
    let none = "no layout was found for this fleet. Enlarge the board, or use fewer ships";
    Ok(PageAnswer::Layout { layout: layouts::complete(&Board::new(game), seed).ok_or(none)? })
}

pub fn berths(game: &Config, layout: &[Placement], ship: usize) -> Result<PageAnswer, String> {
    let mut board = Board::new(game);
    board.place_all(layout).map_err(|error| error.to_string())?;
    layout.get(ship).ok_or("the fleet has no such ship")?;
    let [across, down] = Orientation::BOTH.map(|orientation| {
        let fits = |start| board.check(ship, Placement::new(start, orientation)).is_ok();
        rows_of(game.size(), |start| if fits(start) { '+' } else { '.' })
    });
    Ok(PageAnswer::Berths { across, down })
}
