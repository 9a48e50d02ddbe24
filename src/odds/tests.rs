//! Estimates against exact counts, which needs a say in the budgets.

use super::*;
use crate::bots::{Bot, Strategy};
use crate::{Board, Config, Outcome, Shot, Size, layouts};

/// A position from a game in which no hit was named.
fn position(config: &Config, seed: u64, shots: usize) -> View {
    let (mut board, mut view) = (Board::new(config), View::new(config));
    board.place_all(&layouts::complete(&board, seed).unwrap()).unwrap();
    while view.shots().len() < shots && !view.is_fleet_sunk() {
        let shot = board.receive(&Bot::new(Strategy::Easy, seed).aim(&view, 1), 1).unwrap()[0];
        let is_a_hit = matches!(shot.outcome, Outcome::Hit(_));
        view.record(if is_a_hit { Shot { outcome: Outcome::Hit(None), ..shot } } else { shot })
            .unwrap();
    }
    view
}

fn largest_error(view: &View) -> f64 {
    let puzzle = Puzzle::new(&Survey::new(view), usize::MAX).unwrap();
    let exact = puzzle.per_cell(&exact::count(&puzzle, u64::MAX).unwrap().shares);
    let estimate =
        puzzle.per_cell(&sampling::estimate(&puzzle, Budget::FULL.sampling).unwrap().shares);
    puzzle.size.cells().map(|cell| (exact[cell] - estimate[cell]).abs()).fold(0.0, f64::max)
}

#[test]
fn classic_estimates_are_close_to_the_count() {
    for (seed, shots) in [(1, 0), (2, 12), (3, 25), (4, 40)] {
        let error = largest_error(&position(&Config::classic(), seed, shots));
        assert!(error < 0.02, "{error} after {shots} shots");
    }
}

#[test]
fn smoothing_keeps_the_small_chances_of_a_large_board_close() {
    let config = Config::new(Size::new(40, 40), [("A", 2), ("B", 4), ("C", 6)]).unwrap();
    let error = largest_error(&position(&config, 1, 20));
    assert!(error < 0.0005, "{error}");
}

#[test]
fn sea_battle_estimates_are_close_to_the_count() {
    let ships = ('a'..).zip([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
    let config =
        Config::new(Size::new(10, 10), ships).unwrap().with_rules(&[crate::Rule::NoTouch]).unwrap();
    for (seed, shots) in [(1, 40), (2, 45), (3, 50)] {
        let error = largest_error(&position(&config, seed, shots));
        assert!(error < 0.02, "{error} after {shots} shots");
    }
}
