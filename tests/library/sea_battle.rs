//! The three Sea Battle boards, and sinkings that name no ship.

use battleship::bots::{Bot, Strategy};
use battleship::odds::Odds;
use battleship::*;
use proptest::prelude::*;

use crate::model::{self, config};
use crate::odds::agreeing_layouts;
use crate::play::{unnamed, view_after, view_of};
use crate::seeded::seeded;

fn boards() -> [Config; 3] {
    let fleets = [
        (8, &[4, 3, 3, 3, 2, 2, 2][..]),
        (9, &[4, 4, 4, 3, 3, 3, 3, 3]),
        (10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
    ];
    fleets.map(|(side, lengths)| {
        config(side, side, lengths).unwrap().with_rules(&[Rule::NoTouch]).unwrap()
    })
}

/// The same shots, with no ship named.
fn nameless(view: &View) -> View {
    let mut told = View::new(view.config());
    for &shot in view.shots() {
        match shot.outcome {
            Outcome::Sunk(_) => told.record_nameless_sinking(shot.cell),
            _ => told.record(unnamed(shot)),
        }
        .unwrap();
    }
    told
}

#[test]
fn the_empty_boards_have_their_known_counts() {
    let layouts = boards().map(|config| Odds::new(&View::new(&config)).unwrap().layouts());
    assert_eq!(layouts, [13_781_541_888, 153_880_669_440, 534_397_241_903_552_640].map(Some));
}

#[test]
fn a_position_with_a_wreck_and_a_wounded_ship_has_its_known_count() {
    let (miss, hit) = (Outcome::Miss, Outcome::Hit(None));
    let shots = [
        (2, 3, miss),
        (1, 2, miss),
        (0, 3, hit),
        (0, 2, hit),
        (0, 4, Outcome::Sunk(1)),
        (7, 0, miss),
        (3, 6, hit),
    ];
    let shots = shots.map(|(row, col, outcome)| Shot { cell: Cell::new(row, col), outcome });
    let odds = Odds::new(&view_of(&boards()[0], shots)).unwrap();
    assert_eq!(odds.layouts(), Some(15_942_852));
    assert_eq!(odds.chances()[Cell::new(1, 0)], 8_340_660.0 / 15_942_852.0);
}

#[test]
fn every_position_of_a_game_is_counted_with_or_without_names() {
    for config in boards() {
        let played = view_after(&config, Strategy::Random, 1, usize::MAX);
        for view in (6..played.shots().len()).step_by(4).map(|shots| played.after(shots)) {
            let [named, unnamed] =
                [&view, &nameless(&view)].map(|view| Odds::quick(view).layouts());
            assert!(named.is_some() && named <= unnamed, "{view:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_nameless_sinking_allows_every_ship_that_fits(
        config in prop_oneof![model::small_config(5, 3), model::small_config(3, 5)],
        seed in 0..1000u64,
        shots in 0..14usize,
    ) {
        let view = nameless(&view_after(&config, Strategy::Easy, seed, shots));
        let odds = Odds::new(&view).unwrap();
        prop_assert_eq!(odds.layouts(), Some(agreeing_layouts(&view).len() as u128));
        if !view.is_fleet_sunk() {
            prop_assert!(odds.chances()[Bot::new(Strategy::Hard, seed).aim(&view, 1)[0]] > 0.0);
        }
    }
}
