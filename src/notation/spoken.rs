//! Boards described in sentences, for screen readers.

use super::cell::Labels;
use super::words::{self, listed};
use crate::odds::Findings;
use crate::{Board, Cell, Config, Orientation, Outcome, Ship, ShipClass, View};

/// A line for each ship, such as `Patrol, 2 long, across from B7 to B8, hit at B7.`
pub fn fleet(board: &Board, labels: Labels) -> Vec<String> {
    let in_words = |(ship, class): (&Ship, &ShipClass)| {
        let (start, end) = (ship.placement().start, ship.cells().last().unwrap_or_default());
        let [start, end] = [start, end].map(|cell| labels.cell(cell));
        let place = match ship.placement().orientation {
            _ if class.length() == 1 => format!("at {start}"),
            Orientation::Horizontal => format!("across from {start} to {end}"),
            Orientation::Vertical => format!("down from {start} to {end}"),
        };
        let hits = ship.cells().filter(|&cell| board.incoming().outcome_at(cell).is_some());
        let damage = match ship.hits() {
            0 => String::new(),
            _ if ship.is_sunk() => ", sunk".to_owned(),
            _ => format!(", hit at {}", cells(hits, labels)),
        };
        format!("{}, {} long, {place}{damage}.", class.name(), class.length())
    };
    board.ships().iter().zip(board.config().ships()).map(in_words).collect()
}

/// Such as `Islands: B2, B3 and C3.`, if there are any.
pub fn islands(config: &Config, labels: Labels) -> Option<String> {
    let islands = config.islands();
    (!islands.is_empty()).then(|| format!("Islands: {}.", cells(islands.iter().copied(), labels)))
}

/// Such as `2 ships afloat: Patrol (2) and Carrier (5).` The fleet's owner gives it, and so hears of every sinking.
pub fn afloat(view: &View, fleet: Option<&Board>) -> String {
    let is_sunk = |ship| view.is_sunk(ship) || fleet.is_some_and(|fleet| fleet.is_sunk(ship));
    let ships = view.config().ships().iter().enumerate().filter(|&(ship, _)| !is_sunk(ship));
    let count = words::count(ships.clone().count(), "ship");
    let names = listed(ships.map(|(_, ship)| format!("{} ({})", ship.name(), ship.length())));
    match view.config().mechanics().sinkings_are_told || fleet.is_some() {
        true => format!("{count} afloat: {names}."),
        false => format!("{count}, with {}: {names}.", words::fleet_left(view)),
    }
}

/// The hits that are not proved to be part of a wreck.
pub fn open_hits(view: &View, labels: Labels) -> String {
    let (findings, ships) = (Findings::new(view), view.config().ships());
    let open = view.shots().iter().filter(|shot| {
        matches!(shot.outcome, Outcome::Hit(_)) && findings.wreck_at(shot.cell).is_none()
    });
    let of_ship = |ship: Option<usize>| {
        let places = cells(
            open.clone().filter(|shot| shot.outcome.ship() == ship).map(|shot| shot.cell),
            labels,
        );
        let name = ship.map_or(String::new(), |ship| format!("{} at ", ships[ship].name()));
        (!places.is_empty()).then(|| name + &places)
    };
    match &(0..ships.len()).map(Some).chain([None]).filter_map(of_ship).collect::<Vec<_>>()[..] {
        [] => "There are no open hits.".to_owned(),
        hits => format!("Open hits: {}.", hits.join(". ")),
    }
}

/// Such as `Row B: 1 to 3 unknown, 4 miss, 5 hit, 6 to 10 unknown.`
pub fn row(view: &View, row: usize, labels: Labels) -> String {
    let findings = Findings::new(view);
    let state = |cell: Cell| match view.outcome_at(cell) {
        _ if findings.wreck_at(cell).is_some() => "sunk",
        Some(Outcome::Miss) => "miss",
        Some(_) => "hit",
        None if view.config().is_island(cell) => "island",
        None if findings.is_cleared_by_a_wreck(cell) => "empty",
        None => "unknown",
    };
    let states: Vec<_> =
        (0..view.config().size().cols).map(|col| (col, state(Cell::new(row, col)))).collect();
    let in_words = |run: &[(usize, &str)]| match run {
        [(first, state), .., (last, _)] => {
            format!("{} to {} {state}", labels.col(*first), labels.col(*last))
        }
        _ => format!("{} {}", labels.col(run[0].0), run[0].1),
    };
    let runs: Vec<String> = states.chunk_by(|a, b| a.1 == b.1).map(in_words).collect();
    format!("Row {}: {}.", labels.row(row), runs.join(", "))
}

/// Numeric cells contain a comma, so they are joined with "and".
fn cells(cells: impl Iterator<Item = Cell>, labels: Labels) -> String {
    let cells = cells.map(|cell| labels.cell(cell));
    if labels == Labels::Letters { listed(cells) } else { cells.collect::<Vec<_>>().join(" and ") }
}
