//! A console joined to a link.

use anyhow::{Context, Result};
use battleship::notation::cell::Labels;
use battleship::room::{Action, Refusal, SeatView};

use super::console::Console;
use super::keywords::{self, Keyword};
use super::telling;
use crate::link::Link;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// The course's game for two, byte for byte.
    Classic,
    /// The same prompts, with keywords, recaps and privacy.
    New(Labels),
    Resumed(Labels),
}

pub struct Dialogue {
    pub console: Console,
    pub link: Link,
    pub manner: Manner,
    /// Of a save that is still failing.
    has_warned: bool,
}

/// Takes the link alone, so that the console stays free to write what is seen.
pub fn seen(link: &Link) -> Result<&SeatView> {
    link.keyboard.seen().context("the screen is covered")
}

impl Dialogue {
    pub fn new(link: Link, manner: Manner) -> Self {
        Self { console: Console::open(), link, manner, has_warned: false }
    }

    pub fn has_comforts(&self) -> bool {
        self.manner != Manner::Classic
    }

    pub fn labels(&self) -> Labels {
        match self.manner {
            Manner::Classic => Labels::Numbers,
            Manner::New(labels) | Manner::Resumed(labels) => {
                labels.on(self.link.overview().config().size())
            }
        }
    }

    /// Of whoever has the keyboard.
    pub fn name(&self) -> &str {
        self.link.overview().name(self.link.keyboard.holder())
    }

    /// The keyword that a line holds. `quit` ends the dialogue, by way of an error.
    pub fn keyword(&self, line: &str) -> Result<Option<Keyword>> {
        Ok(if self.has_comforts() { keywords::read(line)? } else { None })
    }

    /// Acts, and tells what came of it. The outer error ends the game.
    pub fn act(&mut self, action: Action) -> Result<Result<(), Refusal>> {
        self.link.send(action);
        let mut answer = Ok(());
        while !self.link.is_answered() {
            answer = answer.and(self.hear()?);
        }
        Ok(answer)
    }

    /// For an action whose result takes some work.
    pub fn act_and_settle(&mut self, action: Action) -> Result<()> {
        self.act(action)??;
        while !self.link.is_settled() {
            self.hear()??;
        }
        Ok(())
    }

    /// Waits for the room's next step, and tells of it.
    pub fn hear(&mut self) -> Result<Result<(), Refusal>> {
        let heard = self.link.wait()?;
        let warning = self.link.save_warning();
        let has_warned = std::mem::replace(&mut self.has_warned, warning.is_some());
        if let Some(warning) = warning.filter(|_| !has_warned) {
            self.console.warn(warning)?;
        }
        let (game, listener) = (self.link.overview(), self.link.keyboard.holder());
        let labels = self.labels();
        for news in heard.iter().flatten() {
            telling::tell(&mut self.console, game, listener, news, labels)?;
        }
        Ok(heard.map(drop))
    }
}
