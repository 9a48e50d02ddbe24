//! A game with somebody in each seat. Every front end for people plays through one, and it
//! saves each change.

pub mod record;
mod replay;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, ensure};
use battleship::bots::{Bot, Strategy};
use battleship::{
    BySide, Cell, Config, FireError, Game, NameError, Phase, PlaceError, Placement, Shot, Side,
};

use crate::seeds::Seeds;
use crate::storage::save_file::{Receipt, SaveFile};

/// A computer's level, or `None` for a person.
pub type Opponent = Option<Strategy>;

pub const OPPONENTS: [(&str, Opponent); 4] = [
    ("human", None),
    ("easy", Some(Strategy::Easy)),
    ("medium", Some(Strategy::Medium)),
    ("hard", Some(Strategy::Hard)),
];

pub const NO_LAYOUT_FOUND: &str =
    "the computer found no way to place this fleet. Enlarge the board, or use fewer ships";

/// What is settled before a game starts.
#[derive(Clone)]
pub struct Setup {
    pub config: Config,
    /// Who plays side two; `None` for a person. Side one is always a person.
    pub computer: Option<Strategy>,
    pub names: BySide<Option<String>>,
    pub seed: u64,
    pub first: Side,
}

#[derive(Clone, Copy)]
pub struct Seat {
    /// `None` for a person.
    pub strategy: Option<Strategy>,
    /// For a computer's moves, and a person's hints and random layouts.
    pub seed: u32,
    placed_by_hand: bool,
}

impl Seat {
    pub fn kind(self) -> &'static str {
        self.strategy.map_or("human", Strategy::name)
    }
}

pub struct Session {
    game: Game,
    seats: BySide<Seat>,
    /// The indices of the moves before which a hint or the odds were shown.
    helped: BTreeSet<usize>,
    /// Seconds since 1970.
    started: u64,
    is_resumed: bool,
    file: Option<SaveFile>,
    /// Whether a person has placed a ship. Until then there is nothing worth a file.
    has_begun: bool,
}

impl Setup {
    pub fn for_two(config: Config) -> Self {
        Self { config, computer: None, names: BySide::default(), seed: 0, first: Side::One }
    }
}

impl Session {
    /// A computer is named and places its fleet at once.
    pub fn start(setup: &Setup) -> Result<Self> {
        let mut seeds = Seeds::new(setup.seed, 0);
        let seats = BySide([None, setup.computer].map(|strategy| Seat {
            strategy,
            seed: seeds.for_player(),
            placed_by_hand: false,
        }));
        let mut session = Self::new(Game::new(&setup.config, setup.first), seats);
        for side in Side::BOTH {
            if let Some(name) = &setup.names[side] {
                session.name(side, name)?;
            }
            if let Some(bot) = session.bot(side) {
                if setup.names[side].is_none() {
                    session
                        .name(side, "Computer")
                        .or_else(|_| session.name(side, "The computer"))?;
                }
                session
                    .game
                    .place_all(side, &bot.layout(&setup.config).context(NO_LAYOUT_FOUND)?)?;
            }
        }
        Ok(session)
    }

    fn new(game: Game, seats: BySide<Seat>) -> Self {
        let started = UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs());
        Self {
            game,
            seats,
            helped: BTreeSet::new(),
            started,
            is_resumed: false,
            file: None,
            has_begun: false,
        }
    }

    /// From here on, every change is saved: to `path`, or else in the state folder.
    pub fn saved_to(self, path: Option<&Path>) -> Result<Self> {
        Ok(Self { file: Some(SaveFile::create(path)?), ..self })
    }

    pub fn resume(path: &Path) -> Result<Self> {
        // The first reading keeps lock files away from whatever is no saved game.
        Self::load(path)?;
        let file = Some(SaveFile::open(path)?);
        let session = Self { file, has_begun: true, ..Self::load(path)? };
        ensure!(
            session.winner().is_none(),
            "{0} is finished. Look back at it with `battleship review {0}`",
            path.display()
        );
        Ok(session)
    }

    /// The same players and config, with new dice and the other side firing first.
    pub fn rematch(&self) -> Result<Self> {
        let rematch = Self::start(&Setup {
            config: self.game.config().clone(),
            computer: self.seats[Side::Two].strategy,
            names: BySide::from_fn(|side| Some(self.game.player(side).name().to_owned())),
            seed: self.seats.0.iter().fold(0, |seed, seat| seed << 32 | u64::from(seat.seed)),
            first: self.game.first().other(),
        })?;
        if self.file.is_some() { rematch.saved_to(None) } else { Ok(rematch) }
    }

    /// Gives a name to any player who has none, for a front end that does not ask.
    pub fn name_the_nameless(&mut self, names: &BySide<String>) {
        for side in Side::BOTH {
            let _ = self
                .name(side, &names[side])
                .or_else(|_| self.name(side, &names[side.other()]))
                .or_else(|_| self.name(side, "Friend"));
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.seats[side]
    }

    pub fn bot(&self, side: Side) -> Option<Bot> {
        let Seat { strategy, seed, .. } = self.seats[side];
        strategy.map(|strategy| Bot::new(strategy, seed.into()))
    }

    pub fn is_between_people(&self) -> bool {
        self.seats.0.iter().all(|seat| seat.strategy.is_none())
    }

    pub fn started(&self) -> u64 {
        self.started
    }

    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    pub fn winner(&self) -> Option<Side> {
        if let Phase::Won(winner) = self.game.phase() { Some(winner) } else { None }
    }

    pub fn was_helped(&self, move_index: usize) -> bool {
        self.helped.contains(&move_index)
    }

    /// Wait for this before showing a shot's result.
    pub fn receipt(&self) -> Receipt {
        self.file.as_ref().map(SaveFile::receipt).unwrap_or_default()
    }

    pub fn name(&mut self, side: Side, name: &str) -> Result<(), NameError> {
        self.game.name(side, name).inspect(|()| self.save())
    }

    pub fn place_by_hand(&mut self, side: Side, placement: Placement) -> Result<(), PlaceError> {
        self.game.place(side, placement).inspect(|()| self.note_placing(side, true))
    }

    pub fn place_rest_at_random(
        &mut self,
        side: Side,
        placements: &[Placement],
    ) -> Result<(), PlaceError> {
        self.game.place_all(side, placements).inspect(|()| self.note_placing(side, false))
    }

    /// Replaces any ships that `side` has placed so far with `layout`, which is whole or empty.
    pub fn place_anew(
        &mut self,
        side: Side,
        layout: &[Placement],
        is_by_hand: bool,
    ) -> Result<(), PlaceError> {
        self.game.restart_placing(side)?;
        self.seats[side].placed_by_hand = false;
        if !layout.is_empty() {
            self.game.place_all(side, layout)?;
        }
        self.note_placing(side, is_by_hand);
        Ok(())
    }

    pub fn fire(&mut self, cells: &[Cell]) -> Result<Vec<Shot>, FireError> {
        self.game.fire(cells).inspect(|_| self.save())
    }

    /// A hint or the odds were shown for the move to come.
    pub fn note_help(&mut self) {
        if self.helped.insert(self.game.moves().len()) {
            self.save();
        }
    }

    pub fn resign(&mut self, side: Side) -> Result<(), FireError> {
        self.game.resign(side).inspect(|()| self.save())
    }

    fn note_placing(&mut self, side: Side, is_by_hand: bool) {
        self.seats[side].placed_by_hand |= is_by_hand;
        self.has_begun = true;
        self.save();
    }

    fn save(&self) {
        if let Some(file) = self.file.as_ref().filter(|_| self.has_begun) {
            file.write(self.record());
        }
    }
}
