//! A turn of the battle.

use std::io;

use anyhow::Result;
use battleship::{Cell, Outcome, Side};

use super::{Dialogue, answers, grid};

impl Dialogue {
    pub(super) fn take_turn(&mut self, side: Side) -> Result<()> {
        self.show_boards(side)?;
        let cell = self.ask_target(side)?;
        for shot in self.game.fire(&[cell])? {
            self.tell_outcome(side, shot.outcome)?;
        }
        Ok(self.show_boards(side)?)
    }

    fn ask_target(&mut self, side: Side) -> Result<Cell> {
        let player = self.game.player(side);
        let (me, view) = (player.name(), player.view());
        let prompt =
            format!("{me}, enter the location you want to fire at in the form row, column: ");
        loop {
            let mistake = match answers::target(&self.console.ask(&prompt)?) {
                Ok(target) => match view.check(&[target.cell()]) {
                    Ok(()) => return Ok(target.cell()),
                    Err(error) => answers::refused_shot(&error, view.config().size(), &target),
                },
                Err(mistake) => mistake,
            };
            self.console.say(mistake)?;
        }
    }

    fn tell_outcome(&mut self, side: Side, outcome: Outcome) -> io::Result<()> {
        if !outcome.is_hit() {
            return self.console.say("Miss");
        }
        let ship = outcome.ship().map_or("ship", |ship| self.game.config().ships()[ship].name());
        let victim = format!("{}'s {ship}", self.name(side.other()));
        self.console.say(format!("You hit {victim}!"))?;
        if let Outcome::Sunk(_) = outcome {
            self.console.say(format!("You destroyed {victim}"))?;
        }
        Ok(())
    }

    fn show_boards(&mut self, side: Side) -> io::Result<()> {
        let player = self.game.player(side);
        self.console.say(format!("{}'s Scanning Board", player.name()))?;
        grid::enemy(&mut self.console, player.view())?;
        self.console.say(format!("\n{}'s Board", player.name()))?;
        grid::own(&mut self.console, player.board())?;
        self.console.say("")
    }
}
