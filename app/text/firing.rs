//! A turn of the battle.

use anyhow::Result;
use battleship::Cell;
use battleship::room::{Action, Duty, Refusal};

use super::dialogue::{Dialogue, seen};
use super::keywords::Keyword;
use super::{answers, grid};

impl Dialogue {
    pub fn take_turn(&mut self) -> Result<()> {
        if !self.is_brief() {
            self.show_boards()?;
        }
        self.recap()?;
        self.tell_time_left()?;
        let moves = self.link.overview().moves().len();
        while self.link.overview().moves().len() == moves
            && self.link.state.seats.duty() == Duty::Fire
        {
            let seen = seen(&self.link)?;
            let attempt = match seen.is_volley_whole() {
                true => self.fire_volley(seen.aimed().to_vec()),
                false => self.ask_target(),
            };
            self.warn_if_denied(attempt)?;
        }
        if self.has_extras() { Ok(()) } else { self.show_boards() }
    }

    fn fire_volley(&mut self, cells: Vec<Cell>) -> Result<()> {
        if let Err(refusal) = self.act(Action::Fire(cells))? {
            self.warn_if_denied(Err(refusal.into()))?;
            if self.link.state.seats.duty() == Duty::Fire {
                let line = self.ask("Press Enter to try again. ")?;
                self.keyword(&line)?;
            }
        }
        Ok(())
    }

    fn ask_target(&mut self) -> Result<()> {
        let seen = seen(&self.link)?;
        let (aimed, last, due) =
            (seen.aimed().len(), seen.aimed().last().copied(), seen.shots_due());
        if due > 1 {
            let undo = if aimed == 0 { "" } else { " Type undo to take the last one back." };
            self.console.say(format!("Shot {} of {due}.{undo}", aimed + 1))?;
        }
        let (me, form) = (self.name(), self.form_of_a_cell());
        let prompt = match self.is_brief() && !(seen.enemy_sea().shots().is_empty() && aimed == 0) {
            true => format!("{me}, fire at: "),
            false => format!("{me}, enter the location you want to fire at in the form {form}: "),
        };
        let line = self.ask(&prompt)?;
        match (self.keyword(&line)?, last) {
            (Some(Keyword::Resign), _) => Ok(self.act(Action::Resign)??),
            (Some(Keyword::Undo), Some(last)) => Ok(self.act(Action::TakeBack(last))??),
            (Some(Keyword::Undo), None) if self.is_brief() => {
                Ok(self.console.say("There is no shot to take back.")?)
            }
            (Some(Keyword::Hint), _) => self.give_hint(),
            (Some(Keyword::Query(query)), _) => self.answer(query),
            _ => self.aim(&line),
        }
    }

    fn aim(&mut self, line: &str) -> Result<()> {
        let mistake = match self.locate(line, answers::target(line)) {
            Err(mistake) => mistake,
            Ok(target) => match self.act(Action::Aim(target.cell))? {
                Ok(()) => return Ok(()),
                Err(Refusal::AlreadyAimed) => {
                    format!("You are already aiming at {}.", self.labels().cell(target.cell))
                }
                Err(Refusal::Fire(error)) => {
                    answers::refused_shot(&error, self.link.overview().config().size(), &target)
                }
                Err(other) => return Err(other.into()),
            },
        };
        Ok(self.console.say(mistake)?)
    }

    pub fn show_boards(&mut self) -> Result<()> {
        let seen = seen(&self.link)?;
        let (name, labels) = (seen.overview().name(seen.seat()), self.labels());
        self.console.say(format!("{name}'s Scanning Board"))?;
        grid::enemy(&mut self.console, seen.enemy_sea(), labels)?;
        if seen.overview().daily().is_none() {
            self.console.say(format!("\n{name}'s Board"))?;
            grid::own(&mut self.console, seen.fleet(), labels)?;
        }
        Ok(self.console.say("")?)
    }
}
