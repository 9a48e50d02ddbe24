//! `hard`'s layouts against density shooters that weigh each placement by its exposure to the power of −k.

use anyhow::{Context, Result};
use battleship::bots::{Bot, Strategy};
use battleship::{Cell, Config, Seeds, View};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::players::{CELLS, Spot, index, spots};
use crate::{Flags, board_of, figure, sink};

const GAMES: u32 = 40_000;
const POWERS: [f64; 7] = [0.0, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0];
/// Settles ties, and nothing else.
const JITTER: f64 = 1e-9;

/// For each ship, its placements with their weights.
type Expectation = Vec<Vec<(Spot, f64)>>;

pub fn print(flags: &Flags) -> Result<()> {
    let config = Config::classic();
    let hide =
        |game| Bot::new(Strategy::Hard, Seeds::new(flags.seed, game).for_layout()).layout(&config);
    let layouts: Vec<_> =
        (0..flags.scaled(GAMES)).map(hide).collect::<Option<_>>().context("the fleet fits")?;
    for power in POWERS {
        let [own, fleet] = [false, true].map(|is_by_the_fleet| {
            let expectation = expectation(&config, power, is_by_the_fleet);
            let play = |(game, layout): (usize, &Vec<_>)| {
                let (mut left, mut rng) =
                    (expectation.clone(), Xoshiro256PlusPlus::seed_from_u64(game as u64));
                sink(&mut board_of(&config, layout), |view| densest(view, &mut left, &mut rng)).0
            };
            figure(layouts.par_iter().enumerate().map(play).collect::<Vec<_>>())
        });
        println!("k = {power}: {own} by a ship's own coverage, {fleet} by the fleet's");
    }
    Ok(())
}

fn expectation(config: &Config, power: f64, is_by_the_fleet: bool) -> Expectation {
    let fleet: Vec<Vec<Spot>> = config.ships().iter().map(|ship| spots(ship.length())).collect();
    let weighted = |own: &Vec<Spot>| {
        let mut coverage = [0.0; CELLS];
        let covering = if is_by_the_fleet { &fleet[..] } else { std::slice::from_ref(own) };
        covering.iter().flatten().flat_map(Spot::cells).for_each(|cell| coverage[cell] += 1.0);
        own.iter()
            .map(|spot| (*spot, spot.cells().map(|cell| coverage[cell]).sum::<f64>().powf(-power)))
            .collect()
    };
    fleet.iter().map(weighted).collect()
}

/// The densest cell, after dropping the placements that the latest answer rules out.
fn densest(view: &View, left: &mut Expectation, rng: &mut Xoshiro256PlusPlus) -> Cell {
    let mut density = [0.0; CELLS];
    for (ship, spots) in left.iter_mut().enumerate() {
        if let Some(shot) = view.shots().last() {
            spots.retain(|(spot, _)| spot.covers(shot.cell) == (shot.outcome.ship() == Some(ship)));
        }
        let total: f64 = spots.iter().map(|(_, weight)| weight).sum();
        spots.iter().for_each(|(spot, weight)| {
            spot.cells().for_each(|cell| density[cell] += weight / total)
        });
    }
    let rated =
        view.unfired().map(|cell| (density[index(cell)] + JITTER * rng.random::<f64>(), cell));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a ship is afloat").1
}
