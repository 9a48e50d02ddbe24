//! Reading the lines that a player types to the adviser.

use serde::Deserialize;

use crate::notation::shots::{self, Answer};
use crate::notation::{cell, excerpt};
use crate::{Cell, Config};

/// A line that a player gives the adviser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Instruction {
    /// Without a cell, the answer is for the advised shot.
    Answer(Option<Cell>, Answer),
    Undo,
    /// Under salvo, how many shots the player now has in a turn.
    Volley(usize),
    /// Starts over, with the same config.
    New,
}

impl Instruction {
    pub fn parse(line: &str, config: &Config) -> Result<Self, String> {
        let (line, lower) = (line.trim(), line.trim().to_lowercase());
        match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["undo"] => return Ok(Self::Undo),
            ["new"] => return Ok(Self::New),
            ["volley", ref shots @ ..] => {
                let shots = shots.join(" ").parse().map(Self::Volley);
                return shots
                    .map_err(|_| "`volley` needs a number of shots, as in `volley 3`.".into());
            }
            _ => {}
        }
        match cell::split(line) {
            Some((_, "")) => {
                let cell = excerpt(line);
                Err(format!("`{cell}` needs its result, as in `{cell} miss`."))
            }
            Some((cell, rest)) => Ok(Self::Answer(Some(cell), shots::parse_answer(rest, config)?)),
            None => Ok(Self::Answer(None, shots::parse_answer(line, config)?)),
        }
    }
}
