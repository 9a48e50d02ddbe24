//! One player's cursor, and the help that they have asked for.

use battleship::{Cell, Player, Size};

use super::command::moved;
use super::{Command, Job, Reply, Ticket};
use crate::advice::Advice;
use crate::input::number_pair;

const LONGEST_TYPED: usize = 12;

pub struct Aiming {
    pub cursor: Cell,
    /// The shots of a volley that has not gone yet.
    pub aimed: Vec<Cell>,
    /// A cell being typed.
    pub typed: String,
    /// Whether the player has chosen a cell since their last shot.
    pub has_aimed: bool,
    /// Where their own sea is scrolled to, while the keys scroll that.
    pub home_cursor: Option<Cell>,
    pub shows_heat: bool,
    pub shows_hint: bool,
    pub advice: Option<Advice>,
    /// A hint that comes late must not move a cursor that the player has moved since.
    follows_hint: bool,
    awaited: Option<Ticket>,
    size: Size,
}

impl Aiming {
    pub fn new(size: Size) -> Self {
        Self {
            cursor: Cell::new((size.rows - 1) / 2, (size.cols - 1) / 2),
            aimed: Vec::new(),
            typed: String::new(),
            has_aimed: false,
            home_cursor: None,
            shows_heat: false,
            shows_hint: false,
            advice: None,
            follows_hint: false,
            awaited: None,
            size,
        }
    }

    /// Returns the cell to fire at, or the reason that what was typed names none.
    pub fn obey(&mut self, command: Command) -> Option<Result<Cell, String>> {
        match (command, self.home_cursor) {
            (Command::Move(down, right), Some(home)) => {
                self.home_cursor = Some(moved(home, down, right, self.size))
            }
            (Command::Move(down, right), None) => {
                self.aim_at(moved(self.cursor, down, right, self.size))
            }
            (Command::Next, None) => self.home_cursor = Some(self.cursor),
            (Command::Next | Command::Confirm, Some(_)) => self.home_cursor = None,
            (Command::Point(cell), _) if self.typed.is_empty() => self.aim_at(cell),
            (Command::Click(cell), _) if self.aimed.contains(&cell) => {
                self.aimed.retain(|&other| other != cell)
            }
            (Command::Undo, _) => match self.aimed.iter().position(|&cell| cell == self.cursor) {
                Some(index) => drop(self.aimed.remove(index)),
                None => drop(self.aimed.pop()),
            },
            (Command::Click(cell), _) => {
                self.aim_at(cell);
                return Some(Ok(cell));
            }
            (Command::Type(typed), _) if !(self.typed.is_empty() && typed == ' ') => {
                self.typed.extend((self.typed.len() < LONGEST_TYPED).then_some(typed));
                self.follow_typing();
            }
            (Command::Erase, _) if self.typed.is_empty() => drop(self.aimed.pop()),
            (Command::Erase, _) => {
                self.typed.pop();
                self.follow_typing();
            }
            (Command::Back | Command::EraseAll, _) => self.typed.clear(),
            (Command::Confirm, None) if self.typed.is_empty() => return Some(Ok(self.cursor)),
            (Command::Confirm, None) => {
                let (cell, typed) = (self.typed_cell(), std::mem::take(&mut self.typed));
                return Some(cell.ok_or_else(|| {
                    format!("\"{typed}\" is not a cell. Type a row, a comma and a column.")
                }));
            }
            (Command::Heat, _) => self.shows_heat = !self.shows_heat,
            (Command::Hint, _) => {
                (self.shows_hint, self.follows_hint) = (true, true);
                self.aim_at_hint();
            }
            _ => {}
        }
        None
    }

    /// Adds a shot to the volley, and moves on to the next hint.
    pub fn add_shot(&mut self, cell: Cell) {
        self.aimed.push(cell);
        self.aim_at_hint();
    }

    /// Returns the volley. The turn is over, so its advice is out of date.
    pub fn finish_turn(&mut self) -> Vec<Cell> {
        (self.advice, self.awaited, self.shows_hint, self.has_aimed) = (None, None, false, false);
        std::mem::take(&mut self.aimed)
    }

    pub fn wants_advice(&self) -> bool {
        self.shows_heat || self.shows_hint
    }

    pub fn advice_job(&mut self, player: &Player, seed: u32) -> Option<Job> {
        if !self.wants_advice() || self.awaited.is_some() {
            return None;
        }
        let (ticket, view, shots) =
            (*self.awaited.insert(Ticket::new()), player.view().clone(), player.shots_due());
        Some(Box::new(move || Reply::Advice(ticket, Advice::new(&view, shots, seed))))
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.awaited == Some(ticket)
    }

    pub fn take_advice(&mut self, advice: Advice) {
        self.advice = Some(advice);
        self.aim_at_hint();
    }

    /// The cells to mark as the best shots.
    pub fn hints(&self) -> &[Cell] {
        self.advice.as_ref().filter(|_| self.shows_hint).map_or(&[], |advice| &advice.best)
    }

    fn aim_at_hint(&mut self) {
        if self.follows_hint
            && let Some(&best) = self.hints().iter().find(|cell| !self.aimed.contains(cell))
        {
            self.aim_at(best);
            self.follows_hint = true;
        }
    }

    fn aim_at(&mut self, cell: Cell) {
        (self.cursor, self.has_aimed, self.home_cursor) = (cell, true, None);
        self.follows_hint = false;
        self.typed.clear();
    }

    fn follow_typing(&mut self) {
        (self.has_aimed, self.home_cursor, self.follows_hint) = (true, None, false);
        self.cursor =
            self.typed_cell().filter(|&cell| self.size.contains(cell)).unwrap_or(self.cursor);
    }

    fn typed_cell(&self) -> Option<Cell> {
        let ([row, col], rest) = number_pair::split(&self.typed, &[','])?;
        rest.is_empty().then(|| Cell::new(row.index(), col.index()))
    }
}
