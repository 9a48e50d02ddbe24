//! The interface between a referee and a bot.

use std::fmt::Display;

use battleship::bots::Bot;
use battleship::{Cell, Config, Move, Placement, Shot, Side, View};

/// Why a bot forfeits a game.
pub type Forfeit = String;

/// A forfeit, with the context that the bot's author needs.
#[derive(Clone)]
pub struct Offence {
    pub cause: Forfeit,
    /// The last lines of the protocol.
    pub(super) last_lines: Vec<String>,
    /// The last lines of its standard error.
    pub(super) last_words: Vec<String>,
}

impl From<Forfeit> for Offence {
    fn from(cause: Forfeit) -> Self {
        Self { cause, last_lines: Vec::new(), last_words: Vec::new() }
    }
}

pub fn illegal_layout(error: impl Display) -> Forfeit {
    format!("illegal layout: {error}")
}

pub fn illegal_shot(error: impl Display) -> Forfeit {
    format!("illegal shot: {error}")
}

impl Offence {
    /// Few enough lines for a terminal.
    pub fn brief_quotation(&self) -> impl Iterator<Item = String> {
        const LINES_QUOTED: usize = 6;
        self.quotation(LINES_QUOTED)
    }

    /// The last `max` lines of the protocol and of standard error, indented.
    pub fn quotation(&self, most: usize) -> impl Iterator<Item = String> {
        let kinds = [&self.last_lines, &self.last_words].into_iter();
        kinds
            .flat_map(move |lines| &lines[lines.len().saturating_sub(most)..])
            .map(|line| format!("  {line}"))
    }
}

/// One thread's instance of a bot. The `on_` methods are for bots that keep their own state.
pub trait RunningBot: Send {
    /// Fails only if the bot cannot be run at all.
    fn launch(&mut self) -> anyhow::Result<()> {
        Ok(())
    }
    /// Returns the name that the bot gives itself, which may be any text.
    fn greet(&mut self) -> Result<String, Forfeit>;
    fn begin(&mut self, seed: u32, config: &Config) -> Result<(), Forfeit>;
    fn place(&mut self, config: &Config) -> Result<Vec<Placement>, Forfeit>;
    fn aim(&mut self, view: &View, shots: usize) -> Result<Vec<Cell>, Forfeit>;
    fn hear_result(&mut self, _: Shot, _: &Config) {}
    fn hear_incoming(&mut self, _: Cell) {}
    fn hear_end(&mut self, _has_won: bool) {}
    /// Resets the bot after a forfeit, and returns the cause with the bot's last output.
    fn disqualify(&mut self, cause: Forfeit) -> Offence {
        cause.into()
    }

    /// Passes both sides' shots to a bot that plays `seat`.
    fn hear_moves(&mut self, moves: &[Move], seat: Side, config: &Config) {
        for made in moves {
            let Move::Fire { side, shots, .. } = made else { continue };
            for &shot in shots {
                match *side == seat {
                    true => self.hear_result(shot, config),
                    false => self.hear_incoming(shot.cell),
                }
            }
        }
    }
}

impl RunningBot for Bot {
    fn greet(&mut self) -> Result<String, Forfeit> {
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
