//! The rival against `hard`, over a run of games with each simulated player.

use std::ops::Range;

use anyhow::Result;
use battleship::bots::{Bot, Encounter, Memory, Strategy};
use battleship::{Board, Cell, Config, Seeds, View};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::players::{
    EXPECTED, Kind, Luck, Placer, UNEXPECTED, favourites, no_habit, one_way, region,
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
    ("from one layout to no habit", |luck| favourites(luck, 1), no_habit),
    ("from one region to no habit", region, no_habit),
    ("from one region to one orientation", region, one_way),
];

type Ordering = fn(&mut Vec<Cell>, &mut Luck);
const ORDERS: [(&str, Ordering); 3] = [
    ("a fixed search at random", |cells, luck| cells.shuffle(luck)),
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
    let row = |title: &str, players: u32, gain: &(dyn Fn(&mut Luck) -> f64 + Sync)| {
        if title.contains(&flags.only) {
            let player = |player| {
                gain(&mut Luck::seed_from_u64(Seeds::new(flags.seed, player).for_layout()))
            };
            println!(
                "{title}: the rival gains {}",
                figure((0..flags.scaled(players)).into_par_iter().map(player).collect::<Vec<_>>())
            );
        }
    };
    for (title, kind) in EXPECTED.into_iter().chain(UNEXPECTED) {
        row(title, PLAYERS, &|luck| shots_saved(kind(luck), COUNTED, luck));
    }
    for (title, before, after) in CHANGES {
        row(&format!("the fifth game after a change {title}"), PLAYERS_WHO_CHANGE, &|luck| {
            let (mut habits, mut games) = ([before(luck), after(luck)], 0);
            let placer = move |luck: &mut Luck| {
                games += 1;
                habits[usize::from(games > GAMES_BEFORE_A_CHANGE)](luck)
            };
            let end = GAMES_BEFORE_A_CHANGE + GAMES_TO_ADAPT;
            shots_saved(Box::new(placer), end - 1..end, luck)
        });
    }
    for (title, ordering) in ORDERS {
        row(title, PLAYERS, &|luck| shots_added(ordering, luck));
    }
    Ok(())
}

/// The mean shots that the rival saves over `hard` in the `counted` games.
fn shots_saved(mut placer: Placer, counted: Range<usize>, luck: &mut Luck) -> f64 {
    let (config, mut memory, mut saved) = (Config::classic(), Memory::default(), 0.0);
    for game in 0..counted.end {
        let (board, seed) = (
            board_of(&config, &Vec::from_iter(placer(luck).iter().map(|ship| ship.placement))),
            luck.next_u64(),
        );
        if counted.contains(&game) {
            let [hard, rival] = [Strategy::Hard, Strategy::Rival]
                .map(|strategy| Bot::new(strategy, seed).shots_to_sink(&memory, board.clone()));
            saved += hard as f64 - rival as f64;
        }
        memory.learn(Encounter::new(Some(&board), &Board::new(&config), |_| true));
    }
    saved / counted.len() as f64
}

/// The mean extra shots that the rival's layouts cost a player who always searches in one order.
fn shots_added(ordering: Ordering, luck: &mut Luck) -> f64 {
    let (config, mut memory, mut added) = (Config::classic(), Memory::default(), 0.0);
    let mut order: Vec<Cell> = config.size().cells().collect();
    ordering(&mut order, luck);
    for game in 0..COUNTED.end {
        let seed = luck.next_u64();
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
        memory.learn(Encounter::new(None, &rivals, |_| true));
    }
    added / COUNTED.len() as f64
}
