//! What `play --text` adds to the classic dialogue.

use std::io;

use anyhow::Result;
use battleship::notation::words;
use battleship::room::Action;
use battleship::{Move, Side};

use super::dialogue::{Dialogue, Manner, seen};
use super::{answers, grid};

/// Uncovering a fleet takes a word, so that a held or doubled Enter cannot do it.
const READY: &str = "go";

impl Dialogue {
    pub fn introduce(&mut self) -> io::Result<()> {
        if !self.has_comforts() {
            return Ok(());
        }
        let game = self.link.overview();
        if matches!(self.manner, Manner::Resumed(_)) {
            self.console.say(format!("Resuming {}", game.in_words()))?;
        }
        if !self.link.keyboard.is_watching() {
            self.console.say(
                "Type random at an orientation prompt to have the rest of your ships placed, \
             and hint, resign or quit at the firing prompt.",
            )?;
        }
        let rules = game.config().rules().iter();
        rules
            .map(|&rule| format!("House rule {}: {}", rule.name(), words::rule(rule)))
            .try_for_each(|line| self.console.say(line))?;
        self.introduce_company()
    }

    pub fn place_at_random(&mut self) -> Result<()> {
        self.act_and_settle(Action::Draft)?;
        let seen = seen(&self.link)?;
        let Some(draft) = seen.draft() else {
            return Ok(self
                .console
                .say("No layout was found. Please place your ships by hand.")?);
        };
        if draft.ships_kept < seen.fleet().ships().len() {
            self.console
                .say("The other ships did not fit, so your whole fleet was placed anew.")?;
        }
        Ok(self.act(draft.accepted())??)
    }

    pub fn give_hint(&mut self) -> Result<()> {
        self.act_and_settle(Action::Advise)?;
        let seen = seen(&self.link)?;
        let Some((advice, best)) = seen.advice().zip(seen.next_hint()) else { return Ok(()) };
        let (cell, chance) = (self.labels().cell(best), advice.chance_in_words(best, ""));
        Ok(self
            .console
            .say(format!("The best shot is {cell}. Its chance of a hit is {chance}."))?)
    }

    /// The boards push the last results off a small screen, so they are told again below them.
    pub fn recap(&mut self) -> io::Result<()> {
        if !self.has_comforts() {
            return Ok(());
        }
        let game = self.link.overview();
        let Some(&Move::Fire { side: latest, .. }) = game.moves().last() else { return Ok(()) };
        for shooter in [latest.other(), latest] {
            for shot in game.last_turn(shooter) {
                let (cell, outcome) =
                    (self.labels().cell(shot.cell), words::outcome(shot.outcome, game.config()));
                self.console.say(format!("{} fired at {cell}: {outcome}.", game.name(shooter)))?;
            }
        }
        Ok(())
    }

    /// Lets the last player finish reading, clears the screen, and waits for the next.
    pub fn hand_over(&mut self) -> Result<()> {
        if self.link.keyboard.must_pass() {
            self.pause("Press Enter to hide your ships. ")?;
            self.hide_fleet()?;
            self.link.keyboard.pass();
        }
        if self.link.keyboard.is_shared() && self.link.keyboard.seen().is_none() {
            self.wait_until_ready()?;
            self.link.keyboard.uncover();
        }
        Ok(())
    }

    pub fn hide_fleet(&mut self) -> io::Result<()> {
        let is_shown = self.keeps_secrets() && self.link.keyboard.seen().is_some();
        if is_shown { self.console.clear() } else { Ok(()) }
    }

    pub fn reveal_fleets(&mut self) -> io::Result<()> {
        if !self.has_comforts() {
            return Ok(());
        }
        let (game, labels) = (self.link.overview(), self.labels());
        for side in Side::BOTH {
            if let Some(fleet) = game.revealed_fleet(side) {
                self.console.say(format!("\n{}'s Board", game.name(side)))?;
                grid::own(&mut self.console, fleet, labels)?;
            }
        }
        self.console.say("")?;
        match game.moves().last() {
            Some(&Move::Resign(side)) => {
                self.console.say(format!("{} {}.", game.name(side), game.giving_up_in_words()))
            }
            _ => self.recap(),
        }
    }

    /// Whether two people take turns at a screen that can be cleared.
    pub fn keeps_secrets(&self) -> bool {
        self.has_comforts() && self.link.keyboard.is_shared() && self.console.is_terminal()
    }

    fn wait_until_ready(&mut self) -> Result<()> {
        let name = self.link.overview().player_in_words(self.link.keyboard.holder());
        let prompt = format!("{name}, type {READY} when only you can see the screen: ");
        while self.keeps_secrets() {
            let line = self.console.ask(&prompt)?;
            self.keyword(&line)?;
            if answers::trim(&line).eq_ignore_ascii_case(READY) || !self.console.has_typist() {
                break;
            }
        }
        Ok(())
    }

    fn pause(&mut self, prompt: &str) -> Result<()> {
        if self.keeps_secrets() {
            let line = self.console.ask(prompt)?;
            self.keyword(&line)?;
        }
        Ok(())
    }
}
