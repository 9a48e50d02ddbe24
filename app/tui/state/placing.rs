//! Arranging a fleet. The draft is always whole and legal; only a ship in hand may be out of place.

use battleship::room::{Action, Draft};
use battleship::{Board, Cell, Config, Orientation, PlaceError, Placement};

use super::command::{Command, Mode, moved};

pub struct Placing {
    pub draft: Board,
    pub cursor: Cell,
    pub held: Option<Held>,
    /// While the other player may be looking.
    pub is_hidden: bool,
    is_by_hand: bool,
    /// Whether the room has been asked for another draft.
    pub is_shuffling: bool,
}

#[derive(Clone, Copy)]
pub struct Held {
    pub ship: usize,
    orientation: Orientation,
    /// Which of its cells is under the cursor.
    offset: usize,
}

impl Placing {
    pub fn new(config: &Config, draft: &Draft, is_hidden: bool) -> Result<Self, PlaceError> {
        let board = laid_out(config, &draft.layout)?;
        Ok(Self {
            cursor: board.ships()[0].placement().start,
            draft: board,
            held: None,
            is_hidden,
            is_by_hand: draft.ships_kept > 0,
            is_shuffling: false,
        })
    }

    /// The fleet stays as it is if no other was found.
    pub fn finish_shuffle(&mut self, draft: Option<&Draft>) {
        self.is_shuffling = false;
        draft.into_iter().for_each(|draft| _ = self.take(&draft.layout, false));
    }

    /// Returns whether the layout is legal, and so has taken the draft's place.
    pub fn take(&mut self, layout: &[Placement], is_by_hand: bool) -> bool {
        let board = laid_out(self.draft.config(), layout);
        board.map(|board| (self.draft, self.is_by_hand) = (board, is_by_hand)).is_ok()
    }

    pub fn mode(&self) -> Mode {
        match self.held {
            _ if self.is_hidden => Mode::PlacingUnseen,
            Some(_) => Mode::Holding,
            None => Mode::Placing,
        }
    }

    /// Where the ship in hand hovers, and whether it could be put down there.
    pub fn hovering(&self) -> Option<(usize, Placement, Result<(), PlaceError>)> {
        let Held { ship, orientation, offset } = self.held?;
        let (size, length) =
            (self.draft.config().size(), self.draft.config().ships()[ship].length());
        let start_along = |index: usize, extent: usize| {
            index.saturating_sub(offset).min(extent.saturating_sub(length))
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

    /// Returns what to ask of the room.
    pub fn handle(&mut self, command: Command) -> Option<Action> {
        match command {
            Command::Confirm if self.held.is_none() => {
                let (layout, is_by_hand) = (self.draft.layout(), self.is_by_hand);
                return Some(Action::PlaceFleet { layout, is_by_hand });
            }
            _ if self.is_hidden => self.is_hidden = command != Command::Reveal,
            Command::Move(down, right) => {
                self.cursor = moved(self.cursor, down, right, self.draft.config().size())
            }
            Command::Point(cell) => self.cursor = cell,
            Command::Click(cell) => {
                self.cursor = cell;
                self.handle(Command::Grab);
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
                (self.held, self.is_shuffling) = (None, true);
                return Some(Action::Shuffle);
            }
            Command::Back => self.held = None,
            _ => {}
        }
        None
    }

    fn pick_up(&mut self) {
        if let (None, Some(ship)) = (self.held, self.draft.ship_at(self.cursor)) {
            let Placement { start, orientation } = self.draft.ships()[ship].placement();
            let offset = self.cursor.row - start.row + self.cursor.col - start.col;
            self.held = Some(Held { ship, orientation, offset });
        }
    }

    fn put_down(&mut self) {
        let Some((ship, placement, _)) = self.hovering() else { return };
        let mut layout = self.draft.layout();
        layout[ship] = placement;
        if let Ok(draft) = laid_out(self.draft.config(), &layout) {
            self.is_by_hand |= draft != self.draft;
            (self.draft, self.held) = (draft, None);
        }
    }
}

fn laid_out(config: &Config, layout: &[Placement]) -> Result<Board, PlaceError> {
    let mut board = Board::new(config);
    board.place_all(layout).map(|()| board)
}
