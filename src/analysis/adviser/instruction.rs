//! Reading the lines that a player types to the adviser.

use serde::Deserialize;

use crate::notation::shots::{self, Answer};
use crate::notation::{cell, excerpt};
use crate::{Cell, Config};

/// A line that a player gives the adviser.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Instruction {
    /// Without a cell, the answer is for the advised shot. A cell's earlier answer is replaced.
    Answer(Option<Cell>, Answer),
    /// Takes one cell's answer back.
    Clear(Cell),
    /// The board as it stands, a row of marks each: `.` or `~`, `o`, `x` and `#`.
    Board(Vec<String>),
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
            ["clear", ref cell @ ..] => {
                let cell = cell::parse(&cell.join(" ")).map(Self::Clear);
                return cell.ok_or_else(|| "`clear` needs a cell, as in `clear B7`.".into());
            }
            ["board", ..] => {
                let rows = line.split_once(char::is_whitespace).map_or("", |(_, rows)| rows);
                let separator = if rows.contains('/') { '/' } else { ' ' };
                return Ok(Self::Board(rows.split(separator).map(String::from).collect()));
            }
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
