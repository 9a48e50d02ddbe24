use battleship::*;
use proptest::prelude::*;

use crate::model::{self, Body};
use crate::seeded::seeded;

fn named_game(config: &Config) -> Game {
    let mut game = Game::new(config, Side::One);
    game.name(Side::One, "Ada").unwrap();
    game.name(Side::Two, "Bo").unwrap();
    game
}

/// Tries a placement in the game and in the model.
fn place(game: &mut Game, side: Side, fleet: &mut Vec<Body>, placement: Placement) {
    let (size, length) = (game.config().size(), game.config().ships()[fleet.len()].length());
    let rules = game.config().rules().to_vec();
    let is_free = |body: &Body| !fleet.iter().any(|other| model::clash(body, other, &rules));
    let bodies = model::bodies(size, game.config().islands(), length);
    let has_room = bodies.iter().any(is_free);
    assert_eq!(game.player(side).board().has_room_for_next(), has_room);
    if !has_room {
        fleet.clear();
        return game.restart_placing(side).unwrap();
    }
    let body = model::body(placement, length);
    let is_legal = bodies.contains(&body) && is_free(&body);
    let before = game.clone();
    assert_eq!(game.place(side, placement).is_ok(), is_legal);
    if is_legal { fleet.push(body) } else { assert_eq!(*game, before) }
}

/// Tries a turn in the game and in the model: at `first`, and then at the next new cells.
fn fire(
    game: &mut Game,
    side: Side,
    fleets: &BySide<Vec<Body>>,
    fired: &mut BySide<Vec<Cell>>,
    first: Cell,
) {
    let (before, config) = (game.clone(), game.config().clone());
    let is_open = |cell: &Cell| !fired[side].contains(cell) && !config.islands().contains(cell);
    let open: Vec<Cell> = config.size().cells().filter(is_open).collect();
    let due = if config.has(Rule::Salvo) {
        model::afloat(&fleets[side], &fired[side.other()])
    } else if config.has(Rule::ThreeShots) {
        3
    } else {
        1
    };
    let others = open.iter().copied().filter(|&cell| cell != first);
    let volley: Vec<Cell> = [first].into_iter().chain(others).take(due.min(open.len())).collect();
    let result = game.fire(&volley);
    if !open.contains(&first) {
        assert!(result.is_err());
        return assert_eq!(*game, before);
    }
    let (fleet, fired, mut shots) = (&fleets[side.other()], &mut fired[side], Vec::new());
    for cell in volley {
        if model::afloat(fleet, fired) > 0 {
            fired.push(cell);
            let outcome = model::told(model::answer(fleet, fired), config.rules());
            shots.push(Shot { cell, outcome });
        }
    }
    let fires_again = config.has(Rule::HitAgain) && shots[0].outcome != Outcome::Miss;
    assert_eq!(result, Ok(shots));
    let next = Phase::Firing(if fires_again { side } else { side.other() });
    assert_eq!(
        game.phase(),
        if model::afloat(fleet, fired) == 0 { Phase::Won(side) } else { next }
    );
    assert_eq!(game.player(side).view(), game.player(side.other()).board().incoming());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_moves_are_judged_as_the_model_judges_them(
        config in model::small_config(4, 4),
        moves in prop::collection::vec((0..5usize, 0..5usize, 0..2usize), 400),
    ) {
        let mut game = named_game(&config);
        let (mut fleets, mut fired) = (BySide::<Vec<Body>>::default(), BySide::default());
        for (row, col, way) in moves {
            let cell = Cell::new(row, col);
            match game.phase() {
                Phase::Placing(side) => {
                    place(&mut game, side, &mut fleets[side], Placement::new(cell, Orientation::BOTH[way]));
                }
                Phase::Firing(side) => fire(&mut game, side, &fleets, &mut fired, cell),
                _ => prop_assert_eq!(game.fire(&[cell]), Err(FireError::NoBattle)),
            }
        }
    }
}

#[test]
fn views_are_equal_while_the_answers_are_wherever_the_ships_lie() {
    let view_after_a_miss = |row| {
        let mut game = named_game(&model::config(3, 3, &[2]).unwrap());
        for side in Side::BOTH {
            game.place(side, Placement::new(Cell::new(row, 0), Orientation::Horizontal)).unwrap();
        }
        game.fire(&[Cell::new(2, 2)]).unwrap();
        game.player(Side::One).view().clone()
    };
    assert_eq!(view_after_a_miss(0), view_after_a_miss(1));
}

#[test]
fn moves_out_of_phase_are_refused() {
    let mut game = named_game(&model::config(1, 1, &[1]).unwrap());
    let only = Placement::new(Cell::new(0, 0), Orientation::Vertical);
    assert_eq!(game.name(Side::Two, "Ada"), Err(NameError::Taken));
    assert_eq!(game.fire(&[only.start]), Err(FireError::NoBattle));
    Side::BOTH.into_iter().for_each(|side| game.place(side, only).unwrap());
    assert_eq!(game.place(Side::One, only), Err(PlaceError::FleetComplete));
    assert_eq!(game.restart_placing(Side::Two), Err(PlaceError::FleetComplete));
    assert_eq!(game.fire(&[]), Err(FireError::WrongCount { due: 1, given: 0 }));
}
