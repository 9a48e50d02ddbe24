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
    let is_free = |body: &Body| !fleet.iter().any(|other| model::overlap(body, other));
    let has_room = model::bodies(size, length).iter().any(is_free);
    assert_eq!(game.player(side).board().has_room_for_next(), has_room);
    if !has_room {
        fleet.clear();
        return game.restart_placing(side).unwrap();
    }
    let body = model::body(placement, length);
    let is_legal = model::bodies(size, length).contains(&body) && is_free(&body);
    let before = game.clone();
    assert_eq!(game.place(side, placement).is_ok(), is_legal);
    if is_legal { fleet.push(body) } else { assert_eq!(*game, before) }
}

/// Tries a shot in the game and in the model.
fn fire(game: &mut Game, side: Side, fleet: &[Body], fired: &mut Vec<Cell>, cell: Cell) {
    let before = game.clone();
    let result = game.fire(&[cell]);
    if !game.config().size().cells().any(|known| known == cell) || fired.contains(&cell) {
        assert!(result.is_err());
        return assert_eq!(*game, before);
    }
    fired.push(cell);
    assert_eq!(result, Ok(vec![Shot { cell, outcome: model::answer(fleet, fired) }]));
    let has_won = model::afloat(fleet, fired) == 0;
    assert_eq!(game.phase(), if has_won { Phase::Won(side) } else { Phase::Firing(side.other()) });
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
                Phase::Firing(side) => fire(&mut game, side, &fleets[side.other()], &mut fired[side], cell),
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
