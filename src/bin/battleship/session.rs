//! A game with somebody in each seat. Every front end for people plays through one.

use anyhow::{Context, Result};
use battleship::bots::{Bot, Strategy};
use battleship::{
    BySide, Cell, Config, FireError, Game, NameError, PlaceError, Placement, Shot, Side,
};

use crate::seeds::Seeds;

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
}

pub struct Session {
    game: Game,
    seats: BySide<Seat>,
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
        let seats = BySide(
            [None, setup.computer].map(|strategy| Seat { strategy, seed: seeds.for_player() }),
        );
        let mut session = Self { game: Game::new(&setup.config, setup.first), seats };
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
                session.place_all(side, &bot.layout(&setup.config).context(NO_LAYOUT_FOUND)?)?;
            }
        }
        Ok(session)
    }

    /// The same players and config, with new dice and the other side firing first.
    pub fn rematch(&self) -> Result<Self> {
        Self::start(&Setup {
            config: self.game.config().clone(),
            computer: self.seats[Side::Two].strategy,
            names: BySide::from_fn(|side| Some(self.game.player(side).name().to_owned())),
            seed: self.seats.0.iter().fold(0, |seed, seat| seed << 32 | u64::from(seat.seed)),
            first: self.game.first().other(),
        })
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
        let Seat { strategy, seed } = self.seats[side];
        strategy.map(|strategy| Bot::new(strategy, seed.into()))
    }

    pub fn is_between_people(&self) -> bool {
        self.seats.0.iter().all(|seat| seat.strategy.is_none())
    }

    pub fn name(&mut self, side: Side, name: &str) -> Result<(), NameError> {
        self.game.name(side, name)
    }

    pub fn place(&mut self, side: Side, placement: Placement) -> Result<(), PlaceError> {
        self.game.place(side, placement)
    }

    pub fn place_all(&mut self, side: Side, placements: &[Placement]) -> Result<(), PlaceError> {
        self.game.place_all(side, placements)
    }

    pub fn restart_placing(&mut self, side: Side) -> Result<(), PlaceError> {
        self.game.restart_placing(side)
    }

    pub fn fire(&mut self, cells: &[Cell]) -> Result<Vec<Shot>, FireError> {
        self.game.fire(cells)
    }

    pub fn resign(&mut self, side: Side) -> Result<(), FireError> {
        self.game.resign(side)
    }
}
