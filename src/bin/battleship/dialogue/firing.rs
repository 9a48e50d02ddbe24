//! A turn of the battle.

use std::io;

use anyhow::Result;
use battleship::bots::Bot;
use battleship::{Cell, Outcome, Shot, Side};

use super::comforts::Command;
use super::{Dialogue, answers, grid};
use crate::words;

impl Dialogue {
    pub(super) fn take_turn(&mut self, side: Side) -> Result<()> {
        self.hand_over(side)?;
        self.show_boards(side)?;
        self.recap()?;
        let Some(cells) = self.ask_targets(side)? else {
            self.session.resign(side)?;
            return Ok(self.await_save()?);
        };
        for shot in self.fire(&cells)? {
            if cells.len() > 1 {
                self.console.write(&format!("{}: ", words::cell(shot.cell)))?;
            }
            self.tell_outcome(side, shot.outcome)?;
        }
        if !self.has_comforts {
            self.show_boards(side)?;
        }
        Ok(())
    }

    pub(super) fn let_computer_fire(&mut self, side: Side, bot: Bot) -> Result<()> {
        self.console.flush()?;
        let player = self.game().player(side);
        for shot in self.fire(&bot.aim(player.view(), player.shots_due()))? {
            let ship = self.ship_name(shot.outcome);
            let result = match shot.outcome {
                Outcome::Miss => "misses".to_owned(),
                Outcome::Hit(_) => format!("hits your {ship}"),
                Outcome::Sunk(_) => format!("destroys your {ship}"),
            };
            self.console.say(format!(
                "{} fires at {} and {result}.",
                self.name(side),
                words::cell(shot.cell)
            ))?;
        }
        Ok(())
    }

    fn fire(&mut self, cells: &[Cell]) -> Result<Vec<Shot>> {
        let shots = self.session.fire(cells)?;
        self.await_save()?;
        Ok(shots)
    }

    /// The cells of a whole turn, or `None` if the player resigns.
    fn ask_targets(&mut self, side: Side) -> Result<Option<Vec<Cell>>> {
        let me = self.name(side);
        let prompt =
            format!("{me}, enter the location you want to fire at in the form row, column: ");
        let mut aimed = Vec::new();
        let due = self.game().player(side).shots_due();
        while aimed.len() < due {
            if due > 1 {
                let undo =
                    if aimed.is_empty() { "" } else { " Type undo to take the last one back." };
                self.console.say(format!("Shot {} of {due}.{undo}", aimed.len() + 1))?;
            }
            let line = self.console.ask(&prompt)?;
            match self.command(&line)? {
                Some(Command::Resign) => return Ok(None),
                Some(Command::Undo) if !aimed.is_empty() => drop(aimed.pop()),
                Some(Command::Hint) => self.give_hint(side, &aimed)?,
                _ => match self.read_target(side, &line, &aimed) {
                    Ok(cell) => aimed.push(cell),
                    Err(mistake) => self.console.say(mistake)?,
                },
            }
        }
        Ok(Some(aimed))
    }

    fn read_target(&self, side: Side, line: &str, aimed: &[Cell]) -> Result<Cell, String> {
        let (view, target) = (self.game().player(side).view(), answers::target(line)?);
        if aimed.contains(&target.cell()) {
            return Err(format!("You are already aiming at {}.", words::cell(target.cell())));
        }
        let checked = view.check_targets(&[target.cell()]);
        checked.map_err(|error| answers::refused_shot(&error, view.config().size(), &target))?;
        Ok(target.cell())
    }

    fn ship_name(&self, outcome: Outcome) -> &str {
        outcome.ship().map_or("ship", |ship| self.game().config().ships()[ship].name())
    }

    fn tell_outcome(&mut self, side: Side, outcome: Outcome) -> io::Result<()> {
        if !outcome.is_hit() {
            return self.console.say("Miss");
        }
        let victim = format!("{}'s {}", self.name(side.other()), self.ship_name(outcome));
        self.console.say(format!("You hit {victim}!"))?;
        if let Outcome::Sunk(_) = outcome {
            self.console.say(format!("You destroyed {victim}"))?;
        }
        Ok(())
    }

    fn show_boards(&mut self, side: Side) -> io::Result<()> {
        let player = self.session.game().player(side);
        self.console.say(format!("{}'s Scanning Board", player.name()))?;
        grid::enemy(&mut self.console, player.view())?;
        self.console.say(format!("\n{}'s Board", player.name()))?;
        grid::own(&mut self.console, player.board())?;
        self.console.say("")
    }
}
