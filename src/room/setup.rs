//! How a game begins.

use std::collections::BTreeSet;

use super::saved::{SavedGame, Seat, joined};
use crate::analysis::Finished;
use crate::bots::{Bot, Occupant};
use crate::{BySide, Config, Game, NameError, Seeds, Side};

/// What the players settle before a game starts.
#[derive(Clone)]
pub struct Setup {
    pub config: Config,
    /// Who plays side two. Side one is always a person.
    pub opponent: Occupant,
    pub names: BySide<Option<String>>,
    pub first: Side,
}

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("the computer found no way to place this fleet. Enlarge the board, or use fewer ships")]
    NoLayoutFound,
}

impl Setup {
    /// Player 1 fires first, and nobody has a name yet.
    pub fn new(config: Config, opponent: Occupant) -> Self {
        Self { config, opponent, names: BySide::default(), first: Side::One }
    }
}

impl SavedGame {
    /// A computer is named and places its fleet at once, which is slow for a tight fleet.
    /// `started` is in seconds since 1970.
    pub fn new(setup: &Setup, seed: u64, started: u64) -> Result<Self, SetupError> {
        let (mut game, mut seeds) = (Game::new(&setup.config, setup.first), Seeds::new(seed, 0));
        let seat = |occupant| Seat { occupant, seed: seeds.for_player(), placed_by_hand: false };
        let seats = BySide([Occupant::Person, setup.opponent].map(seat));
        for side in Side::BOTH {
            if let Some(name) = &setup.names[side] {
                game.name(side, name)?;
            }
        }
        if let Occupant::Computer(strategy) = setup.opponent {
            if setup.names[Side::Two].is_none() {
                let mut name = |name| game.name(Side::Two, name);
                name("Computer").or_else(|_| name("The computer"))?;
            }
            let layout = Bot::new(strategy, seats[Side::Two].seed.into()).layout(&setup.config);
            let placed = layout.and_then(|layout| game.place_all(Side::Two, &layout).ok());
            placed.ok_or(SetupError::NoLayoutFound)?;
        }
        Ok(Self {
            game: game.into(),
            seats,
            helped: BTreeSet::new(),
            started,
            ended_on_time: false,
        })
    }

    /// The same players and config, with new dice and the other side firing first.
    /// Without a `seed` the dice follow from the earlier ones, so whoever has that save could cheat.
    pub fn rematch(
        earlier: &Finished,
        seed: Option<u64>,
        started: u64,
    ) -> Result<Self, SetupError> {
        let setup = Setup {
            config: earlier.game.config().clone(),
            opponent: earlier.occupants[Side::Two],
            names: BySide::from_fn(|side| Some(earlier.game.player(side).name().to_owned())),
            first: earlier.game.first().other(),
        };
        Self::new(&setup, seed.unwrap_or(joined(earlier.seeds)), started)
    }
}
