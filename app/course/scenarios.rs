//! The assignment's rules, each with the moves that test it. A mistake is reported under the first
//! case that checks it, so the plain rules come before those that build on them.

use battleship::Orientation::{self, Horizontal, Vertical};
use battleship::{Cell, PlaceError, Placement, Side};

use super::case::Part::{self, Board, Message, Prompt};
use super::script::{Script, spell, word_for};

/// Its fleet keeps its order however a solution sorts it.
const PLAIN: &str = "6 6 Barge 2 Tug 2";
const THREE_SHIPS: &str = "7 7 Barge 2 Skiff 2 Tug 2";
const ONE_SHIP: &str = "5 5 Tug 2";
const WIDE: &str = "5 8 Skiff 3 Yawl 3";
const TALL: &str = "8 5 Skiff 3 Yawl 3";
/// Its fleet is sorted neither by name nor by length, and nor is a Python set of its first two initials.
const FLEET: &str = "7 7 Launch 3 Dinghy 2 Ferry 4";
const TINY: &str = "1 1 Raft 1";
const LOWER_CASE: &str = "6 6 punt 2 skiff 2";
const LONG: &str = "3 10 Liner 10";

pub struct Scenario {
    pub name: &'static str,
    /// For the built-in cases.
    pub board: &'static str,
    pub rule: &'static str,
    pub play: fn(&mut Script) -> Option<()>,
}

const fn scenario(
    name: &'static str,
    board: &'static str,
    rule: &'static str,
    play: fn(&mut Script) -> Option<()>,
) -> Scenario {
    Scenario { name, board, rule, play }
}

#[rustfmt::skip]
pub const SCENARIOS: &[Scenario] = &[
    scenario("name-prompt", PLAIN, "The game begins by asking player 1 for a name.",
        |it| it.checks(Prompt)),
    scenario("empty-board", PLAIN, "The placement board is shown before the first ship, with * for water.",
        |it| it.name()?.checks(Board)),
    scenario("wide-board", WIDE, "The config gives the rows first, and then the columns.",
        |it| (it.size().rows < it.size().cols).then_some(it)?.name()?.checks(Board)),
    scenario("tall-board", TALL, "A board may have more rows than columns.",
        |it| (it.size().rows > it.size().cols).then_some(it)?.name()?.checks(Board)),
    scenario("orientation-prompt", PLAIN, "The orientation is asked for, with the ship's name and length.",
        |it| it.name()?.checks(Prompt)),
    scenario("position-prompt", PLAIN, "The position is asked for after the orientation.",
        |it| { oriented(it, Horizontal, "horizontal")?; it.checks_before_last(Prompt) }),
    scenario("horizontal-ship", PLAIN, "A horizontal ship runs right from its start, and shows as its initial.",
        |it| oriented(it, Horizontal, "horizontal")),
    scenario("vertical-ship", PLAIN, "A vertical ship runs down from its start.",
        |it| oriented(it, Vertical, "vertical")),
    scenario("initial-in-lower-case", LOWER_CASE, "A ship's initial is shown as the config spells it.",
        |it| { let is_lower = it.board().config().ships()[0].name().starts_with(char::is_lowercase); oriented(is_lower.then_some(it)?, Horizontal, "horizontal") }),
    scenario("position-is-row-then-column", PLAIN, "A position is the row, and then the column.",
        |it| it.name()?.place(|_, at| at.start.row != at.start.col)?.checks(Board)),
    scenario("ships-in-the-order-of-the-config", FLEET, "Ships are placed in the order of the config.",
        |it| it.name()?.place(any)?.still_placing()?.checks(Prompt)),
    scenario("board-after-the-last-ship", PLAIN, "The placement board is shown once more after the last ship.",
        |it| it.name()?.place_fleet()?.checks(Board)),
    scenario("second-name-prompt", PLAIN, "Player 2 is asked for a name once player 1 has placed every ship.",
        |it| it.name()?.place_fleet()?.checks(Prompt)),
    scenario("second-board-is-empty", PLAIN, "Each player has a board of their own.",
        |it| it.name()?.place_fleet()?.name()?.checks(Board)),
    scenario("fleets-on-the-same-cells", PLAIN, "A ship may lie where the other player has one.",
        |it| it.name()?.place_fleet()?.name()?.place(|it, at| it.other_board().layout()[0] == at)?.checks(Board)),
    scenario("name-taken", PLAIN, "Player 2 cannot have player 1's name.",
        |it| second_name(it, |name| name.to_owned())),
    scenario("name-taken-twice", PLAIN, "The name is asked for until it is a new one.",
        |it| { second_name(it, str::to_owned)?; let name = it.first_name(); it.type_line(name).checks(Message) }),
    scenario("name-is-trimmed", PLAIN, "Spaces round a name do not count.",
        |it| second_name(it, |name| format!(" {name} "))),
    scenario("names-differ-by-case", PLAIN, "Names that differ in letter case are different names.",
        |it| { let name = it.first_name().to_uppercase(); it.name()?.place_fleet()?.name_as(&name)?.checks(Prompt) }),
    scenario("name-of-two-words", PLAIN, "A name may have a space in it.",
        |it| it.name_as("Mary Ann")?.checks(Prompt)),
    scenario("name-within-the-other", PLAIN, "A name that is part of the other player's is a different name.",
        |it| it.name_as("Joanna")?.place_fleet()?.name_as("Jo")?.checks(Prompt)),
    scenario("orientation-h", PLAIN, "h means horizontal.",
        |it| oriented(it, Horizontal, "h")),
    scenario("orientation-v", PLAIN, "v means vertical.",
        |it| oriented(it, Vertical, "v")),
    scenario("prefix-of-horizontal", PLAIN, "Any start of the word horizontal means horizontal.",
        |it| oriented(it, Horizontal, "hori")),
    scenario("prefix-of-vertical", PLAIN, "Any start of the word vertical means vertical.",
        |it| oriented(it, Vertical, "vertic")),
    scenario("orientation-in-capitals", PLAIN, "An orientation may be typed in any letter case.",
        |it| oriented(it, Vertical, "VERTical")),
    scenario("orientation-is-trimmed", PLAIN, "Spaces round an orientation do not count.",
        |it| oriented(it, Vertical, "  vertical ")),
    scenario("unknown-orientation", PLAIN, "Another word is no orientation.",
        |it| bad_orientation(it, "diagonal")),
    scenario("unknown-orientation-in-capitals", PLAIN, "The message has the unknown orientation in lower case.",
        |it| bad_orientation(it, "Sideways")),
    scenario("orientation-only-starts-right", PLAIN, "A word is no orientation just because its first letter is right.",
        |it| bad_orientation(it, "hexagon")),
    scenario("orientation-is-too-long", PLAIN, "A word is no orientation if it only begins with one.",
        |it| bad_orientation(it, "vertically")),
    scenario("orientation-from-the-middle", PLAIN, "The middle of a word is no prefix of it.",
        |it| bad_orientation(it, "zon")),
    scenario("position-without-a-comma", PLAIN, "A position needs a comma.",
        |it| bad_position(it, "0 0", Message)),
    scenario("position-with-two-commas", PLAIN, "A position has only one comma.",
        |it| bad_position(it, "0,0,0", Message)),
    scenario("position-row-is-no-integer", WIDE, "A position's row must be an integer, and the message names the last row.",
        |it| bad_position(it, "one, 0", Message)),
    scenario("position-column-is-no-integer", WIDE, "A position's column must be an integer, and the message names the last column.",
        |it| bad_position(it, "0,1.5", Message)),
    scenario("position-row-is-checked-first", PLAIN, "If neither part of a position is an integer, the message is about the row.",
        |it| bad_position(it, "a,b", Message)),
    scenario("position-without-a-space", PLAIN, "A position needs no space after its comma.",
        |it| respelt_position(it, ",")),
    scenario("position-with-more-spaces", PLAIN, "Spaces round a position's numbers do not count.",
        |it| respelt_position(it, "  ,  ")),
    scenario("start-above-the-board", PLAIN, "A ship cannot start above row 0.",
        |it| bad_position(it, "-1, 0", Message)),
    scenario("start-left-of-the-board", PLAIN, "A ship cannot start left of column 0.",
        |it| bad_position(it, "0, -1", Message)),
    scenario("start-below-the-board", WIDE, "A ship cannot start below the last row.",
        |it| bad_position(it, &format!("{}, 0", it.size().rows), Message)),
    scenario("start-right-of-the-board", TALL, "A ship cannot start right of the last column.",
        |it| bad_position(it, &format!("0, {}", it.size().cols), Message)),
    scenario("vertical-start-off-the-board", PLAIN, "A refusal names the orientation that was asked for.",
        |it| { let line = format!("{0}, {0}", it.size().area()); it.name()?.type_line("vertical").type_line(line).checks(Message) }),
    scenario("start-in-the-first-cell", PLAIN, "A ship may start at 0, 0.",
        |it| it.name()?.place(|_, at| at.start == Cell::new(0, 0))?.checks(Board)),
    scenario("end-in-the-last-column", WIDE, "A horizontal ship may end in the last column.",
        |it| at_the_edge(it, Horizontal)),
    scenario("end-in-the-last-row", TALL, "A vertical ship may end in the last row.",
        |it| at_the_edge(it, Vertical)),
    scenario("end-right-of-the-board", TALL, "A horizontal ship cannot pass the last column.",
        |it| past_the_edge(it, Horizontal)),
    scenario("end-below-the-board", WIDE, "A vertical ship cannot pass the last row.",
        |it| past_the_edge(it, Vertical)),
    scenario("orientation-again-after-a-mistake", PLAIN, "After a bad position, the orientation is asked for again.",
        |it| bad_position(it, &format!("0, {}", it.size().cols + 2), Prompt)),
    scenario("no-board-after-a-mistake", PLAIN, "No board is printed after a mistake.",
        |it| bad_position(it, &format!("0, {}", it.size().cols + 2), Board)),
    scenario("ships-may-touch", THREE_SHIPS, "Ships may lie side by side.",
        |it| it.name()?.place(any)?.place(touches)?.checks(Board)),
    scenario("vertical-overlaps-horizontal", PLAIN, "A vertical ship cannot cross a horizontal one.",
        |it| overlap(it, Horizontal, Vertical)?.checks(Message)),
    scenario("horizontal-overlaps-vertical", PLAIN, "A horizontal ship cannot cross a vertical one.",
        |it| overlap(it, Vertical, Horizontal)?.checks(Message)),
    scenario("overlap-names-a-ship-once", PLAIN, "A ship that is overlapped in several cells is listed once.",
        |it| { let first = it.name()?.place(any)?.still_placing()?.board().layout()[0]; refused(it, |it, at| at == first && overlapped(it, at).len() > 1)?.checks(Message) }),
    scenario("overlap-list-is-sorted", FLEET, "The overlapped ships' initials are sorted, even if they lie the other way round.",
        |it| overlap_of_two(it, false)),
    scenario("overlap-list-has-every-ship", FLEET, "The initials of all the overlapped ships are listed.",
        |it| overlap_of_two(it, true)),
    scenario("refused-ship-leaves-no-trace", THREE_SHIPS, "A ship that is refused leaves nothing on the board.",
        |it| overlap(it, Horizontal, Vertical)?.place(any)?.checks(Board)),
    scenario("firing-prompt", PLAIN, "Player 1 is asked for the first shot.",
        |it| it.start_battle()?.checks(Prompt)),
    scenario("boards-before-a-shot", PLAIN, "A turn begins with the scanning board, which shows no ship, and the player's own.",
        |it| it.start_battle()?.checks(Board)),
    scenario("miss", PLAIN, "A shot into the water is a miss.",
        |it| it.start_battle()?.miss()?.checks(Message)),
    scenario("hit", PLAIN, "A hit names the opponent and the ship.",
        |it| wound(it)?.checks(Message)),
    scenario("turn-passes-after-a-miss", PLAIN, "After a miss, it is the other player's turn.",
        |it| it.start_battle()?.miss()?.checks(Prompt)),
    scenario("turn-passes-after-a-hit", PLAIN, "After a hit, it is the other player's turn too.",
        |it| wound(it)?.checks(Prompt)),
    scenario("boards-after-a-miss", PLAIN, "The boards are shown again after a shot, and a miss is an O for both players.",
        |it| it.start_battle()?.miss()?.checks(Board)),
    scenario("boards-after-a-hit", PLAIN, "A hit is an X for both players.",
        |it| wound(it)?.checks(Board)),
    scenario("shot-is-row-then-column", PLAIN, "A shot is the row, and then the column.",
        |it| it.start_battle()?.fire(|it, at| it.is_ship(at) && !it.is_ship(Cell::new(at.col, at.row)))?.checks(Message)),
    scenario("hit-names-the-right-ship", PLAIN, "A hit names the ship that lies in that cell.",
        |it| it.start_battle()?.fire(|it, at| it.other_board().ship_at(at) > Some(0))?.checks(Message)),
    scenario("both-fire-at-one-cell", PLAIN, "A player may fire where the other has fired.",
        |it| it.start_battle()?.miss()?.fire(|it, at| it.board().incoming().outcome_at(at).is_some())?.checks(Message)),
    scenario("sinking", PLAIN, "A ship is destroyed when its last cell is hit.",
        |it| hit_ship(it, 0, 0)?.checks(Message)),
    scenario("no-sinking-before-the-last-cell", WIDE, "A ship is not destroyed while a cell of it is whole.",
        |it| hit_ship(it, 0, 1)?.checks(Message)),
    scenario("game-goes-on-after-a-sinking", PLAIN, "The game goes on while a ship is left.",
        |it| hit_ship(it, 0, 0)?.goes_on()?.checks(Prompt)),
    scenario("game-goes-on-after-the-last-ship-sinks", PLAIN, "The game goes on if the config's last ship is the first to sink.",
        |it| { let last = it.board().config().ships().len() - 1; hit_ship(it, last, 0)?.goes_on()?.checks(Prompt) }),
    scenario("shot-without-a-comma", PLAIN, "A shot needs a comma.",
        |it| bad_shot(it, "0 0", Message)),
    scenario("shot-with-two-commas", PLAIN, "A shot has only one comma.",
        |it| bad_shot(it, "0,0,0", Message)),
    scenario("shot-row-is-no-integer", PLAIN, "A shot's row must be an integer.",
        |it| bad_shot(it, "1.5, 0", Message)),
    scenario("shot-column-is-no-integer", PLAIN, "A shot's column must be an integer.",
        |it| bad_shot(it, "0,two", Message)),
    scenario("shot-row-is-checked-first", PLAIN, "If neither part of a shot is an integer, the message is about the row.",
        |it| bad_shot(it, "a,b", Message)),
    scenario("shot-above-the-board", PLAIN, "A shot cannot be above row 0.",
        |it| bad_shot(it, "-1, 0", Message)),
    scenario("shot-left-of-the-board", PLAIN, "A shot cannot be left of column 0.",
        |it| bad_shot(it, "0, -1", Message)),
    scenario("shot-below-the-board", WIDE, "A shot cannot be below the last row.",
        |it| bad_shot(it, &format!("{}, 0", it.size().rows), Message)),
    scenario("shot-right-of-the-board", TALL, "A shot cannot be right of the last column.",
        |it| bad_shot(it, &format!("0, {}", it.size().cols), Message)),
    scenario("shot-with-long-numbers", PLAIN, "A number may have several digits.",
        |it| bad_shot(it, &format!("{0}1, {0}0", it.size().area()), Message)),
    scenario("mistake-costs-no-turn", PLAIN, "After a bad shot, the same player is asked again.",
        |it| bad_shot(it, &format!("0, {}", it.size().cols + 2), Prompt)),
    scenario("shot-at-the-first-cell", PLAIN, "0, 0 is on the board.",
        |it| it.start_battle()?.fire(|_, at| at == Cell::new(0, 0))?.checks(Message)),
    scenario("shot-at-the-last-cell", WIDE, "The last row and column are on the board.",
        |it| it.start_battle()?.fire(|it, at| it.size().cells().last() == Some(at))?.checks(Message)),
    scenario("shot-without-a-space", PLAIN, "A shot needs no space after its comma.",
        |it| { let cell = it.start_battle()?.find_target(any)?; it.fire_as(cell, &spell(cell).replace(' ', ""))?.checks(Message) }),
    scenario("repeat-of-a-miss", PLAIN, "A cell that was missed cannot be fired at again.",
        |it| it.start_battle()?.miss()?.miss()?.repeat_shot()?.checks(Message)),
    scenario("repeat-of-a-hit", PLAIN, "A cell that was hit cannot be fired at again.",
        |it| it.start_battle()?.hit()?.miss()?.repeat_shot()?.checks(Message)),
    scenario("player-1-wins", ONE_SHIP, "Player 1 wins by sinking the last ship, and the game ends.",
        |it| it.finish_with(Side::One)?.checks(Prompt)),
    scenario("player-2-wins", ONE_SHIP, "Player 2 can win too.",
        |it| it.finish_with(Side::Two)?.checks(Prompt)),
    scenario("ship-of-one-cell", TINY, "A ship of length 1 sinks at its first hit.",
        |it| it.start_battle()?.fire(|it, at| length_at(it, at) == Some(1))?.checks(Message)),
    scenario("ship-of-ten-cells", LONG, "A ship's length may have two digits.",
        |it| { let ships = it.board().config().ships(); (ships[0].length() >= 10).then_some(it)?.name()?.checks(Prompt) }),
];

fn any<T>(_: &Script, _: T) -> bool {
    true
}

fn second_name(it: &mut Script, from_first: fn(&str) -> String) -> Option<()> {
    let name = from_first(it.first_name());
    it.name()?.place_fleet()?.type_line(name).checks(Message)
}

fn oriented(it: &mut Script, orientation: Orientation, word: &str) -> Option<()> {
    let place = it.name()?.find_place(|_, at| at.orientation == orientation)?;
    it.place_as(place, word, &spell(place.start))?.checks(Board)
}

fn bad_orientation(it: &mut Script, word: &str) -> Option<()> {
    it.name()?.type_line(word).checks(Message)
}

fn bad_position(it: &mut Script, line: &str, part: Part) -> Option<()> {
    it.name()?.type_line("horizontal").type_line(line).checks(part)
}

fn respelt_position(it: &mut Script, comma: &str) -> Option<()> {
    let place = it.name()?.find_place(any)?;
    let line = spell(place.start).replace(", ", comma);
    it.place_as(place, word_for(place.orientation), &line)?.checks(Board)
}

/// By how many cells a ship that runs that way passes the edge that it points at.
fn overhang(it: &Script, place: Placement, orientation: Orientation) -> Option<isize> {
    let end = *it.cells_of(place).last().filter(|_| place.orientation == orientation)?;
    let (at, count) = if orientation == Horizontal {
        (end.col, it.size().cols)
    } else {
        (end.row, it.size().rows)
    };
    Some(at as isize + 1 - count as isize)
}

fn at_the_edge(it: &mut Script, orientation: Orientation) -> Option<()> {
    it.name()?.place(|it, at| overhang(it, at, orientation) == Some(0))?.checks(Board)
}

fn past_the_edge(it: &mut Script, orientation: Orientation) -> Option<()> {
    refused(it.name()?, |it, at| overhang(it, at, orientation) == Some(1))?.checks(Message)
}

/// Types the plainest place that is wanted. It must be one that the game refuses.
fn refused(it: &mut Script, is_wanted: impl Fn(&Script, Placement) -> bool) -> Option<&mut Script> {
    let place = it.places().into_iter().find(|&at| is_wanted(it, at))?;
    Some(it.type_line(word_for(place.orientation)).type_line(spell(place.start)))
}

/// The ship under each cell of a place that is on the board, if there is one.
fn overlapped(it: &Script, place: Placement) -> Vec<usize> {
    let check = it.board().next_ship().map(|ship| it.board().check(ship, place));
    let is_overlap = matches!(check, Some(Err(PlaceError::Overlaps(_))));
    let cells = it.cells_of(place).into_iter().filter(|_| is_overlap);
    cells.filter_map(|cell| it.board().ship_at(cell)).collect()
}

fn touches(it: &Script, place: Placement) -> bool {
    let above = |cell: Cell| it.board().ship_at(Cell::new(cell.row.checked_sub(1)?, cell.col));
    it.cells_of(place).into_iter().any(|cell| above(cell).is_some())
}

/// The second ship starts in open water, so that a check of its first cell alone passes it.
fn overlap(it: &mut Script, first: Orientation, second: Orientation) -> Option<&mut Script> {
    it.name()?.place(|_, at| at.orientation == first)?;
    refused(it, |it, at| {
        at.orientation == second
            && it.board().ship_at(at.start).is_none()
            && !overlapped(it, at).is_empty()
    })
}

/// The third ship crosses the other two, meeting their initials in sorted order or the other.
fn overlap_of_two(it: &mut Script, is_sorted: bool) -> Option<()> {
    let ships = it.board().config().ships();
    let is_first_on_top = (ships[0].initial() < ships.get(1)?.initial()) == is_sorted;
    let first = it.name()?.place(any)?.board().layout()[0];
    let row = first.start.row.checked_add_signed(if is_first_on_top { 1 } else { -1 })?;
    it.place(|_, at| at == Placement::new(Cell::new(row, first.start.col), Horizontal))?;
    refused(it, |it, at| at.orientation == Vertical && overlapped(it, at).len() == 2)?
        .checks(Message)
}

fn length_at(it: &Script, cell: Cell) -> Option<usize> {
    Some(it.board().config().ships()[it.other_board().ship_at(cell)?].length())
}

/// A hit that sinks nothing.
fn wound(it: &mut Script) -> Option<&mut Script> {
    it.start_battle()?.fire(|it, at| length_at(it, at) > Some(1))
}

/// Player 1 hits a ship until so many of its cells are left whole.
fn hit_ship(it: &mut Script, ship: usize, left_whole: usize) -> Option<&mut Script> {
    let hits = it.board().config().ships()[ship].length() - left_whole;
    let is_of_it = |it: &Script, cell| it.other_board().ship_at(cell) == Some(ship);
    it.start_battle()?;
    for _ in 0..hits.checked_sub(1)? {
        it.fire(is_of_it)?.miss()?;
    }
    it.fire(is_of_it)
}

fn bad_shot(it: &mut Script, line: &str, part: Part) -> Option<()> {
    it.start_battle()?.type_line(line).checks(part)
}
