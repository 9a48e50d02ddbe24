//! Seeded layouts: each family's, and each bot's own.

use battleship::Config;
use battleship::bots::{Bot, Strategy};
use battleship::layouts::{EvenDraw, Family};

use crate::{configs, spelling};

/// Above 2³², so that a seed cut down to a `usize` would show.
const SEED: u64 = 0x1234_5678_9abc_def0;

pub fn lines() -> Vec<String> {
    let configs =
        [configs::classic_variants(), configs::crowded(), configs::large(), configs::largest()];
    configs.iter().flatten().flat_map(lines_for).collect()
}

fn lines_for(config: &Config) -> impl Iterator<Item = String> {
    let drawn = [Family::Uniform, Family::Edges, Family::Apart].map(|family| {
        (format!("{family:?}"), EvenDraw::new(config, family).map(|draw| draw.layout(SEED)))
    });
    let hidden = Strategy::ALL
        .iter()
        .map(|&strategy| (strategy.name().to_owned(), Bot::new(strategy, SEED).layout(config)));
    drawn.into_iter().chain(hidden).map(|(maker, layout)| {
        format!("{maker} layout of {}: {}", spelling::config(config), spelling::layout(layout))
    })
}
