//! What the rival makes of a player's earlier games.

use battleship::bots::{Bot, Memory, PastGame, Strategy};
use battleship::layouts::{EvenDraw, Family};
use battleship::*;
use proptest::prelude::*;

use crate::model;
use crate::seeded::seeded;

fn fleet(config: &Config, layout: &[Placement]) -> Board {
    let mut board = Board::new(config);
    board.place_all(layout).unwrap();
    board
}

fn at_random(seed: u64) -> Board {
    let config = Config::classic();
    fleet(&config, &EvenDraw::new(&config, Family::Uniform).unwrap().layout(seed))
}

fn having_seen(fleets: impl IntoIterator<Item = Board>) -> Memory {
    let mut memory = Memory::default();
    for fleet in fleets {
        memory.learn(PastGame::new(Some(&fleet), &Board::new(fleet.config()), |_| true));
    }
    memory
}

fn shots(strategy: Strategy, memory: &Memory, fleet: &Board) -> usize {
    Bot::new(strategy, 1).shots_to_sink(memory, fleet.clone())
}

fn row_by_row(mut board: Board) -> Board {
    for cell in Vec::from_iter(board.incoming().unfired()) {
        if !board.incoming().is_fleet_sunk() {
            board.receive(&[cell], 1).unwrap();
        }
    }
    board
}

#[test]
fn a_layout_that_keeps_coming_back_is_sunk_without_a_miss_but_only_by_the_rival() {
    for fleet in (0..5).map(at_random) {
        let memory = having_seen(vec![fleet.clone(); 3]);
        assert_eq!(shots(Strategy::Rival, &memory, &fleet), 17);
        assert_eq!(
            shots(Strategy::Hard, &memory, &fleet),
            shots(Strategy::Hard, &Memory::default(), &fleet)
        );
    }
}

#[test]
fn a_habit_that_was_given_up_is_let_go() {
    let favourite = at_random(0);
    let memory = having_seen(vec![favourite; 10].into_iter().chain((1..5).map(at_random)));
    let total =
        |strategy| (10..70).map(|seed| shots(strategy, &memory, &at_random(seed))).sum::<usize>();
    assert!(total(Strategy::Rival) < total(Strategy::Hard) + 3 * 60);
}

#[test]
fn it_hides_from_a_fixed_search() {
    let (config, mut memory) = (Config::classic(), Memory::default());
    for seed in 0..5 {
        let mut searched = at_random(seed);
        for cell in config.size().cells().take(50) {
            drop(searched.receive(&[cell], 1));
        }
        memory.learn(PastGame::new(None, &searched, |_| true));
    }
    let in_the_top_half = |strategy| {
        let ships = (0..40)
            .flat_map(|seed| Bot::new(strategy, seed).layout_with(&memory, &config).unwrap());
        ships.filter(|ship| ship.start.row < 5).count()
    };
    assert!(2 * in_the_top_half(Strategy::Rival) < in_the_top_half(Strategy::Hard));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whatever_it_remembers_it_places_legally_and_sinks_any_fleet(config in model::small_config(7, 5), seed in 0..1000u64) {
        let drawn = |seed| fleet(&config, &Bot::new(Strategy::Random, seed).layout(&config).unwrap());
        let mut memory = Memory::default();
        for game in [0, 0, 1] {
            memory.learn(PastGame::new(Some(&drawn(seed + game)), &row_by_row(drawn(game)), |_| true));
        }
        let rival = Bot::new(Strategy::Rival, seed);
        fleet(&config, &rival.layout_with(&memory, &config).unwrap());
        for mut board in [drawn(seed), drawn(seed + 2)] {
            while !board.incoming().is_fleet_sunk() {
                let volley = rival.aim_with(&memory, board.incoming(), 1);
                prop_assert!(board.receive(&volley, 1).is_ok());
            }
        }
    }
}
