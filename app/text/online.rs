//! What an online game adds to the text game: a prompt may be overtaken by news, and a wait by a line.

use std::io;

use anyhow::Result;
use battleship::notation::words;
use battleship::room::{Action, Refusal};

use super::dialogue::Dialogue;
use super::inputs::Heard;
use super::keywords::{self, Aside, Keyword};
use crate::client::wait_in_words;
use crate::terminal::stream::Received;

/// The game has moved on while a prompt was open, as when the time ran out.
#[derive(Debug, thiserror::Error)]
#[error("the game has moved on")]
pub struct Overtaken;

impl Dialogue {
    pub fn ask(&mut self, prompt: &str) -> Result<String> {
        let occasion = self.occasion();
        loop {
            let is_ready = self.link.is_settled() || self.console.has_typist();
            let Some(inputs) = &mut self.inputs else { return self.console.ask(prompt) };
            self.console.keep_prompting(prompt)?;
            match inputs.next(|_| is_ready) {
                Heard::Typed(received) => {
                    let line = self.console.answer_in(received)?;
                    if !self.obey_aside(&line)? {
                        return Ok(line);
                    }
                }
                Heard::Delivered(delivery) => {
                    let taken = self.take(delivery)?;
                    self.warn_if_denied(taken.map_err(Into::into))?;
                    if self.occasion() != occasion {
                        return Err(Overtaken.into());
                    }
                }
            }
        }
    }

    /// Waits for the room's next step, and tells of it.
    pub fn hear(&mut self) -> Result<Result<(), Refusal>> {
        loop {
            let (has_typist, is_settled) = (self.console.has_typist(), self.link.is_settled());
            let Some(inputs) = &mut self.inputs else {
                return self.take(self.link.listener()());
            };
            self.console.flush()?;
            // A script's answers wait for their prompts.
            let is_for_now = |received: &io::Result<Received>| match received {
                Ok(Received::Line(line)) if is_settled => {
                    keywords::aside(line).is_some() || keywords::read(line).is_err()
                }
                _ => false,
            };
            match inputs.next(|received| has_typist || is_for_now(received)) {
                Heard::Delivered(delivery) => return self.take(delivery),
                Heard::Typed(received) => {
                    let line = self.console.answer_in(received)?;
                    self.obey_while_waiting(&line)?;
                }
            }
        }
    }

    pub fn wait_for_other(&mut self) -> Result<()> {
        let wait = self.link.online().map(|_| wait_in_words(&self.link.state));
        let is_for_a_person = !self.link.overview().is_computers_turn();
        if let Some(wait) =
            wait.filter(|wait| is_for_a_person && self.last_wait.as_ref() != Some(wait))
        {
            self.console.say(format!("{}.", self.last_wait.insert(wait)))?;
        }
        self.console.flush()?;
        Ok(self.hear()??)
    }

    pub fn tell_time_left(&mut self) -> io::Result<()> {
        let Some(left) = self.link.time_left() else { return Ok(()) };
        self.console.say(format!("You have {} for this move.", words::time_left(left)))
    }

    /// What only interrupts is passed over, so that the dialogue goes on from where the game stands.
    pub fn carry_on(&mut self, attempt: Result<()>) -> Result<()> {
        match attempt {
            Err(error) if error.is::<Overtaken>() => Ok(()),
            attempt => self.warn_if_denied(attempt),
        }
    }

    pub fn warn_if_denied(&mut self, attempt: Result<()>) -> Result<()> {
        match attempt.as_ref().map_err(anyhow::Error::downcast_ref) {
            Err(Some(Refusal::Denied { message, .. })) => {
                Ok(self.console.say(words::sentence(message))?)
            }
            _ => attempt,
        }
    }

    /// Returns whether the line was one.
    fn obey_aside(&mut self, line: &str) -> io::Result<bool> {
        match (keywords::aside(line), self.link.online()) {
            (Some(Aside::Say(text)), _) => self.link.say(text),
            (Some(Aside::Invite), Some(online)) => {
                self.console.say(format!("The game's link: {}", online.invitation))?;
                if let Some(private) = &online.private_link {
                    self.console
                        .say(format!("Your private link, for another device: {private}"))?;
                }
                self.console.say(online.hosting_in_words(&self.link.state).join(" "))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn obey_while_waiting(&mut self, line: &str) -> Result<()> {
        let can_resign =
            !self.link.state.seats.is_watching() && self.link.overview().is_in_battle();
        match self.keyword(line)? {
            Some(Keyword::Resign) if can_resign => self.link.send(Action::Resign),
            _ if line.trim().is_empty() || self.obey_aside(line)? => {}
            _ => self
                .console
                .say("Please wait. Meanwhile you can type say and some words, or quit.")?,
        }
        Ok(())
    }

    fn occasion(&self) -> (u32, u64) {
        (self.link.state.restarts, self.link.state.number)
    }
}
