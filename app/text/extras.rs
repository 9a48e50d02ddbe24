//! What `play --text` adds to the classic dialogue.

use std::io;

use anyhow::Result;
use battleship::notation::{spoken, words};
use battleship::room::{Action, Refusal};
use battleship::{Board, Move, Side};

use super::answers;
use super::dialogue::{Dialogue, Style, seen};

/// Uncovering a fleet takes a word, so that a held or doubled Enter cannot do it.
const READY: &str = "go";

impl Dialogue {
    pub fn introduce(&mut self) -> Result<()> {
        if !self.has_extras() {
            return Ok(());
        }
        let game = self.link.overview();
        let is_resumed = matches!(self.style, Style::Extended { is_resumed: true, .. })
            || (game.daily().is_some() && !game.moves().is_empty());
        if is_resumed {
            self.console.say(format!("Resuming {}", game.in_words()))?;
        }
        if let Some(daily) = game.daily() {
            let (title, par) = (daily.title(), daily.par);
            self.console.say(format!(
                "{title}: sink the hidden fleet in as few shots as you can. Par is {par}."
            ))?;
            self.console.say("Type help at the firing prompt for what else you can ask.")?;
        } else if self.is_brief() && !self.link.state.seats.is_watching() {
            self.console.say(format!("The game is {}.", words::game(game.config())))?;
            self.console.say("Type random to have your ships placed, and help at the firing prompt for what else you can ask.")?;
        } else if !self.link.state.seats.is_watching() {
            self.console.say(
                "Type random at an orientation prompt to have the rest of your ships placed, \
                 and hint, resign or quit at the firing prompt.",
            )?;
        }
        if is_resumed
            && self.is_brief()
            && game.is_in_battle()
            && self.link.state.seats.seen().is_some()
        {
            self.status()?.into_iter().try_for_each(|line| self.console.say(line))?;
        }
        let rules = game.config().rules().iter();
        rules
            .map(|&rule| format!("House rule {}: {}", rule.name(), words::rule(rule)))
            .try_for_each(|line| self.console.say(line))?;
        Ok(self.introduce_online_game()?)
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
        if self.is_brief() {
            let mut board = Board::new(seen.fleet().config());
            board.place_all(&draft.layout)?;
            spoken::fleet(&board, self.labels())
                .into_iter()
                .try_for_each(|line| self.console.say(line))?;
        }
        Ok(self.act(draft.accepted())??)
    }

    pub fn give_hint(&mut self) -> Result<()> {
        if !self.link.overview().allows_help() {
            return Ok(self.console.say(words::sentence(&Refusal::NoHelp.to_string()))?);
        }
        self.act_and_settle(Action::Advise)?;
        let seen = seen(&self.link)?;
        let Some((advice, best)) = seen.advice().zip(seen.next_hint()) else { return Ok(()) };
        let (cell, chance) = (self.labels().cell(best), advice.chance_in_words(best, ""));
        Ok(self
            .console
            .say(format!("The best shot is {cell}. Its chance of a hit is {chance}."))?)
    }

    /// The boards push the last results off a small screen, so they are told again below them.
    /// Without boards, only one who comes to a wiped screen has anything to be told.
    pub fn recap(&mut self) -> io::Result<()> {
        let has_just_sat_down = self.keeps_secrets() && self.link.overview().winner().is_none();
        if !self.has_extras() || (self.is_brief() && !has_just_sat_down) {
            return Ok(());
        }
        let game = self.link.overview();
        let Some(&Move::Fire { side: latest, .. }) = game.moves().last() else { return Ok(()) };
        let is_news = |&shooter: &Side| {
            !self.is_brief() || (shooter == latest && shooter != self.link.state.seats.holder())
        };
        for shooter in [latest.other(), latest].into_iter().filter(is_news).collect::<Vec<_>>() {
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
        if self.link.state.seats.must_pass() {
            self.pause("Press Enter to hide your ships. ")?;
            self.hide_fleet()?;
            self.link.state.seats.pass();
        }
        if self.link.state.seats.is_shared() && self.link.state.seats.seen().is_none() {
            self.wait_until_ready()?;
            self.link.state.seats.uncover();
        }
        Ok(())
    }

    pub fn hide_fleet(&mut self) -> io::Result<()> {
        let is_shown = self.keeps_secrets() && self.link.state.seats.seen().is_some();
        if is_shown { self.console.clear() } else { Ok(()) }
    }

    /// Whether two people take turns at a screen that can be cleared.
    pub fn keeps_secrets(&self) -> bool {
        self.has_extras() && self.link.state.seats.is_shared() && self.console.is_terminal()
    }

    fn wait_until_ready(&mut self) -> Result<()> {
        let name = self.link.overview().player_in_words(self.link.state.seats.holder());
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
