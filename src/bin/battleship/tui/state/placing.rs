//! Arranging a fleet. The draft is always whole and legal; only a ship in hand may be out of place.

use anyhow::{Context, Result};
use battleship::{Board, Cell, Orientation, PlaceError, Placement, Side, layouts};

use super::command::moved;
use super::{Command, Mode};

pub struct Placing {
    pub side: Side,
    pub draft: Board,
    pub cursor: Cell,
    pub held: Option<Held>,
    /// While the other player may be looking.
    pub is_veiled: bool,
    pub is_by_hand: bool,
    seed: u64,
}

#[derive(Clone, Copy)]
pub struct Held {
    pub ship: usize,
    orientation: Orientation,
    /// Which of its cells is under the cursor.
    grip: usize,
}

impl Placing {
    /// Keeps the ships that are on `board`, if the others fit around them.
    pub fn new(side: Side, board: &Board, seed: u64, is_veiled: bool) -> Result<Self> {
        let draft =
            completed(board.clone(), seed).or_else(|| completed(Board::new(board.config()), seed));
        let draft =
            draft.context("no layout was found for this fleet. Use --text to place it by hand")?;
        let is_by_hand = !board.ships().is_empty();
        Ok(Self {
            side,
            cursor: draft.ships()[0].placement().start,
            draft,
            held: None,
            is_veiled,
            is_by_hand,
            seed,
        })
    }

    pub fn mode(&self) -> Mode {
        match self.held {
            _ if self.is_veiled => Mode::PlacingUnseen,
            Some(_) => Mode::Holding,
            None => Mode::Placing,
        }
    }

    /// Where the ship in hand hovers, and whether it could be put down there.
    pub fn hovering(&self) -> Option<(usize, Placement, Result<(), PlaceError>)> {
        let Held { ship, orientation, grip } = self.held?;
        let (size, length) =
            (self.draft.config().size(), self.draft.config().ships()[ship].length());
        let start_along = |index: usize, extent: usize| {
            index.saturating_sub(grip).min(extent.saturating_sub(length))
        };
        let start = match orientation {
            Orientation::Horizontal => {
                Cell::new(self.cursor.row, start_along(self.cursor.col, size.cols))
            }
            Orientation::Vertical => {
                Cell::new(start_along(self.cursor.row, size.rows), self.cursor.col)
            }
        };
        let placement = Placement::new(start, orientation);
        Some((ship, placement, self.draft.check(ship, placement)))
    }

    pub fn obey(&mut self, command: Command) {
        if self.is_veiled {
            return self.is_veiled = command != Command::Reveal;
        }
        match command {
            Command::Move(down, right) => {
                self.cursor = moved(self.cursor, down, right, self.draft.config().size())
            }
            Command::Point(cell) => self.cursor = cell,
            Command::Click(cell) => {
                self.cursor = cell;
                self.obey(Command::Grab);
            }
            Command::Drop(cell) => {
                self.cursor = cell;
                self.put_down();
            }
            Command::Grab | Command::Confirm if self.held.is_some() => self.put_down(),
            Command::Grab => self.pick_up(),
            Command::Turn => {
                self.pick_up();
                self.held =
                    self.held.map(|held| Held { orientation: held.orientation.turned(), ..held });
            }
            Command::Next if self.held.is_none() => {
                let next = self.draft.ship_at(self.cursor).map_or(0, |ship| ship + 1);
                self.cursor = self.draft.ships()[next % self.draft.ships().len()].placement().start;
            }
            Command::Shuffle => {
                (self.held, self.seed) = (None, self.seed.wrapping_add(1 << 32));
                if let Some(draft) = completed(Board::new(self.draft.config()), self.seed) {
                    (self.draft, self.is_by_hand) = (draft, false);
                }
            }
            Command::Back => self.held = None,
            _ => {}
        }
    }

    fn pick_up(&mut self) {
        if let (None, Some(ship)) = (self.held, self.draft.ship_at(self.cursor)) {
            let Placement { start, orientation } = self.draft.ships()[ship].placement();
            let grip = self.cursor.row - start.row + self.cursor.col - start.col;
            self.held = Some(Held { ship, orientation, grip });
        }
    }

    fn put_down(&mut self) {
        let Some((ship, placement, _)) = self.hovering() else { return };
        let (mut layout, mut draft) = (self.draft.layout(), Board::new(self.draft.config()));
        layout[ship] = placement;
        if draft.place_all(&layout).is_ok() {
            self.is_by_hand |= draft != self.draft;
            (self.draft, self.held) = (draft, None);
        }
    }
}

fn completed(mut board: Board, seed: u64) -> Option<Board> {
    board.place_all(&layouts::complete(&board, seed)?).ok()?;
    Some(board)
}
