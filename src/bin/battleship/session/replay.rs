//! From a session to its record, and back by playing the record through the rules.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use battleship::{BySide, Cell, Config, Game, Move, Orientation, Placement, Rule, Side, Size};

use super::record::{
    ConfigRecord, Header, MoveRecord, PlacementRecord, Record, SeatRecord, ShipRecord, VERSION,
};
use super::{OPPONENTS, Seat, Session};
use crate::input::file;
use crate::output::excerpt;

/// Holds the longest game on the largest board.
const LARGEST_SAVE: u64 = 64 * file::MEBIBYTE;

impl Session {
    /// Reads a saved game, without a claim on its file.
    pub fn load(path: &Path) -> Result<Self> {
        let read = || {
            let bytes = file::read(path, LARGEST_SAVE).map_err(|refusal| anyhow!(refusal))?;
            let record = parse(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes))?;
            Self::replay(record).map_err(|error| {
                anyhow!(
                    "the save is illegal: {error:#}. Restore it from a copy, or start a new game."
                )
            })
        };
        read().with_context(|| path.display().to_string())
    }

    pub(super) fn record(&self) -> Record {
        let (config, pair) = (self.game.config(), |cell: &Cell| [cell.row, cell.col]);
        let seat = |side: Side| {
            let (player, seat) = (self.game.player(side), self.seats[side]);
            let placement = |at: Placement| PlacementRecord {
                start: pair(&at.start),
                vertical: at.orientation == Orientation::Vertical,
            };
            SeatRecord {
                name: player.is_named().then(|| player.name().to_owned()),
                kind: seat.kind().to_owned(),
                seed: seat.seed,
                layout: player.board().layout().into_iter().map(placement).collect(),
                placed_by_hand: seat.placed_by_hand,
            }
        };
        let made = |(index, made): (usize, &Move)| match made {
            Move::Fire { cells, .. } => MoveRecord {
                fire: Some(cells.iter().map(pair).collect()),
                helped: self.was_helped(index),
                resign: None,
            },
            Move::Resign(side) => {
                MoveRecord { resign: Some(side.number()), ..MoveRecord::default() }
            }
            _ => unreachable!("a session makes no other moves"),
        };
        let ships = config
            .ships()
            .iter()
            .map(|ship| ShipRecord { name: ship.name().to_owned(), length: ship.length() });
        Record {
            version: VERSION,
            started: self.started,
            config: ConfigRecord {
                rows: config.size().rows,
                cols: config.size().cols,
                ships: ships.collect(),
            },
            rules: config.rules().iter().map(|rule| rule.name().to_owned()).collect(),
            first: self.game.first().number(),
            seats: Side::BOTH.map(seat),
            moves: self.game.moves().iter().enumerate().map(made).collect(),
            next_move_helped: self.was_helped(self.game.moves().len()),
        }
    }

    fn replay(record: Record) -> Result<Self> {
        let rule = |name: &String| {
            Rule::named(name).with_context(|| format!("there is no rule `{}`", excerpt(name)))
        };
        let rules: Vec<Rule> = record.rules.iter().map(rule).collect::<Result<_>>()?;
        let ConfigRecord { rows, cols, ships } = record.config;
        let config = Config::new(
            Size::new(rows, cols),
            ships.into_iter().map(|ship| (ship.name, ship.length)),
        )?;
        let mut game = Game::new(&config.with_rules(&rules)?, side(record.first)?);
        let [one, two] = Side::BOTH.map(|side| {
            take_seat(&mut game, side, &record.seats[side as usize])
                .with_context(|| format!("player {}", side.number()))
        });
        let mut session = Self {
            started: record.started,
            is_resumed: true,
            ..Self::new(game, BySide([one?, two?]))
        };
        for (number, made) in (1..).zip(record.moves) {
            session.replay_move(made).with_context(|| format!("move {number}"))?;
        }
        if record.next_move_helped {
            session.note_help();
        }
        Ok(session)
    }

    fn replay_move(&mut self, made: MoveRecord) -> Result<()> {
        if made.helped {
            self.note_help();
        }
        match (made.fire, made.resign) {
            (Some(cells), None) => {
                drop(self.fire(&cells.into_iter().map(cell).collect::<Vec<_>>())?)
            }
            (None, Some(player)) => self.resign(side(player)?)?,
            _ => bail!("it needs either `fire` or `resign`"),
        }
        Ok(())
    }
}

fn parse(bytes: &[u8]) -> Result<Record> {
    let damaged = |error| {
        anyhow!(
            "the save is damaged, or is no saved game: {error}. Restore it from a copy, or start a new game."
        )
    };
    match serde_json::from_slice(bytes).map_err(damaged)? {
        Header { version: VERSION } => serde_json::from_slice(bytes).map_err(damaged),
        Header { version: 0 } => Err(damaged(serde::de::Error::custom("there is no version 0"))),
        Header { version } => {
            bail!("the save is in the newer format {version}. Upgrade battleship to open it.")
        }
    }
}

fn take_seat(game: &mut Game, side: Side, seat: &SeatRecord) -> Result<Seat> {
    let known = OPPONENTS.iter().find(|(kind, _)| *kind == seat.kind);
    let &(_, strategy) =
        known.with_context(|| format!("there is no kind `{}`", excerpt(&seat.kind)))?;
    if let Some(name) = &seat.name {
        game.name(side, name)?;
    }
    for &PlacementRecord { start, vertical } in &seat.layout {
        game.place(side, Placement::new(cell(start), Orientation::BOTH[usize::from(vertical)]))?;
    }
    let is_ready = game.player(side).is_named() && game.player(side).board().next_ship().is_none();
    ensure!(
        strategy.is_none() || (side == Side::Two && is_ready),
        "a computer must be player 2, named and placed"
    );
    Ok(Seat { strategy, seed: seat.seed, placed_by_hand: seat.placed_by_hand })
}

fn cell([row, col]: [usize; 2]) -> Cell {
    Cell::new(row, col)
}

fn side(number: usize) -> Result<Side> {
    Side::BOTH
        .into_iter()
        .find(|side| side.number() == number)
        .with_context(|| format!("there is no player {number}"))
}
