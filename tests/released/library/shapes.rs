//! Every public field and variant, with the types that it holds.

use battleship::bots::Strategy;
use battleship::layouts::Family;
use battleship::odds::OddsError;
use battleship::*;

// A struct that gained a field could no longer be written out.
const _: fn(usize, usize) -> Cell = |row, col| Cell { row, col };
const _: fn(usize, usize) -> Size = |rows, cols| Size { rows, cols };
const _: fn(Cell, Orientation) -> Placement = |start, orientation| Placement { start, orientation };
const _: fn(Cell, Outcome) -> Shot = |cell, outcome| Shot { cell, outcome };
const _: fn([u8; 2]) -> BySide<u8> = BySide;

// These enums are closed: a new variant would break a match.
const _: fn(Orientation) = |(Orientation::Horizontal | Orientation::Vertical)| ();
const _: fn(Side) = |(Side::One | Side::Two)| ();
const _: fn(Outcome) = |(Outcome::Miss | Outcome::Hit(_) | Outcome::Sunk(_))| ();
const _: fn(Option<usize>) -> Outcome = Outcome::Hit;
const _: fn(usize) -> Outcome = Outcome::Sunk;
const _: fn(Phase) = |(Phase::Naming(_) | Phase::Placing(_) | Phase::Firing(_) | Phase::Won(_))| ();
const _: [fn(Side) -> Phase; 4] = [Phase::Naming, Phase::Placing, Phase::Firing, Phase::Won];

// The rest may gain variants.
const _: &[Family] = &[Family::Uniform, Family::Edges, Family::Apart];
const _: &[Rule] = &[Rule::Salvo, Rule::HitAgain, Rule::NoTouch, Rule::QuietHits];
const _: &[Strategy] =
    &[Strategy::Random, Strategy::Density, Strategy::Easy, Strategy::Medium, Strategy::Hard];
const _: &[NameError] = &[NameError::Taken, NameError::AlreadyNamed];
const _: &[OddsError] = &[OddsError::Impossible, OddsError::NoneFound];

const _: fn(Side, Vec<Cell>, Vec<Shot>) -> Move =
    |side, cells, shots| Move::Fire { side, cells, shots };
const _: fn(Side) -> Move = Move::Resign;

const _: &[ConfigError] = &[
    ConfigError::BadSize,
    ConfigError::NoShips,
    ConfigError::TooManyShips,
    ConfigError::NoLayout,
    ConfigError::NoLayoutApart,
];
const _: fn(usize, ShipError) -> ConfigError = |ship, cause| ConfigError::BadShip { ship, cause };
const _: fn(usize, usize) -> ConfigError =
    |first, second| ConfigError::SameInitial { first, second };
const _: fn(usize, usize) -> ConfigError =
    |needed, available| ConfigError::Overfull { needed, available };
const _: fn(Rule, Rule) -> ConfigError = ConfigError::ConflictingRules;

const _: FireError = FireError::NoBattle;
const _: [fn(Cell) -> FireError; 2] = [FireError::OffBoard, FireError::Repeated];
const _: fn(usize, usize) -> FireError = |due, given| FireError::WrongCount { due, given };
const _: fn(usize) -> FireError = FireError::NoSuchShip;

const _: &[PlaceError] = &[
    PlaceError::StartsOffBoard,
    PlaceError::EndsOffBoard,
    PlaceError::FleetComplete,
    PlaceError::FleetIncomplete,
];
const _: [fn(Vec<usize>) -> PlaceError; 2] = [PlaceError::Overlaps, PlaceError::Touches];

const _: &[ShipError] =
    &[ShipError::Unnamed, ShipError::ReservedInitial, ShipError::TooShort, ShipError::TooLong];
const _: fn(char) -> ShipError = ShipError::Invisible;
