//! What the referee asks of any bot.

use battleship::bots::Bot;
use battleship::{Cell, Config, Placement, Shot, View};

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
