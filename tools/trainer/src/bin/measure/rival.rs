//! The rival against `hard`, over a run of games with each simulated player.

use std::ops::Range;

use anyhow::Result;
use battleship::bots::{Bot, Memory, PastGame, Strategy};
use battleship::{Board, Cell, Config, Seeds, View};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::players::{
    EXPECTED, Generator, HELD_OUT, Kind, Placer, favourites, no_habit, one_way, region,
};
use crate::{Flags, board_of, figure, sink};

const PLAYERS: u32 = 400;
/// Games 6 to 20.
const COUNTED: Range<usize> = 5..20;
const GAMES_BEFORE_A_CHANGE: usize = 10;
const GAMES_TO_ADAPT: usize = 5;
/// Only one game of each player is counted.
const PLAYERS_WHO_CHANGE: u32 = 10_000;

const CHANGES: [(&str, Kind, Kind); 3] = [
    ("from one layout to no habit", |rng| favourites(rng, 1), no_habit),
    ("from one region to no habit", region, no_habit),
    ("from one region to one orientation", region, one_way),
];

type Ordering = fn(&mut Vec<Cell>, &mut Generator);
const ORDERS: [(&str, Ordering); 3] = [
    ("a fixed search at random", |cells, rng| cells.shuffle(rng)),
    ("a fixed search of a checkerboard, row by row", |cells, _| {
        cells.sort_by_key(|cell| (cell.row + cell.col) % 2)
    }),
    ("a fixed search of a checkerboard, from the centre", |cells, _| {
        cells.sort_by_key(|cell| {
            ((cell.row + cell.col) % 2, (2 * cell.row).abs_diff(9) + (2 * cell.col).abs_diff(9))
        });
    }),
];

pub fn print(flags: &Flags) -> Result<()> {
    let row = |title: &str, players: u32, gain: &(dyn Fn(&mut Generator) -> f64 + Sync)| {
        if title.contains(&flags.only) {
            let player = |player| {
                gain(&mut Generator::seed_from_u64(Seeds::new(flags.seed, player).for_layout()))
            };
            println!(
                "{title}: the rival gains {}",
                figure((0..flags.scaled(players)).into_par_iter().map(player).collect::<Vec<_>>())
            );
        }
    };
    for (title, kind) in EXPECTED.into_iter().chain(HELD_OUT) {
        row(title, PLAYERS, &|rng| shots_saved(kind(rng), COUNTED, rng));
    }
    for (title, before, after) in CHANGES {
        row(&format!("the fifth game after a change {title}"), PLAYERS_WHO_CHANGE, &|rng| {
            let (mut habits, mut games) = ([before(rng), after(rng)], 0);
            let placer = move |rng: &mut Generator| {
                games += 1;
                habits[usize::from(games > GAMES_BEFORE_A_CHANGE)](rng)
            };
            let end = GAMES_BEFORE_A_CHANGE + GAMES_TO_ADAPT;
            shots_saved(Box::new(placer), end - 1..end, rng)
        });
    }
    for (title, ordering) in ORDERS {
        row(title, PLAYERS, &|rng| shots_added(ordering, rng));
    }
    Ok(())
}

/// The mean shots that the rival saves over `hard` in the `counted` games.
fn shots_saved(mut placer: Placer, counted: Range<usize>, rng: &mut Generator) -> f64 {
    let (config, mut memory, mut saved) = (Config::classic(), Memory::default(), 0.0);
    for game in 0..counted.end {
        let (board, seed) = (
            board_of(&config, &Vec::from_iter(placer(rng).iter().map(|ship| ship.placement))),
            rng.next_u64(),
        );
        if counted.contains(&game) {
            let [hard, rival] = [Strategy::Hard, Strategy::Rival]
                .map(|strategy| Bot::new(strategy, seed).shots_to_sink(&memory, board.clone()));
            saved += hard as f64 - rival as f64;
        }
        memory.learn(PastGame::new(Some(&board), &Board::new(&config), |_| true));
    }
    saved / counted.len() as f64
}

/// The mean extra shots that the rival's layouts cost a player who always searches in one order.
fn shots_added(ordering: Ordering, rng: &mut Generator) -> f64 {
    let (config, mut memory, mut added) = (Config::classic(), Memory::default(), 0.0);
    let mut order: Vec<Cell> = config.size().cells().collect();
    ordering(&mut order, rng);
    for game in 0..COUNTED.end {
        let seed = rng.next_u64();
        let aim = |view: &View| {
            let is_wounded = |ship| {
                view.shots().iter().any(|shot| shot.outcome.ship() == Some(ship))
                    && !view.is_sunk(ship)
            };
            match (0..config.ships().len()).any(is_wounded) {
                true => Bot::new(Strategy::Medium, seed).aim(view, 1)[0],
                false => *order
                    .iter()
                    .find(|&&cell| view.outcome_at(cell).is_none())
                    .expect("a ship is afloat"),
            }
        };
        let [mut hards, mut rivals] = [Strategy::Hard, Strategy::Rival].map(|strategy| {
            board_of(
                &config,
                &Bot::new(strategy, seed).layout_with(&memory, &config).expect("the fleet fits"),
            )
        });
        let more = sink(&mut rivals, aim).0 - sink(&mut hards, aim).0;
        added += if COUNTED.contains(&game) { more } else { 0.0 };
        memory.learn(PastGame::new(None, &rivals, |_| true));
    }
    added / COUNTED.len() as f64
}
