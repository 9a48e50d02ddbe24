//! What `play --text` adds to the classic dialogue. Without comforts, all of it does nothing.

use std::io;

use anyhow::Result;
use battleship::{Cell, Move, Side, layouts};

use super::{Dialogue, Quit, answers, grid};
use crate::advice::Advice;
use crate::{output, words};

pub(super) enum Command {
    Random,
    Hint,
    Resign,
    Undo,
}

impl Dialogue {
    pub(super) fn introduce(&mut self) -> io::Result<()> {
        if !self.has_comforts {
            return Ok(());
        }
        if self.session.is_resumed() {
            self.console.say(format!("Resuming {}", words::game_in_progress(self.game())))?;
        }
        self.console.say(
            "Type random at an orientation prompt to have the rest of your ships placed, \
             and hint, resign or quit at the firing prompt.",
        )?;
        let rules = self.session.game().config().rules().iter();
        rules
            .map(|&rule| format!("House rule {}: {}", rule.name(), words::rule(rule)))
            .try_for_each(|line| self.console.say(line))
    }

    /// Nothing is shown that a crash could still lose.
    pub(super) fn await_save(&mut self) -> io::Result<()> {
        let warning = self.session.receipt().wait();
        let has_warned = std::mem::replace(&mut self.has_warned, warning.is_some());
        let Some(warning) = warning.filter(|_| !has_warned) else { return Ok(()) };
        self.console.flush()?;
        output::tell(format_args!("warning: {warning}"));
        Ok(())
    }

    /// The command that a line holds. `quit` ends the dialogue, by way of an error.
    pub(super) fn command(&self, line: &str) -> Result<Option<Command>> {
        Ok(match answers::trim(line).to_lowercase().as_str() {
            _ if !self.has_comforts => None,
            "random" => Some(Command::Random),
            "hint" => Some(Command::Hint),
            "resign" => Some(Command::Resign),
            "undo" => Some(Command::Undo),
            "quit" => Err(Quit)?,
            _ => None,
        })
    }

    pub(super) fn place_at_random(&mut self, side: Side) -> Result<()> {
        let seed = self.session.seat(side).seed.into();
        let board = self.game().player(side).board();
        if let Some(rest) = layouts::complete(board, seed) {
            return Ok(self.session.place_rest_at_random(side, &rest)?);
        }
        let Some(all) = layouts::complete(&battleship::Board::new(board.config()), seed) else {
            return Ok(self
                .console
                .say("No layout was found. Please place your ships by hand.")?);
        };
        self.console.say("The other ships did not fit, so your whole fleet was placed anew.")?;
        Ok(self.session.place_anew(side, &all, false)?)
    }

    /// `aimed` is what the player has already named in this turn.
    pub(super) fn give_hint(&mut self, side: Side, aimed: &[Cell]) -> io::Result<()> {
        self.session.note_help();
        let player = self.game().player(side);
        let advice = Advice::new(player.view(), player.shots_due(), self.session.seat(side).seed);
        let Some(&best) = advice.best.iter().find(|cell| !aimed.contains(cell)) else {
            return Ok(());
        };
        let (cell, chance) = (words::cell(best), advice.chance_in_words(best));
        self.console.say(format!("The best shot is {cell}. Its chance of a hit is {chance}."))
    }

    /// The boards push the last results off a small screen, so they are told again below them.
    pub(super) fn recap(&mut self) -> io::Result<()> {
        if !self.has_comforts {
            return Ok(());
        }
        let game = self.session.game();
        let Some(&Move::Fire { side: latest, .. }) = game.moves().last() else { return Ok(()) };
        for shooter in [latest.other(), latest] {
            for shot in game.last_turn(shooter) {
                let (cell, outcome) =
                    (words::cell(shot.cell), words::outcome(shot.outcome, game.config()));
                self.console
                    .say(format!("{} fired at {cell}: {outcome}.", game.player(shooter).name()))?;
            }
        }
        Ok(())
    }

    /// Lets the last player finish reading, clears the screen, and waits for the next.
    pub(super) fn hand_over(&mut self, next: Side) -> Result<()> {
        let is_shared =
            self.has_comforts && self.session.is_between_people() && self.console.is_terminal();
        if !is_shared || self.on_screen == Some(next) {
            return Ok(());
        }
        let must_wait = self.on_screen.is_some() || self.session.is_resumed();
        if self.on_screen.is_some() {
            self.pause("Press Enter to hide your ships. ")?;
            self.hide_fleet()?;
        }
        if must_wait {
            let name = words::name(self.game(), next);
            self.pause(&format!("{name}, press Enter when only you can see the screen. "))?;
        }
        self.on_screen = Some(next);
        Ok(())
    }

    fn pause(&mut self, prompt: &str) -> Result<()> {
        let line = self.console.ask(prompt)?;
        self.command(&line).map(drop)
    }

    pub(super) fn hide_fleet(&mut self) -> io::Result<()> {
        if self.on_screen.take().is_some() { self.console.clear() } else { Ok(()) }
    }

    pub(super) fn reveal_fleets(&mut self) -> io::Result<()> {
        if !self.has_comforts {
            return Ok(());
        }
        for side in Side::BOTH {
            self.console.say(format!("\n{}'s Board", self.name(side)))?;
            grid::own(&mut self.console, self.session.game().player(side).board())?;
        }
        self.console.say("")?;
        match self.game().moves().last() {
            Some(&Move::Resign(side)) => self.console.say(format!("{} resigned.", self.name(side))),
            _ => self.recap(),
        }
    }
}
