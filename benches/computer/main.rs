//! The odds against plain enumeration, and `hard` against other shooters on the same layouts.
//!
//! `cargo bench --bench computer -- GAMES` sets the games for each figure (2,000 if left out).

mod enumeration;
mod other_bots;
mod plain_sweep;

use std::time::{Duration, Instant};

use battleship::bots::{Bot, Strategy};
use battleship::layouts::{EvenDraw, Family};
use battleship::odds::Odds;
use battleship::{Board, Cell, Config, Outcome, Placement, Rule, Shot, Size, View};
use rayon::prelude::*;

/// Nothing was tuned on seeds from here on.
const FIRST_SEED: u64 = 7_000_000;

type Shooter = fn(&View, u64) -> Cell;

const HARD: Shooter = |view, seed| Bot::new(Strategy::Hard, seed).aim(view, 1)[0];
const DENSITY: Shooter = |view, seed| Bot::new(Strategy::Density, seed).aim(view, 1)[0];

fn main() {
    let games = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(2000);
    let classic = Config::classic();
    odds_speed(&classic);
    sea_battle_speed();
    crowded_margins();

    println!("\nMean shots ± standard error, over {games} classic games");
    let shooters = [
        ("hard", HARD),
        ("density", DENSITY),
        ("battleship_bot", other_bots::crates_io as Shooter),
    ];
    for family in [Family::Uniform, Family::Apart, Family::Edges] {
        let draw = EvenDraw::new(&classic, family).expect("the classic game is roomy");
        compare(&format!("{family:?} layouts"), &shooters, games, |seed| draw.layout(seed));
    }
    let hide = |seed| Bot::new(Strategy::Hard, seed).layout(&classic).expect("the fleet fits");
    compare("hard's own layouts", &shooters, games, hide);
    large_board();
}

fn odds_speed(classic: &Config) {
    let misses = [(4, 4), (5, 5), (3, 3), (6, 6), (2, 6)].map(|(row, col)| Cell::new(row, col));
    let mut view = View::new(classic);
    for cell in misses {
        view.record(Shot { cell, outcome: Outcome::Miss }).expect("a new cell");
    }
    let (slow, (layouts, covering)) = fastest_of(3, || enumeration::count(&view));
    let (fast, odds) = fastest_of(300, || Odds::new(&view).expect("layouts exist"));
    assert_eq!(odds.layouts(), Some(layouts.into()));
    for (chance, covering) in odds.chances().rows().flatten().zip(covering) {
        assert!((chance - covering as f64 / layouts as f64).abs() < 1e-12);
    }
    let ratio = slow.as_secs_f64() / fast.as_secs_f64();
    println!(
        "{layouts} layouts: enumeration {slow:.1?}, odds {fast:.2?}, {ratio:.0} times as fast"
    );
}

fn apart(side: usize, lengths: &[usize]) -> Config {
    let config = Config::new(Size::new(side, side), ('一'..).zip(lengths.iter().copied()));
    config.and_then(|config| config.with_rules(&[Rule::NoTouch])).expect("the fleet fits")
}

fn sea_battle_speed() {
    let config = apart(10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
    let after_a_miss = |(row, col)| {
        let mut view = View::new(&config);
        view.record(Shot { cell: Cell::new(row, col), outcome: Outcome::Miss })
            .expect("a new cell");
        view
    };
    let (slow, (layouts, covering)) = fastest_of(3, || plain_sweep::count(&after_a_miss((2, 3))));
    // The odds cache their counts, so each run takes another mirror image of the position.
    let runs = [(2, 3), (2, 6), (7, 3), (7, 6), (3, 2), (6, 2), (3, 7), (6, 7)]
        .map(|cell| fastest_of(1, || Odds::new(&after_a_miss(cell)).expect("layouts exist")));
    let (fast, odds) = (runs.iter().map(|run| run.0).min().expect("eight runs"), &runs[0].1);
    for (chance, covering) in odds.chances().rows().flatten().zip(covering) {
        assert!((chance - covering as f64 / layouts as f64).abs() < 1e-12);
    }
    let ratio = slow.as_secs_f64() / fast.as_secs_f64();
    println!("Sea Battle: plain sweep {slow:.1?}, odds {fast:.1?}, {ratio:.1} times as fast");
}

fn crowded_margins() {
    for (side, fleets) in [(12, 3), (14, 4), (20, 6)] {
        let view = View::new(&apart(side, &[5, 4, 3, 3, 2].repeat(fleets)));
        let (time, odds) = fastest_of(3, || Odds::in_game(&view));
        let points = odds.margin().map_or(f64::NAN, |margin| margin * 100.0);
        println!(
            "{} ships apart on {side}x{side}: margin {points:.1} points in {time:.0?}",
            5 * fleets
        );
    }
}

fn large_board() {
    let ships = ('a'..).zip(0..20).map(|(name, ship)| (name, 2 + ship % 7));
    let config = Config::new(Size::new(100, 100), ships).expect("the fleet fits");
    let (odds, _) = fastest_of(1, || Odds::new(&View::new(&config)));
    let layout = Bot::new(Strategy::Hard, FIRST_SEED).layout(&config).expect("the fleet fits");
    let (shots, _, slowest) = play(&config, &layout, HARD, FIRST_SEED);
    println!(
        "\n100x100 with 20 ships: odds {odds:.0?}; hard took {shots} shots, at most {slowest:.1?} each"
    );
}

fn fastest_of<T>(runs: usize, work: impl Fn() -> T) -> (Duration, T) {
    let timed = |_| {
        let began = Instant::now();
        let result = work();
        (began.elapsed(), result)
    };
    (0..runs).map(timed).min_by_key(|(time, _)| *time).expect("at least one run")
}

/// The shots, the time for all of them, and the slowest one's.
fn play(
    config: &Config,
    layout: &[Placement],
    shooter: Shooter,
    seed: u64,
) -> (f64, Duration, Duration) {
    let (mut board, mut total, mut slowest) = (Board::new(config), Duration::ZERO, Duration::ZERO);
    board.place_all(layout).expect("a legal layout");
    while !board.incoming().is_fleet_sunk() {
        let (time, cell) = fastest_of(1, || shooter(board.incoming(), !seed));
        (total, slowest) = (total + time, slowest.max(time));
        board.receive(&[cell], 1).expect("a legal shot");
    }
    (board.incoming().shots().len() as f64, total, slowest)
}

fn compare(
    title: &str,
    shooters: &[(&str, Shooter)],
    games: u64,
    layout: impl Fn(u64) -> Vec<Placement> + Sync,
) {
    println!("{title}");
    let classic = Config::classic();
    for &(name, shooter) in shooters {
        let seeds = (FIRST_SEED..FIRST_SEED + games).into_par_iter();
        let played: Vec<_> =
            seeds.map(|seed| play(&classic, &layout(seed), shooter, seed)).collect();
        let count = games as f64;
        let mean = played.iter().map(|game| game.0).sum::<f64>() / count;
        let error = played.iter().map(|game| (game.0 - mean).powi(2)).sum::<f64>().sqrt() / count;
        let time = played.iter().map(|game| game.1).sum::<Duration>().div_f64(count);
        let slowest = played.iter().map(|game| game.2).max().unwrap_or_default();
        println!(
            "  {name:<15} {mean:.2} ± {error:.2}   {time:.1?} a game, slowest move {slowest:.1?}"
        );
    }
}
