//! The text game: prompts and answers, a line at a time.

mod answers;
mod console;
mod firing;
mod grid;
mod placing;

use anyhow::Result;
use battleship::{Config, Game, Phase, Side};

use console::Console;

/// Plays the course's game for two, byte for byte.
pub fn classic(config: &Config) -> Result<()> {
    Dialogue { console: Console::open(), game: Game::new(config, Side::One) }.run()
}

struct Dialogue {
    console: Console,
    game: Game,
}

impl Dialogue {
    fn run(&mut self) -> Result<()> {
        loop {
            match self.game.phase() {
                Phase::Naming(side) => self.ask_name(side)?,
                Phase::Placing(side) => self.place_fleet(side)?,
                Phase::Firing(side) => self.take_turn(side)?,
                Phase::Won(side) => {
                    self.console.say(format!("{} won the game!", self.name(side)))?;
                    return Ok(self.console.flush()?);
                }
            }
        }
    }

    fn name(&self, side: Side) -> &str {
        self.game.player(side).name()
    }

    fn ask_name(&mut self, side: Side) -> Result<()> {
        let line =
            self.console.ask(&format!("Player {} please enter your name: ", side.number()))?;
        let name = answers::trim(&line);
        if self.game.name(side, name).is_err() {
            self.console.say(format!("Someone is already using {name} for their name."))?;
            self.console.say("Please choose another name.")?;
        }
        Ok(())
    }
}
