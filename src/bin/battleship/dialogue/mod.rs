//! The text game: prompts and answers, a line at a time.

mod answers;
mod comforts;
mod console;
mod firing;
mod grid;
mod placing;

use anyhow::Result;
use battleship::{Config, Game, Phase, Side};

use crate::session::{Session, Setup};
use console::Console;

/// Plays the course's game for two, byte for byte.
pub fn classic(config: Config) -> Result<()> {
    Dialogue::new(Session::start(&Setup::for_two(config))?, false).run()
}

/// Plays with the same prompts, and with a computer, commands and privacy.
pub fn comfortable(session: Session) -> Result<()> {
    Dialogue::new(session, true).run()
}

struct Dialogue {
    console: Console,
    session: Session,
    has_comforts: bool,
    /// Of a save that is still failing.
    has_warned: bool,
    /// Whose fleet is on the screen, in a game whose screen is cleared between players.
    on_screen: Option<Side>,
}

/// Leaves the game at the player's wish, from however deep in a prompt.
#[derive(Debug, thiserror::Error)]
#[error("the player quit")]
struct Quit;

impl Dialogue {
    fn new(session: Session, has_comforts: bool) -> Self {
        Self { console: Console::open(), session, has_comforts, has_warned: false, on_screen: None }
    }

    fn run(&mut self) -> Result<()> {
        let played = self.play();
        if played.is_err() {
            self.hide_fleet()?;
        }
        self.console.flush()?;
        played.or_else(|error| if error.is::<Quit>() { Ok(()) } else { Err(error) })
    }

    fn play(&mut self) -> Result<()> {
        self.introduce()?;
        loop {
            match self.game().phase() {
                Phase::Naming(side) => self.ask_name(side)?,
                Phase::Placing(side) => self.place_fleet(side)?,
                Phase::Firing(side) => match self.session.bot(side) {
                    Some(bot) => self.let_computer_fire(side, bot)?,
                    None => self.take_turn(side)?,
                },
                Phase::Won(side) => {
                    self.reveal_fleets()?;
                    return Ok(self.console.say(format!("{} won the game!", self.name(side)))?);
                }
            }
        }
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn name(&self, side: Side) -> &str {
        self.game().player(side).name()
    }

    fn ask_name(&mut self, side: Side) -> Result<()> {
        self.hand_over(side)?;
        let line =
            self.console.ask(&format!("Player {} please enter your name: ", side.number()))?;
        let name = answers::trim(&line);
        if self.session.name(side, name).is_err() {
            self.console.say(format!("Someone is already using {name} for their name."))?;
            self.console.say("Please choose another name.")?;
        }
        Ok(())
    }
}
