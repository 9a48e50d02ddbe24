//! All that is kept of a game: written as its record, and read by playing that through the rules.

use std::collections::BTreeSet;
use std::error::Error;
use std::sync::Arc;

use serde::de::IgnoredAny;

use super::event::{Duty, News};
use super::move_stream;
use super::overview::Overview;
use super::record::{ANY_NAMES, Header, MoveRecord, OWN_INITIALS, Record, SeatRecord};
use crate::analysis::Finished;
use crate::bots::Occupant;
use crate::notation::bounded::{self, LONGEST_TEXT_MIB};
use crate::notation::excerpt;
use crate::notation::json::{self, GameForm};
use crate::rules::Initials;
use crate::{BySide, Game, Move, Phase, ShipClass, Side};

/// It holds both fleets and both seeds, so it stays behind the link.
#[derive(Clone)]
pub struct SavedGame {
    /// Shared only once it is finished, which spares a copy of the largest boards.
    pub(super) game: Arc<Game>,
    pub(super) seats: BySide<Seat>,
    /// The indices of the moves before which a hint or the odds were shown.
    pub(super) helped: BTreeSet<usize>,
    /// Seconds since 1970.
    pub(super) started: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub occupant: Occupant,
    /// For a computer's moves, and a person's hints and random layouts.
    pub seed: u32,
    pub placed_by_hand: bool,
}

const CURE: &str = "Restore it from a copy, or start a new game.";

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the save is damaged, or is no saved game: {0}. {CURE}")]
    Damaged(String),
    #[error("the save is illegal: {0}. {CURE}")]
    Illegal(String),
    #[error("the save is in the newer format {0}. Upgrade battleship to open it.")]
    Newer(u64),
}

impl SavedGame {
    pub fn parse(bytes: &[u8]) -> Result<Self, SaveError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if bounded::has_overlong_string(bytes) {
            let cause = format!("a string is longer than {LONGEST_TEXT_MIB} MiB");
            return Err(SaveError::Damaged(cause));
        }
        match serde_json::from_slice(bytes).map_err(damaged)? {
            Header { version: OWN_INITIALS } => Self::replay(bytes, Initials::RefuseClashes),
            Header { version: ANY_NAMES } => Self::replay(bytes, Initials::ReplaceClashes),
            Header { version: 0 } => Err(SaveError::Damaged("there is no version 0".to_owned())),
            Header { version } => Err(SaveError::Newer(version)),
        }
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(&self.record()).expect("a record has only plain data")
    }

    pub fn started(&self) -> u64 {
        self.started
    }

    pub fn has_a_persons_ship(&self) -> bool {
        let has_placed = |side| !self.game.player(side).board().ships().is_empty();
        Side::BOTH
            .into_iter()
            .any(|side| self.seats[side].occupant == Occupant::Person && has_placed(side))
    }

    pub fn winner(&self) -> Option<Side> {
        if let Phase::Won(winner) = self.game.phase() { Some(winner) } else { None }
    }

    /// `None` while the game goes on.
    pub fn finished(&self) -> Option<Finished> {
        Some(Finished {
            winner: self.winner()?,
            occupants: self.occupants(),
            seeds: BySide::from_fn(|side| self.seats[side].seed),
            started: self.started,
            helped: self.helped.clone(),
            game: Arc::clone(&self.game),
        })
    }

    pub fn overview(&self) -> Overview {
        let mut overview = Overview::new(self.game.config(), self.occupants());
        for news in self.history() {
            overview.apply(&news).expect("it happened in a real game");
        }
        overview
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        Arc::make_mut(&mut self.game)
    }

    pub(super) fn occupants(&self) -> BySide<Occupant> {
        BySide::from_fn(|side| self.seats[side].occupant)
    }

    /// The news that brings a newcomer up to date.
    pub(super) fn history(&self) -> impl Iterator<Item = News> {
        let named = Side::BOTH.into_iter().filter(|&side| self.game.player(side).is_named());
        let names = named.map(|side| News::Named(side, self.game.player(side).name().to_owned()));
        names.chain(self.game.moves().iter().cloned().map(News::Moved)).chain([self.standing()])
    }

    /// What the game waits for, or how it ended. Unlike `Game::phase`, it lets both place at once.
    pub(super) fn standing(&self) -> News {
        let phase = self.game.phase();
        if let Phase::Won(winner) = phase {
            let layouts = BySide::from_fn(|side| self.game.player(side).board().layout());
            return News::Ended { winner, layouts };
        }
        News::Duties(BySide::from_fn(|side| match self.game.player(side) {
            player if !player.is_named() => Duty::Name,
            player if player.board().next_ship().is_some() => Duty::Place,
            _ if phase == Phase::Firing(side) => Duty::Fire,
            _ => Duty::Wait,
        }))
    }

    fn record(&self) -> Record<Vec<MoveRecord>> {
        let seat = |side: Side| {
            let (player, seat) = (self.game.player(side), self.seats[side]);
            SeatRecord {
                name: player.is_named().then(|| player.name().to_owned()),
                kind: seat.occupant.name().to_owned(),
                seed: seat.seed,
                layout: player.board().layout(),
                placed_by_hand: seat.placed_by_hand,
            }
        };
        let made = |(index, made): (usize, &Move)| match made {
            Move::Fire { cells, .. } => MoveRecord {
                fire: Some(cells.clone()),
                helped: self.helped.contains(&index),
                resign: None,
            },
            Move::Resign(side) => {
                MoveRecord { resign: Some(side.number()), ..MoveRecord::default() }
            }
        };
        let GameForm { config, rules } = GameForm::of(self.game.config());
        let has_own_initials = self.game.config().ships().iter().all(ShipClass::has_own_initial);
        Record {
            version: if has_own_initials { OWN_INITIALS } else { ANY_NAMES },
            started: self.started,
            config,
            rules,
            first: self.game.first().number(),
            seats: Side::BOTH.map(seat),
            moves: self.game.moves().iter().enumerate().map(made).collect(),
            next_move_helped: self.helped.contains(&self.game.moves().len()),
        }
    }

    fn replay(bytes: &[u8], initials: Initials) -> Result<Self, SaveError> {
        let record: Record<IgnoredAny> = serde_json::from_slice(bytes).map_err(damaged)?;
        let next_move_helped = record.next_move_helped;
        let mut saved = Self::before_any_move(record, initials).map_err(SaveError::Illegal)?;
        let replayed = move_stream::for_each(bytes, |made| {
            let index = saved.game.moves().len();
            saved.helped.extend(made.helped.then_some(index));
            make(saved.game_mut(), made).map_err(|cause| format!("move {}: {cause}", index + 1))
        });
        replayed.map_err(damaged)?.map_err(SaveError::Illegal)?;
        saved.helped.extend(next_move_helped.then_some(saved.game.moves().len()));
        Ok(saved)
    }

    fn before_any_move(record: Record<IgnoredAny>, initials: Initials) -> Result<Self, String> {
        let mut game =
            Game::new(&record.config.under(&record.rules, initials)?, json::side(record.first)?);
        let [one, two] = Side::BOTH.map(|side| {
            take_seat(&mut game, side, &record.seats[side as usize])
                .map_err(|cause| format!("player {}: {cause}", side.number()))
        });
        let (seats, helped) = (BySide([one?, two?]), BTreeSet::new());
        Ok(Self { game: game.into(), seats, helped, started: record.started })
    }
}

fn damaged(error: serde_json::Error) -> SaveError {
    let message = error.to_string();
    SaveError::Damaged(match message.rsplit_once(", expected ") {
        Some((found, expected)) => format!("{}, expected {expected}", excerpt(found)),
        None => message,
    })
}

fn take_seat(game: &mut Game, side: Side, seat: &SeatRecord) -> Result<Seat, Box<dyn Error>> {
    let occupant = Occupant::try_from(seat.kind.clone())?;
    if let Some(name) = &seat.name {
        game.name(side, name)?;
    }
    seat.layout.iter().try_for_each(|&placement| game.place(side, placement))?;
    let is_ready = game.player(side).is_named() && game.player(side).board().next_ship().is_none();
    if occupant != Occupant::Person && !(side == Side::Two && is_ready) {
        return Err("a computer must be player 2, named and placed".into());
    }
    Ok(Seat { occupant, seed: seat.seed, placed_by_hand: seat.placed_by_hand })
}

fn make(game: &mut Game, made: MoveRecord) -> Result<(), Box<dyn Error>> {
    match (made.fire, made.resign) {
        (Some(cells), None) => drop(game.fire(&cells)?),
        (None, Some(player)) => game.resign(json::side(player)?)?,
        _ => return Err("it needs either `fire` or `resign`".into()),
    }
    Ok(())
}
