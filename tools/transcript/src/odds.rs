//! The odds of positions that are counted, sampled and roughly estimated, to the last bit.

use battleship::bots::{Bot, Strategy};
use battleship::odds::Odds;
use battleship::{Board, Config, View, layouts};

use crate::{configs, spelling};

const SEED: u64 = 1;
const RANDOM_SHOTS: usize = 25;

pub fn lines() -> Vec<String> {
    let configs =
        [configs::classic_variants(), configs::crowded(), configs::large(), configs::largest()];
    let views = configs.iter().flatten().flat_map(|config| [View::new(config), under_way(config)]);
    views.map(|view| line(&view)).collect()
}

/// After some random shots and one at the last ship, which chance alone would miss on a wide sea.
fn under_way(config: &Config) -> View {
    let mut board = Board::new(config);
    let layout = layouts::complete(&board, SEED).expect("the fleet has a layout");
    board.place_all(&layout).expect("a drawn layout is legal");
    board.receive(&[layout[layout.len() - 1].start], 1).expect("the first shot is new");
    let cells = Bot::new(Strategy::Random, SEED).aim(board.incoming(), RANDOM_SHOTS);
    board.receive(&cells, RANDOM_SHOTS).expect("a bot's shots are legal");
    board.incoming().clone()
}

fn line(view: &View) -> String {
    let spell = |odds: Odds| {
        let chances = spelling::fingerprint(odds.chances().rows().flatten());
        format!(
            "{:?} layouts, {:?}, {chances} within {:?}",
            odds.layouts(),
            odds.likeliest(),
            odds.margin()
        )
    };
    let (config, shots) = (spelling::config(view.config()), view.shots().len());
    let (full, quick) = (Odds::new(view).map(spell), spell(Odds::quick(view)));
    format!("odds of {config} after {shots} shots: {full:?}; quick: {quick}")
}
