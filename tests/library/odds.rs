use battleship::bots::Strategy;
use battleship::odds::{Findings, Odds, OddsError};
use battleship::*;
use proptest::prelude::*;

use crate::model::{self, Body, config};
use crate::play::{unnamed, view_after, view_of};
use crate::seeded::seeded;

/// Every layout that would have given these answers.
pub fn agreeing_layouts(view: &View) -> Vec<Vec<Body>> {
    let config = view.config();
    let fired: Vec<Cell> = view.shots().iter().map(|shot| shot.cell).collect();
    let bodies = |ship: &ShipClass| model::bodies(config.size(), config.islands(), ship.length());
    let choices: Vec<_> = config.ships().iter().map(bodies).collect();
    let mut found = Vec::new();
    model::any_layout(&choices, config.rules(), &mut Vec::new(), &mut |fleet| {
        let agrees = |(index, &told): (usize, &Shot)| {
            let truth = Shot { outcome: model::answer(fleet, &fired[..=index]), ..told };
            if view.is_nameless_sinking(told.cell) {
                return matches!(truth.outcome, Outcome::Sunk(_));
            }
            let is_silent = config.has(Rule::QuietSinkings);
            let named_hit = truth.outcome.ship().map(|ship| Outcome::Hit(Some(ship)));
            told == truth
                || (is_silent && Some(told.outcome) == named_hit)
                || told == unnamed(truth)
                || told.outcome == model::told(truth.outcome, config.rules())
        };
        if view.shots().iter().enumerate().all(agrees) {
            found.push(fleet.to_vec());
        }
        false
    });
    found
}

fn assert_matches_enumeration(view: &View) {
    let layouts = agreeing_layouts(view);
    if layouts.is_empty() {
        return assert_eq!(Odds::new(view), Err(OddsError::Impossible));
    }
    let odds = Odds::new(view).unwrap();
    assert_eq!(odds.layouts(), Some(layouts.len() as u128));
    let findings = Findings::new(view);
    for cell in view.config().size().cells() {
        assert!(
            findings
                .wreck_at(cell)
                .is_none_or(|ship| layouts.iter().all(|fleet| fleet[ship].contains(&cell)))
        );
        assert!(
            odds.chances()[cell] == 0.0
                || (findings.is_possible(cell) && !findings.is_cleared_by_a_wreck(cell))
        );
        let covering = layouts.iter().flatten().filter(|body| body.contains(&cell)).count();
        assert!((odds.chances()[cell] - covering as f64 / layouts.len() as f64).abs() < 1e-12);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn real_positions_match_plain_enumeration(
        config in prop_oneof![model::small_config(5, 4), model::small_config(3, 6)],
        seed in 0..1000u64,
        shots in 0..12usize,
        is_unnamed in any::<[bool; 32]>(),
    ) {
        let played = view_after(&config, Strategy::Random, seed, shots);
        let told = |(&shot, is_unnamed)| if is_unnamed { unnamed(shot) } else { shot };
        assert_matches_enumeration(&view_of(&config, played.shots().iter().zip(is_unnamed).map(told)));
    }

    #[test]
    fn made_up_answers_match_plain_enumeration_or_are_refused(
        config in model::small_config(4, 3),
        answers in prop::collection::vec((0..4usize, 0..4usize, 0..4usize, 0..3usize), 0..6),
    ) {
        let mut view = View::new(&config);
        for (row, col, kind, ship) in answers {
            let outcomes = [Outcome::Miss, Outcome::Hit(None), Outcome::Hit(Some(ship)), Outcome::Sunk(ship)];
            let _ = view.record(Shot { cell: Cell::new(row, col), outcome: outcomes[kind] });
        }
        assert_matches_enumeration(&view);
        let shot = battleship::bots::Bot::new(Strategy::Hard, 0).aim(&view, 1);
        prop_assert_eq!(shot.len(), view.unfired().count().min(1));
    }
}

#[test]
fn the_benchmark_position_has_its_known_count() {
    let miss = |(row, col)| Shot { cell: Cell::new(row, col), outcome: Outcome::Miss };
    let view = view_of(&Config::classic(), [(4, 4), (5, 5), (3, 3), (6, 6), (2, 6)].map(miss));
    assert_eq!(Odds::new(&view).unwrap().layouts(), Some(8_175_082_216));
}

#[test]
fn the_classic_fleet_has_its_known_count_when_ships_may_not_touch() {
    let view = View::new(&Config::classic().with_rules(&[Rule::NoTouch]).unwrap());
    assert_eq!(Odds::new(&view).unwrap().layouts(), Some(3_851_502_784));
}

#[test]
fn islands_and_the_newer_rules_leave_the_odds_exact() {
    let classic = Config::classic();
    let under = |rule| classic.with_rules(&[rule]).unwrap();
    let rocks = [(1, 1), (1, 2), (4, 4), (7, 6), (8, 6)].map(|(row, col)| Cell::new(row, col));
    let games = [
        under(Rule::QuietSinkings),
        under(Rule::ThreeShots),
        classic.with_islands(&rocks).unwrap(),
    ];
    for (config, strategy) in games.iter().zip([Strategy::Easy, Strategy::Hard].iter().cycle()) {
        let played = view_after(config, *strategy, 3, usize::MAX);
        for shots in (0..played.shots().len()).step_by(6) {
            let odds = Odds::new(&played.after(shots)).unwrap();
            assert!(odds.layouts().is_some(), "{:?} after {shots}", config.rules());
        }
    }
}

#[test]
fn a_wreck_covers_only_the_cells_that_the_answers_prove() {
    let config = config(1, 7, &[2, 3]).unwrap().with_rules(&[Rule::QuietHits]).unwrap();
    let shot = |col, outcome| Shot { cell: Cell::new(0, col), outcome };
    let view = view_of(
        &config,
        [shot(2, Outcome::Hit(None)), shot(4, Outcome::Hit(None)), shot(3, Outcome::Sunk(0))],
    );
    let findings = Findings::new(&view);
    assert_eq!([2, 3, 4].map(|col| findings.wreck_at(Cell::new(0, col))), [None, Some(0), None]);
}

#[test]
fn counts_too_large_for_narrow_lanes_are_right() {
    // Three rafts go anywhere that the long ship leaves free.
    let view = View::new(&config(20, 20, &[16, 1, 1, 1]).unwrap());
    assert_eq!(Odds::new(&view).unwrap().layouts(), Some(200 * 384 * 383 * 382));
    // Parallel ships fill distinct rows, and no two others can cross.
    let view = View::new(&config(16, 16, &[16; 4]).unwrap());
    assert_eq!(Odds::new(&view).unwrap().layouts(), Some(2 * 16 * 15 * 14 * 13));
}

#[test]
fn a_count_is_exact_up_to_128_bits_and_an_estimate_beyond() {
    let rafts = |count| Odds::new(&View::new(&config(1, count, &vec![1; count]).unwrap())).unwrap();
    assert_eq!(rafts(34).layouts(), Some((1..=34).product()));
    assert_eq!(rafts(35).layouts(), None);
    assert!((rafts(35).chances()[Cell::new(0, 7)] - 1.0).abs() < 1e-9);
}

#[test]
fn many_rows_of_unnamed_hits_are_estimated_without_ruling_a_ship_out() {
    let config = config(100, 100, &[2, 3, 4, 5, 6].repeat(4)).unwrap();
    let board = crate::play::board(&config, 1);
    let hits = board.ships().iter().flat_map(|ship| ship.cells().skip(1));
    let odds =
        Odds::new(&view_of(&config, hits.map(|cell| Shot { cell, outcome: Outcome::Hit(None) })))
            .unwrap();
    assert!(board.ships().iter().all(|ship| odds.chances()[ship.placement().start] > 0.0));
}

#[test]
fn large_boards_get_an_estimate_that_adds_up_to_the_fleet() {
    let lengths: Vec<usize> = (0..20).map(|ship| 2 + ship % 7).collect();
    for side in [100, 1000] {
        let view = view_after(
            &config(side, side, &lengths).unwrap(),
            Strategy::Random,
            1,
            30_000 / side / 10,
        );
        let odds = Odds::new(&view).unwrap();
        let total: f64 = odds.chances().rows().flatten().sum();
        assert_eq!(odds.layouts(), None);
        assert!((total - lengths.iter().sum::<usize>() as f64).abs() < 0.01, "{total}");
    }
}

fn bare_hits(config: &Config, cells: impl IntoIterator<Item = (usize, usize)>) -> View {
    let hit = |(row, col)| Shot { cell: Cell::new(row, col), outcome: Outcome::Hit(None) };
    view_of(config, cells.into_iter().map(hit))
}

#[test]
fn crowded_fleets_get_a_margin_of_ten_points_that_their_mirror_images_bear_out() {
    for (side, fleets) in [(12, 3), (14, 4), (20, 6)] {
        let crowded = config(side, side, &[5, 4, 3, 3, 2].repeat(fleets)).unwrap();
        let odds = Odds::new(&View::new(&crowded.with_rules(&[Rule::NoTouch]).unwrap())).unwrap();
        let margin = odds.margin().unwrap();
        assert!(margin > 0.0 && margin <= 0.1, "{margin}");
        for cell in crowded.size().cells() {
            let mirror = Cell::new(cell.row, side - 1 - cell.col);
            assert!((odds.chances()[cell] - odds.chances()[mirror]).abs() <= 2.0 * margin);
        }
    }
}

#[test]
fn a_lone_hit_has_the_same_odds_however_wide_the_sea() {
    // Of the 34 placements through the hit, 12 cover a given neighbour.
    for side in [40, 500, 510, 1000] {
        let view = bare_hits(&config(side, side, &[2, 3, 3, 4, 5]).unwrap(), [(20, 20)]);
        let odds = Odds::quick(&view);
        let error = (odds.chances()[Cell::new(20, 21)] - 12.0 / 34.0).abs();
        assert!(error < 0.03 && odds.margin() <= Some(0.05), "{error} on {side}");
    }
}

#[test]
fn hits_too_far_apart_for_the_fleet_are_refused_on_the_largest_board() {
    let view =
        bare_hits(&config(1000, 1000, &[2, 3, 3, 4, 5]).unwrap(), (0..6).map(|n| (12 * n, 12 * n)));
    assert_eq!(Odds::new(&view), Err(OddsError::Impossible));
    assert_eq!(Odds::first_bad_shot(&view), 5);
}

#[test]
fn more_hits_than_can_be_listed_get_a_guess_that_rules_no_ship_out() {
    let rows = (0..200).flat_map(|row| (0..50).map(move |col| (row, col)));
    let odds = Odds::new(&bare_hits(&config(200, 200, &[100; 200]).unwrap(), rows)).unwrap();
    assert_eq!(odds.margin(), None);
    assert!([0, 199].iter().all(|&row| odds.chances()[Cell::new(row, 50)] > 0.0));
}
