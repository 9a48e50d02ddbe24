use std::collections::{HashMap, HashSet};

use battleship::bots::{Bot, Strategy};
use battleship::layouts::{EvenDraw, Family};
use battleship::*;
use proptest::prelude::*;

use crate::model::{self, Body, config};
use crate::odds::agreeing_layouts;
use crate::play::view_after;
use crate::seeded::seeded;

fn mean_shots(config: &Config, strategy: Strategy, games: u64) -> f64 {
    let shots = |seed| view_after(config, strategy, seed, 100).shots().len();
    (0..games).map(shots).sum::<usize>() as f64 / games as f64
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_bot_places_legally_and_sinks_any_fleet_without_a_repeat(
        config in model::small_config(7, 5),
        seed in 0..1000u64,
    ) {
        for &strategy in Strategy::ALL {
            Board::new(&config).place_all(&Bot::new(strategy, seed).layout(&config).unwrap()).unwrap();
            prop_assert!(view_after(&config, strategy, seed, usize::MAX).is_fleet_sunk());
        }
    }
}

#[test]
fn medium_and_hard_fire_only_where_a_ship_can_be_under_any_rules() {
    for (seed, rules) in (0..).zip(model::rule_sets()) {
        let config = config(7, 7, &[2, 3, 3, 4]).unwrap().with_rules(&rules).unwrap();
        for strategy in [Strategy::Medium, Strategy::Hard] {
            let played = view_after(&config, strategy, seed, 100);
            let mut fired = 0;
            while fired < played.shots().len() {
                let before = played.after(fired);
                let (odds, due) =
                    (battleship::odds::Odds::new(&before).unwrap(), before.shots_due(4));
                let is_possible = |cell: &Cell| odds.chances()[*cell] > 0.0;
                let volley = played.shots()[fired..].iter().take(due).map(|shot| shot.cell);
                let useful =
                    volley.clone().count().min(before.unfired().filter(is_possible).count());
                assert_eq!(volley.filter(is_possible).count(), useful, "{strategy:?} {rules:?}");
                fired += due;
            }
        }
    }
}

#[test]
fn easy_never_fires_where_no_touch_forbids_a_ship() {
    for (seed, quiet) in (0..20).zip([&[][..], &[Rule::QuietHits]].into_iter().cycle()) {
        let config = Config::classic().with_rules(&[&[Rule::NoTouch], quiet].concat()).unwrap();
        let played = view_after(&config, Strategy::Easy, seed, 100);
        for (fired, shot) in played.shots().iter().enumerate() {
            let before = played.after(fired);
            let is_at_its_corner = |hit: &Shot| {
                hit.cell.row.abs_diff(shot.cell.row) == 1
                    && hit.cell.col.abs_diff(shot.cell.col) == 1
            };
            assert!(
                !before.shots().iter().filter(|shot| shot.outcome.is_hit()).any(is_at_its_corner)
            );
            assert!(!odds::Findings::new(&before).is_cleared_by_a_wreck(shot.cell));
        }
    }
}

#[test]
fn a_long_volley_takes_the_densest_cells_and_none_twice() {
    let view = View::new(&config(300, 300, &[3; 1000]).unwrap());
    for &strategy in Strategy::ALL {
        let volley = Bot::new(strategy, 1).aim(&view, 1000);
        assert_eq!((volley.len(), view.check_targets(&volley)), (1000, Ok(())));
        let is_inland =
            |cell: &Cell| [cell.row, cell.col].iter().all(|line| (2..298).contains(line));
        assert!(strategy != Strategy::Density || volley.iter().all(is_inland));
    }
}

#[test]
fn the_levels_play_as_promised() {
    let classic = Config::classic();
    assert!((60.0..70.0).contains(&mean_shots(&classic, Strategy::Easy, 300)));
    assert!((47.0..52.0).contains(&mean_shots(&classic, Strategy::Medium, 300)));
    assert!((43.0..46.0).contains(&mean_shots(&classic, Strategy::Density, 300)));
}

#[test]
fn random_fire_outpaces_gentle_about_half_the_time() {
    const GAMES: u64 = 400;
    for config in [config(5, 5, &[2, 3]).unwrap(), Config::classic()] {
        let shots = |strategy, seed| view_after(&config, strategy, seed, 100).shots().len();
        // Each fires first in turn, and so wins a tie.
        let is_won = |&game: &u64| {
            shots(Strategy::Random, game)
                < shots(Strategy::Gentle, GAMES + game) + game as usize % 2
        };
        let share = (0..GAMES).filter(is_won).count() as f64 / GAMES as f64;
        assert!((0.4..0.6).contains(&share), "{share}");
    }
}

#[test]
fn hard_sinks_the_same_fleets_in_fewer_shots_than_medium() {
    const GAMES: u64 = 100;
    // About two standard errors, so that an equal of `medium` would not pass by luck.
    const MIN_LEAD: f64 = 3.0;
    // With three ships, `hard` counts layouts quickly even in a debug build.
    let config = config(10, 10, &[3, 4, 5]).unwrap();
    let [medium, hard] =
        [Strategy::Medium, Strategy::Hard].map(|strategy| mean_shots(&config, strategy, GAMES));
    let lead = medium - hard;
    assert!(lead > MIN_LEAD, "hard leads by {lead} shots");
}

#[test]
fn a_move_depends_on_the_seed_and_the_view_alone() {
    let played = view_after(&Config::classic(), Strategy::Hard, 7, 100);
    for shots in [0, 9, 20, played.shots().len() - 1] {
        let afresh = Bot::new(Strategy::Hard, 8).aim(&played.after(shots), 1);
        assert_eq!(afresh, [played.shots()[shots].cell]);
    }
}

#[test]
fn hard_varies_its_opening() {
    let view = View::new(&Config::classic());
    let openings: HashSet<_> =
        (0..40).map(|seed| Bot::new(Strategy::Hard, seed).aim(&view, 1)).collect();
    assert!(openings.len() >= 8, "{openings:?}");
}

#[test]
fn tight_fleets_are_placed_in_many_ways_and_sunk() {
    for lengths in [&[10; 10][..], &[5; 20], &[4; 24]] {
        let config = config(10, 10, lengths).unwrap();
        for strategy in [Strategy::Easy, Strategy::Hard] {
            let layouts: HashSet<_> =
                (0..3).map(|seed| Bot::new(strategy, seed).layout(&config).unwrap()).collect();
            assert_eq!(layouts.len(), 3);
            layouts.iter().for_each(|layout| Board::new(&config).place_all(layout).unwrap());
            assert!(view_after(&config, strategy, 1, 100).is_fleet_sunk());
        }
    }
}

#[test]
fn each_family_is_drawn_whole_and_evenly() {
    let config = config(3, 4, &[2, 3, 1]).unwrap();
    let on_border = |cell: &Cell| cell.row.is_multiple_of(2) || cell.col.is_multiple_of(3);
    let belongs = |family, fleet: &Vec<Body>| match family {
        Family::Edges => fleet.iter().flatten().all(on_border),
        Family::Apart => (0..3).all(|a| (0..a).all(|b| !model::touch(&fleet[a], &fleet[b]))),
        _ => true,
    };
    for family in [Family::Uniform, Family::Edges, Family::Apart] {
        let all = agreeing_layouts(&View::new(&config)).into_iter();
        let mut drawn: HashMap<_, f64> =
            all.filter(|fleet| belongs(family, fleet)).map(|fleet| (fleet, 0.0)).collect();
        let draw = EvenDraw::new(&config, family).unwrap();
        for seed in 0..drawn.len() as u64 * 50 {
            let ships = draw.layout(seed).into_iter().zip(config.ships());
            let fleet: Vec<Body> =
                ships.map(|(placement, ship)| model::body(placement, ship.length())).collect();
            *drawn.get_mut(&fleet).unwrap() += 1.0;
        }
        let chi_squared: f64 = drawn.values().map(|times| (times - 50.0).powi(2) / 50.0).sum();
        let freedom = drawn.len() as f64 - 1.0;
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{family:?}: {chi_squared}");
    }
}

#[test]
fn a_fleet_too_tight_to_meet_by_chance_is_drawn_evenly_by_counting() {
    const DRAWS: u64 = 300;
    let config = config(7, 7, &[3, 3, 3, 3, 3, 3, 3, 2]).unwrap();
    let config = config.with_rules(&[Rule::NoTouch]).unwrap();
    let (draw, odds) = (
        EvenDraw::new(&config, Family::Uniform).unwrap(),
        odds::Odds::new(&View::new(&config)).unwrap(),
    );
    let drawn = |seed| {
        let mut board = Board::new(&config);
        board.place_all(&draw.layout(seed)).unwrap();
        board
    };
    let boards: Vec<Board> = (0..DRAWS).map(drawn).collect();
    for cell in config.size().cells() {
        let share = boards.iter().filter(|board| board.ship_at(cell).is_some()).count() as f64
            / DRAWS as f64;
        let chance = odds.chances()[cell];
        assert!(
            (share - chance).abs() <= 4.0 * (chance * (1.0 - chance) / DRAWS as f64).sqrt() + 0.01,
            "{cell:?}"
        );
    }
}

#[test]
fn a_family_too_rare_to_draw_evenly_is_refused() {
    assert!(EvenDraw::new(&config(20, 20, &[5; 80]).unwrap(), Family::Uniform).is_none());
    assert!(EvenDraw::new(&config(2, 2, &[1, 1]).unwrap(), Family::Apart).is_none());
}
