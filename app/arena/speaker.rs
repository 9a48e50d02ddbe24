//! `battleship bot`: a built-in bot that speaks the protocol on standard input and output.

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, bail};
use battleship::bots::{Bot, Memory, PastGame, Strategy};
use battleship::notation::protocol_reader::{ProtocolReader, Request};
use battleship::notation::{excerpt, protocol};
use battleship::room::SetupError;
use battleship::{Board, Config};

use crate::terminal::stream::{Received, read_line};

pub fn run(strategy: Strategy) -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let (mut reader, mut speaker) =
        (ProtocolReader::default(), Speaker { strategy, own_sea: None, memory: Memory::default() });
    loop {
        let line = match read_line(&mut input, "\u{feff}")? {
            Received::Line(line) if line.trim() != "quit" => line,
            Received::TooLong => bail!("the referee sent a line of over 64 KiB"),
            _ => return Ok(()),
        };
        let heard = reader.read_line(&line).map_err(|cause| anyhow!(cause));
        let answer =
            heard.and_then(|inquiry| inquiry.map_or(Ok(None), |inquiry| speaker.respond(inquiry)));
        if let Some(answer) =
            answer.with_context(|| format!("cannot follow `{}`", excerpt(&line)))?
        {
            writeln!(output, "{answer}")?;
            output.flush()?;
        }
    }
}

/// The rival learns from each game, for as long as the config stays the same.
struct Speaker {
    strategy: Strategy,
    /// Holds the bot's fleet once it has placed one.
    own_sea: Option<Board>,
    memory: Memory,
}

impl Speaker {
    fn respond(&mut self, inquiry: Request) -> Result<Option<String>> {
        Ok(Some(match inquiry {
            Request::Ready => format!("ready {}", self.strategy.name()),
            Request::Layout { seed, config } => {
                self.turn_to(config);
                let layout = Bot::new(self.strategy, seed)
                    .layout_with(&self.memory, config)
                    .ok_or(SetupError::NoLayoutFound)?;
                self.own_sea.insert(Board::new(config)).place_all(&layout)?;
                protocol::spell_layout(&layout)
            }
            Request::Volley { seed, view, shots } => {
                self.turn_to(view.config());
                protocol::spell_volley(&Bot::new(self.strategy, seed).aim_with(
                    &self.memory,
                    view,
                    shots,
                ))
            }
            Request::Over { view, incoming } if self.strategy == Strategy::Rival => {
                let own_sea = self.turn_to(view.config());
                let mut searched = std::mem::replace(own_sea, Board::new(view.config()));
                incoming.iter().for_each(|&cell| drop(searched.receive(&[cell], 1)));
                self.memory.learn(PastGame::from_wrecks(&view, &searched));
                return Ok(None);
            }
            Request::Over { .. } => return Ok(None),
        }))
    }

    fn turn_to(&mut self, config: &Config) -> &mut Board {
        if self.own_sea.take_if(|sea| sea.config() != config).is_some() {
            self.memory = Memory::default();
        }
        self.own_sea.get_or_insert_with(|| Board::new(config))
    }
}
