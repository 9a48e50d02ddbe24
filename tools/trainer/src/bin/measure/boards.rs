//! `hard` against the two plain ways of shooting.

use std::collections::HashMap;
use std::sync::Mutex;

use anyhow::Result;
use battleship::bots::training::Position;
use battleship::bots::{Bot, Strategy};
use battleship::odds::Odds;
use battleship::{Cell, Outcome, Rule, Seeds, View};
use rayon::prelude::*;
use trainer::scenarios::{SEA_BATTLE, Scenario};

use crate::{Flags, figure, sink};

/// The config, its rules, the games, and whether its odds can be counted.
const BOARDS: [(&str, &[Rule], u32, bool); 5] = [
    ("quick", &[], 20_000, true),
    ("armada", &[], 2_000, false),
    ("sea-battle-8", SEA_BATTLE, 6_000, true),
    ("sea-battle-9", SEA_BATTLE, 3_000, true),
    ("sea-battle", SEA_BATTLE, 20_000, true),
];
/// The first positions are the slowest to count, and come up in many games.
const OPENING_SHOTS: usize = 24;

/// The likeliest cell after each list of answers, which fixes the shots too.
type Openings = Mutex<HashMap<Vec<Outcome>, Cell>>;

pub fn print(flags: &Flags) -> Result<()> {
    for (board, rules, games, is_countable) in BOARDS {
        let (scenario, openings) = (Scenario::new(board, rules)?, Openings::default());
        if !scenario.title.contains(&flags.only) {
            continue;
        }
        let play = |game| {
            let mut seeds = Seeds::new(flags.seed, game);
            let (board, seed) = (scenario.board(seeds.for_layout()), seeds.for_layout());
            let [hard, density] = [Strategy::Hard, Strategy::Density].map(|strategy| {
                sink(&mut board.clone(), |view| Bot::new(strategy, seed).aim(view, 1)[0])
            });
            let likeliest = |view: &View| match is_countable {
                true => likeliest(view, &openings),
                false => Position::new(view, seed).expect("the board is small").likeliest(),
            };
            (hard, density.0, sink(&mut board.clone(), likeliest).0)
        };
        let played: Vec<_> = (0..flags.scaled(games)).into_par_iter().map(play).collect();
        println!(
            "{}, {} games: hard {}; density needs {} more, the likeliest cell {}; slowest move {:.0?}",
            scenario.title,
            played.len(),
            figure(played.iter().map(|((hard, _), ..)| *hard)),
            figure(played.iter().map(|((hard, _), density, _)| density - hard)),
            figure(played.iter().map(|((hard, _), _, likeliest)| likeliest - hard)),
            played.iter().map(|((_, slowest), ..)| *slowest).max().unwrap_or_default(),
        );
    }
    Ok(())
}

fn likeliest(view: &View, openings: &Openings) -> Cell {
    let answers: Vec<Outcome> = view.shots().iter().map(|shot| shot.outcome).collect();
    if let Some(&cell) = openings.lock().expect("no game panics").get(&answers) {
        return cell;
    }
    let odds = Odds::in_game(view);
    let cell = view
        .unfired()
        .max_by(|&a, &b| odds.chances()[a].total_cmp(&odds.chances()[b]))
        .expect("a ship is afloat");
    if answers.len() < OPENING_SHOTS {
        openings.lock().expect("no game panics").insert(answers, cell);
    }
    cell
}
