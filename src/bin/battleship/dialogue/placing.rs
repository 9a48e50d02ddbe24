//! Placing a fleet, ship by ship.

use anyhow::Result;
use battleship::{Placement, ShipClass, Side};

use super::comforts::Command;
use super::{Dialogue, answers, grid};

impl Dialogue {
    pub(super) fn place_fleet(&mut self, side: Side) -> Result<()> {
        self.hand_over(side)?;
        loop {
            self.await_save()?;
            self.console.say(format!("{}'s Placement Board", self.name(side)))?;
            let board = self.session.game().player(side).board();
            grid::own(&mut self.console, board)?;
            let Some(next) = board.next_ship() else { return Ok(()) };
            let ship = board.config().ships()[next].clone();
            if board.has_room_for_next() {
                while let Err(mistake) = self.try_placing(side, &ship)? {
                    self.console.say(mistake)?;
                }
            } else {
                self.console.say(format!(
                    "There is no room left for {}. Please place your ships again.",
                    ship.name()
                ))?;
                self.session.place_anew(side, &[], false)?;
            }
        }
    }

    /// The inner error is a mistake to tell the player of; the outer one ends the game.
    fn try_placing(&mut self, side: Side, class: &ShipClass) -> Result<Result<(), String>> {
        let (me, ship, length) = (self.name(side).to_owned(), class.name(), class.length());
        let line = self.console.ask(&format!(
            "{me} enter horizontal or vertical for the orientation of {ship} which is {length} long: "
        ))?;
        if let Some(Command::Random) = self.command(&line)? {
            return self.place_at_random(side).map(Ok);
        }
        let way = match answers::orientation(&line) {
            Ok(way) => way,
            Err(mistake) => return Ok(Err(mistake)),
        };
        let line = self.console.ask(&format!(
            "{me}, enter the starting position for your {ship} ship ,which is {length} long, \
             in the form row, column: "
        ))?;
        if let Some(Command::Random) = self.command(&line)? {
            return self.place_at_random(side).map(Ok);
        }
        let config = self.game().config().clone();
        Ok(answers::position(&line, config.size()).and_then(|start| {
            let placed = self.session.place_by_hand(side, Placement::new(start.cell(), way));
            placed.map_err(|error| answers::refused_placement(&error, &config, ship, way, &start))
        }))
    }
}
