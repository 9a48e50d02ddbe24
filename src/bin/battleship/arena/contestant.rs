//! Who plays in the arena: a built-in bot, or another program.

use std::str::FromStr;
use std::time::Duration;

use battleship::bots::{Bot, Strategy};
use battleship::{Cell, Config, Placement, Shot, View};

use super::program::Program;

/// Why a bot loses a game unplayed.
pub type Forfeit = String;

/// One thread's instance of a bot. Only a bot with a memory of its own needs to be told things.
pub trait Contestant {
    /// Fails only if the bot cannot be run at all.
    fn launch(&mut self) -> anyhow::Result<()> {
        Ok(())
    }
    fn begin(&mut self, seed: u32, config: &Config) -> Result<(), Forfeit>;
    fn place(&mut self, config: &Config) -> Result<Vec<Placement>, Forfeit>;
    fn aim(&mut self, view: &View, shots: usize) -> Result<Vec<Cell>, Forfeit>;
    fn hear_result(&mut self, _: Shot, _: &Config) {}
    fn hear_incoming(&mut self, _: Cell) {}
    fn hear_end(&mut self, _has_won: bool) {}
    /// Drops whatever state led to a forfeit, and returns the cause with the bot's own words.
    fn disqualify(&mut self, cause: Forfeit) -> Forfeit {
        cause
    }
}

/// A bot as the command line names it.
#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    BuiltIn(Strategy),
    Command(Vec<String>),
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let kind = if let Some(command) = name.strip_prefix("cmd:") {
            let words = shlex::split(command).filter(|words| !words.is_empty());
            Kind::Command(words.ok_or("`cmd:` needs a command line, with its quotes closed")?)
        } else {
            Kind::BuiltIn(Strategy::named(name).ok_or_else(|| {
                let names: Vec<&str> =
                    Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
                format!("use {}, or `cmd:` and a command line", names.join(", "))
            })?)
        };
        Ok(Self { name: name.to_owned(), kind })
    }
}

impl Entrant {
    pub fn is_a_program(&self) -> bool {
        matches!(self.kind, Kind::Command(_))
    }

    pub fn contestant(&self, move_time: Duration) -> Box<dyn Contestant> {
        match &self.kind {
            &Kind::BuiltIn(strategy) => Box::new(Bot::new(strategy, 0)),
            Kind::Command(words) => Box::new(Program::new(words.clone(), move_time)),
        }
    }
}

impl Contestant for Bot {
    fn begin(&mut self, seed: u32, _: &Config) -> Result<(), Forfeit> {
        *self = Bot::new(self.strategy(), seed.into());
        Ok(())
    }

    fn place(&mut self, config: &Config) -> Result<Vec<Placement>, Forfeit> {
        self.layout(config).ok_or_else(|| "it found no layout for the fleet".to_owned())
    }

    fn aim(&mut self, view: &View, shots: usize) -> Result<Vec<Cell>, Forfeit> {
        Ok(Bot::aim(*self, view, shots))
    }
}
