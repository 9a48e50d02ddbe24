//! Estimates against exact counts. These are unit tests because they set the budgets.

use super::*;
use crate::bots::{Bot, Strategy};
use crate::{Board, Config, Outcome, Rule, Shot, Size, layouts};

fn config(side: usize, lengths: &[usize], rules: &[Rule]) -> Config {
    let ships = ('一'..).zip(lengths.iter().copied());
    Config::new(Size::new(side, side), ships).unwrap().with_rules(rules).unwrap()
}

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

fn counted(view: &View) -> Grid<f64> {
    let problem = Problem::new(&Candidates::new(view), usize::MAX).unwrap();
    problem.per_cell(&exact::count(&problem, u64::MAX).unwrap().shares)
}

fn sampled(view: &View, budget: u64, seed: u64) -> Option<Odds> {
    let candidates = Candidates::new(view);
    Some(Odds::estimated(&candidates, sampling::estimate(&candidates, budget, 0.0, seed)?))
}

fn distance(exact: &Grid<f64>, odds: &Odds) -> f64 {
    let error = |cell| (exact[cell] - odds.chances()[cell]).abs();
    exact.size().cells().map(error).fold(0.0, f64::max)
}

fn largest_error(view: &View) -> f64 {
    distance(&counted(view), &sampled(view, Effort::FULL.budget.sampling, 0).unwrap())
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

#[test]
fn margins_cover_the_true_error_19_times_in_20() {
    /// Small, so that the errors are large enough to matter.
    const BUDGET: u64 = 3_000_000;
    let apart = &[Rule::NoTouch];
    for (config, shots) in [
        (Config::classic(), [0, 12, 25, 40]),
        (config(30, &[5, 4, 3], &[]), [0, 30, 100, 200]),
        (config(7, &[4, 3, 3, 2, 2, 2], apart), [0, 2, 4, 10]),
        (config(6, &[5, 4, 4, 4, 3, 3, 3], &[]), [3, 6, 12, 18]),
    ] {
        let mut covered = 0;
        for (game, shots) in (100..).zip(shots) {
            let view = position(&config, game, shots);
            let exact = counted(&view);
            let estimates = (100..110).map(|seed| sampled(&view, BUDGET, seed).unwrap());
            covered +=
                estimates.filter(|odds| odds.margin() >= Some(distance(&exact, odds))).count();
        }
        assert!(covered >= 38, "{covered} of 40 for {config:?}");
    }
}

#[test]
fn an_estimate_is_certain_only_where_the_count_is() {
    let mut certain = 0;
    for seed in 0..12 {
        let view = position(&config(8, &[5, 4, 4, 3, 3, 3, 2, 2], &[]), seed, 36);
        let (exact, odds) = (counted(&view), sampled(&view, 1_000_000, 0).unwrap());
        for cell in view.unfired().filter(|&cell| [0.0, 1.0].contains(&odds.chances()[cell])) {
            assert!((exact[cell] - odds.chances()[cell]).abs() < 1e-9);
            certain += 1;
        }
    }
    assert!(certain > 0);
}

#[test]
fn the_last_resort_agrees_with_the_sampler_around_hits_on_a_wide_sea() {
    let mut view = View::new(&config(200, &[5, 4, 3, 3, 2], &[]));
    for cell in [Cell::new(50, 50), Cell::new(50, 51)] {
        view.record(Shot { cell, outcome: Outcome::Hit(None) }).unwrap();
        let (rough, odds) =
            (Odds::rough(&Candidates::new(&view)), sampled(&view, 50_000_000, 0).unwrap());
        assert!(distance(rough.chances(), &odds) < 0.02);
        assert_eq!(rough.margin(), None);
    }
}

#[test]
fn hits_that_can_be_shared_out_in_two_ways_are_estimated_in_both() {
    // The long ship takes the five on the left, or the five on the right.
    let mut view = View::new(&config(36, &[8, 3, 2], &[]));
    for col in [10, 14, 15, 16, 17, 21] {
        view.record(Shot { cell: Cell::new(18, col), outcome: Outcome::Hit(None) }).unwrap();
    }
    let exact = counted(&view);
    for seed in 0..5 {
        let odds = sampled(&view, 20_000_000, seed).unwrap();
        assert!(odds.margin() >= Some(distance(&exact, &odds)) && odds.margin() < Some(0.1));
    }
}

proptest::proptest! {
    #![proptest_config(crate::seeded::seeded(300))]

    #[test]
    fn the_sweep_and_branching_agree(
        (rows, cols) in (1..7usize, 1..7usize),
        lengths in proptest::collection::vec(1..=4usize, 1..=6),
        rules in proptest::sample::subsequence(vec![Rule::NoTouch, Rule::QuietHits], 0..=2),
        (seed, shots) in (0..1000u64, 0..15usize),
    ) {
        let config = Config::new(Size::new(rows, cols), ('a'..).zip(lengths));
        let Ok(config) = config.and_then(|config| config.with_rules(&rules)) else { return Ok(()) };
        let mut board = Board::new(&config);
        board.place_all(&layouts::complete(&board, seed).unwrap()).unwrap();
        let cells = Bot::new(Strategy::Random, seed).aim(board.incoming(), shots);
        board.receive(&cells, cells.len()).unwrap();
        let problem = Problem::new(&Candidates::new(board.incoming()), usize::MAX).unwrap();
        let (swept, branched) = (sweep::count(&problem).unwrap(), branching::count(&problem, u64::MAX).unwrap());
        assert_eq!(swept.layouts, branched.layouts);
        assert!(swept.shares.iter().zip(branched.shares).all(|(a, b)| (a - b).abs() < 1e-12));
    }
}
