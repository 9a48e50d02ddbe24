//! Each bot against itself, on two seeds: whole games, and the openings of those too long to play.

use battleship::bots::{Bot, Strategy};
use battleship::{BySide, Config, Game, Phase, Side};

use crate::{configs, spelling};

/// Above 2³², so that a seed cut down to a `usize` would show.
const SEEDS: BySide<u64> = BySide([0x1234_5678_9abc_def0, u64::MAX]);
const TO_THE_END: usize = usize::MAX;
const TURNS_ON_LARGE_BOARDS: usize = 40;
const TURNS_ON_THE_LARGEST: usize = 2;

pub fn lines() -> Vec<String> {
    let mut lines = Vec::new();
    for (configs, most_turns) in [
        (configs::classic_variants(), TO_THE_END),
        (configs::crowded(), TO_THE_END),
        (configs::large(), TURNS_ON_LARGE_BOARDS),
        (configs::largest(), TURNS_ON_THE_LARGEST),
    ] {
        for config in &configs {
            lines.extend(Strategy::ALL.iter().map(|&strategy| line(config, strategy, most_turns)));
        }
    }
    lines
}

fn line(config: &Config, strategy: Strategy, most_turns: usize) -> String {
    let game = play(config, BySide::from_fn(|side| Bot::new(strategy, SEEDS[side])), most_turns);
    let [one, two] = Side::BOTH.map(|side| spelling::shots(game.player(side).view().shots()));
    let (name, config) = (strategy.name(), spelling::config(config));
    format!("{name} game on {config}: {:?} after {one}against {two}", game.phase())
}

fn play(config: &Config, bots: BySide<Bot>, most_turns: usize) -> Game {
    let mut game = Game::new(config, Side::One);
    for side in Side::BOTH {
        game.name(side, &format!("{side:?}")).expect("the names differ");
        let layout = bots[side].layout(config).expect("the fleet has a layout");
        game.place_all(side, &layout).expect("a bot's layout is legal");
    }
    while game.moves().len() < most_turns
        && let Phase::Firing(side) = game.phase()
    {
        let player = game.player(side);
        let cells = bots[side].aim(player.view(), player.shots_due());
        game.fire(&cells).expect("a bot's shots are legal");
    }
    game
}
