//! The interface between a referee and a bot.

use std::fmt::Display;

use battleship::bots::Bot;
use battleship::{Cell, Config, Move, Placement, Shot, Side, View};

/// Why a bot forfeits a game.
pub type Forfeit = String;

/// A forfeit, with the context that the bot's author needs.
#[derive(Clone)]
pub struct Fault {
    pub cause: Forfeit,
    /// The last lines of the protocol.
    pub(super) protocol_tail: Vec<String>,
    /// The last lines of its standard error.
    pub(super) stderr_tail: Vec<String>,
}

impl From<Forfeit> for Fault {
    fn from(cause: Forfeit) -> Self {
        Self { cause, protocol_tail: Vec::new(), stderr_tail: Vec::new() }
    }
}

pub fn illegal_layout(error: impl Display) -> Forfeit {
    format!("illegal layout: {error}")
}

pub fn illegal_shot(error: impl Display) -> Forfeit {
    format!("illegal shot: {error}")
}

impl Fault {
    /// Few enough lines for a terminal.
    pub fn brief_context(&self) -> impl Iterator<Item = String> {
        const BRIEF_LINES: usize = 6;
        self.context(BRIEF_LINES)
    }

    /// The last `max` lines of the protocol and of standard error, indented.
    pub fn context(&self, max: usize) -> impl Iterator<Item = String> {
        let kinds = [&self.protocol_tail, &self.stderr_tail].into_iter();
        kinds
            .flat_map(move |lines| &lines[lines.len().saturating_sub(max)..])
            .map(|line| format!("  {line}"))
    }
}

/// One thread's instance of a bot. The `on_` methods are for bots that keep their own state.
pub trait RunningBot: Send {
    /// Fails only if the bot cannot be run at all.
    fn launch(&mut self) -> anyhow::Result<()> {
        Ok(())
    }
    /// Returns the name that the bot gives itself, which may be any text. Fails if it cannot play that game.
    fn greet(&mut self, config: &Config) -> Result<String, Forfeit>;
    fn begin(&mut self, seed: u32, config: &Config) -> Result<(), Forfeit>;
    fn place(&mut self, config: &Config) -> Result<Vec<Placement>, Forfeit>;
    fn aim(&mut self, view: &View, shots: usize) -> Result<Vec<Cell>, Forfeit>;
    fn on_result(&mut self, _: Shot, _: &Config) {}
    fn on_incoming(&mut self, _: Cell) {}
    fn on_game_over(&mut self, _has_won: bool) {}
    /// Resets the bot after a forfeit, and returns the cause with the bot's last output.
    fn disqualify(&mut self, cause: Forfeit) -> Fault {
        cause.into()
    }

    /// Passes both sides' shots to a bot that plays `seat`.
    fn on_moves(&mut self, moves: &[Move], seat: Side, config: &Config) {
        for made in moves {
            let Move::Fire { side, shots, .. } = made else { continue };
            for &shot in shots {
                match *side == seat {
                    true => self.on_result(shot, config),
                    false => self.on_incoming(shot.cell),
                }
            }
        }
    }
}

impl RunningBot for Bot {
    fn greet(&mut self, _: &Config) -> Result<String, Forfeit> {
        Ok(self.strategy().name().to_owned())
    }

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
