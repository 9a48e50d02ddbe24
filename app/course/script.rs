//! Writes the input of a case, by playing its game.
//!
//! Where a scenario leaves the choice, the moves are the plainest there are: horizontal ships, away
//! from the edges, at a row and column that are equal. So few mistakes spoil a case on another rule.

use battleship::{
    Board, Cell, Config, Game, Orientation, Phase, Placement, Seeds, Side, Size, layouts,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::case::{Focus, Part};

const NAMES: [&str; 8] = ["Ada", "Bruno", "Chen", "Dara", "Emil", "Farah", "Greta", "Hugo"];
/// Of the best places for a ship, so many are tried for whether the rest of the fleet still fits.
const MAX_PLACES_TRIED: usize = 12;

/// Each method gives `None` if the config has no room for what it is to do.
pub struct Script {
    game: Game,
    names: [&'static str; 2],
    rng: Xoshiro256PlusPlus,
    input: Vec<String>,
    focus: Option<Focus>,
    winner: Side,
}

pub fn spell(cell: Cell) -> String {
    format!("{}, {}", cell.row, cell.col)
}

pub fn word_for(orientation: Orientation) -> &'static str {
    if orientation == Orientation::Horizontal { "horizontal" } else { "vertical" }
}

impl Script {
    /// Plays a scenario, and then the rest of its game.
    pub fn play(
        config: &Config,
        seed: u64,
        stream: u64,
        scenario: fn(&mut Self) -> Option<()>,
    ) -> Option<(Vec<String>, Focus)> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(Seeds::new(seed, stream).for_layout());
        let (game, names) = (Game::new(config, Side::One), NAMES.sample_array(&mut rng)?);
        let mut script =
            Self { game, names, rng, input: Vec::new(), focus: None, winner: Side::One };
        scenario(&mut script)?;
        script.finish()?;
        Some((script.input, script.focus?))
    }

    pub fn size(&self) -> Size {
        self.game.config().size()
    }

    pub fn type_line(&mut self, line: impl Into<String>) -> &mut Self {
        self.input.push(line.into());
        self
    }

    /// The case is about this part of what follows the last line.
    pub fn checks(&mut self, part: Part) -> Option<()> {
        self.focus = Some(Focus { step: self.input.len(), part });
        Some(())
    }

    pub fn checks_before_last(&mut self, part: Part) -> Option<()> {
        self.focus = Some(Focus { step: self.input.len() - 1, part });
        Some(())
    }

    fn side(&self) -> Side {
        let (Phase::Naming(side) | Phase::Placing(side) | Phase::Firing(side) | Phase::Won(side)) =
            self.game.phase();
        side
    }

    /// Of whoever is to move.
    pub fn board(&self) -> &Board {
        self.game.player(self.side()).board()
    }

    pub fn other_board(&self) -> &Board {
        self.game.player(self.side().other()).board()
    }

    pub fn first_name(&self) -> &'static str {
        self.names[0]
    }

    pub fn name(&mut self) -> Option<&mut Self> {
        self.name_as(self.names[self.side() as usize])
    }

    pub fn name_as(&mut self, name: &str) -> Option<&mut Self> {
        self.game.name(self.side(), name).ok()?;
        Some(self.type_line(name))
    }

    /// Every place for the next ship that starts on the board, legal or not, the plainest first.
    pub fn places(&mut self) -> Vec<Placement> {
        let cells = self.size().cells();
        let mut places = Vec::from_iter(
            cells.flat_map(|it| Orientation::BOTH.map(|way| Placement::new(it, way))),
        );
        places.shuffle(&mut self.rng);
        let (own, other) = (self.board(), self.other_board());
        places.sort_by_cached_key(|&place| {
            let cells = self.cells_of(place);
            let is_near_own = |cell: Cell| {
                own.ships()
                    .iter()
                    .flat_map(|ship| ship.cells())
                    .any(|it| it.row.abs_diff(cell.row) + it.col.abs_diff(cell.col) <= 1)
            };
            (
                place.orientation != Orientation::Horizontal,
                cells.iter().any(|&it| self.is_at_edge(it)),
                cells.iter().any(|&it| other.ship_at(it).is_some()),
                place.start.row != place.start.col,
                cells.into_iter().any(is_near_own),
            )
        });
        places
    }

    /// Those that the next ship would cover.
    pub fn cells_of(&self, place: Placement) -> Vec<Cell> {
        let ship = self.board().next_ship().map(|ship| &self.game.config().ships()[ship]);
        place.cells(ship.map_or(0, |ship| ship.length())).collect()
    }

    fn is_at_edge(&self, Cell { row, col }: Cell) -> bool {
        row == 0 || col == 0 || row + 1 >= self.size().rows || col + 1 >= self.size().cols
    }

    /// The plainest legal place that is wanted, and leaves room for the other ships.
    pub fn find_place(
        &mut self,
        is_wanted: impl Fn(&Self, Placement) -> bool,
    ) -> Option<Placement> {
        let (ship, places, seed) = (self.board().next_ship()?, self.places(), self.rng.random());
        let legal = places
            .into_iter()
            .filter(|&it| self.board().check(ship, it).is_ok() && is_wanted(self, it));
        let leaves_room = |&place: &Placement| {
            let mut board = self.board().clone();
            board.place(place).is_ok() && layouts::complete(&board, seed).is_some()
        };
        let any = || layouts::complete(self.board(), seed)?.first().copied();
        legal
            .take(MAX_PLACES_TRIED)
            .find(leaves_room)
            .or_else(|| any().filter(|&it| is_wanted(self, it)))
    }

    pub fn place(&mut self, is_wanted: impl Fn(&Self, Placement) -> bool) -> Option<&mut Self> {
        let place = self.find_place(is_wanted)?;
        self.place_as(place, word_for(place.orientation), &spell(place.start))
    }

    pub fn place_as(
        &mut self,
        place: Placement,
        orientation: &str,
        start: &str,
    ) -> Option<&mut Self> {
        self.game.place(self.side(), place).ok()?;
        Some(self.type_line(orientation).type_line(start))
    }

    /// Refuses if the player has no ship left to place.
    pub fn still_placing(&mut self) -> Option<&mut Self> {
        matches!(self.game.phase(), Phase::Placing(_)).then_some(self)
    }

    pub fn place_fleet(&mut self) -> Option<&mut Self> {
        while let Phase::Placing(_) = self.game.phase() {
            self.place(|_, _| true)?;
        }
        Some(self)
    }

    pub fn start_battle(&mut self) -> Option<&mut Self> {
        while let Phase::Naming(_) = self.place_fleet()?.game.phase() {
            self.name()?;
        }
        Some(self)
    }

    /// The plainest cell that is wanted, and that the player has not fired at.
    pub fn find_target(&mut self, is_wanted: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let mut cells = Vec::from_iter(self.other_board().incoming().unfired());
        cells.shuffle(&mut self.rng);
        cells.into_iter().filter(|&it| is_wanted(self, it)).min_by_key(|&cell| {
            let is_fired_by_other = self.board().incoming().outcome_at(cell).is_some();
            (
                self.other_board().ship_at(cell),
                self.is_at_edge(cell),
                is_fired_by_other,
                cell.row != cell.col,
            )
        })
    }

    pub fn is_ship(&self, cell: Cell) -> bool {
        self.other_board().ship_at(cell).is_some()
    }

    pub fn fire(&mut self, is_wanted: impl Fn(&Self, Cell) -> bool) -> Option<&mut Self> {
        let cell = self.find_target(is_wanted)?;
        self.fire_as(cell, &spell(cell))
    }

    pub fn fire_as(&mut self, cell: Cell, line: &str) -> Option<&mut Self> {
        self.game.fire(&[cell]).ok()?;
        Some(self.type_line(line))
    }

    pub fn hit(&mut self) -> Option<&mut Self> {
        self.fire(Self::is_ship)
    }

    pub fn miss(&mut self) -> Option<&mut Self> {
        self.fire(|script, cell| !script.is_ship(cell))
    }

    /// Refuses if the last shot has won the game.
    pub fn goes_on(&mut self) -> Option<&mut Self> {
        matches!(self.game.phase(), Phase::Firing(_)).then_some(self)
    }

    /// Types the last shot of whoever is to move once more.
    pub fn repeat_shot(&mut self) -> Option<&mut Self> {
        let shot = *self.goes_on()?.other_board().incoming().shots().last()?;
        Some(self.type_line(spell(shot.cell)))
    }

    /// Refuses unless `winner` wins.
    pub fn finish_with(&mut self, winner: Side) -> Option<&mut Self> {
        self.winner = winner;
        (self.finish()?.game.phase() == Phase::Won(winner)).then_some(self)
    }

    fn finish(&mut self) -> Option<&mut Self> {
        while let Phase::Firing(side) = self.start_battle()?.game.phase() {
            if side == self.winner || self.miss().is_none() {
                self.hit()?;
            }
        }
        Some(self)
    }
}
