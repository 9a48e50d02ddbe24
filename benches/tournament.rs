//! What a game costs in a tournament of thirty copies of the example bot, against one in a duel of two.
//!
//! `cargo bench --bench tournament -- GAMES...` sets the games for each pairing (10 if left out).

use std::process::{Command, Stdio};
use std::time::Instant;

const BOTS: usize = 30;
const DUEL_GAMES: usize = 1000;

fn main() {
    let mut lengths: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    lengths.extend(lengths.is_empty().then_some(10));
    for games in lengths {
        // A duel on either side, since the machine's speed drifts.
        let before = ms_per_game(2, DUEL_GAMES);
        let tournament = ms_per_game(BOTS, games);
        let duel = (before + ms_per_game(2, DUEL_GAMES)) / 2.0;
        println!(
            "{games} games a pairing: {tournament:.1} ms a game, against {duel:.1} ms in a duel, or {:.2} times",
            tournament / duel
        );
    }
}

fn ms_per_game(bots: usize, games: usize) -> f64 {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let mut arena = Command::new(env!("CARGO_BIN_EXE_battleship"));
    arena.args(["arena", "--seed=1", &format!("--games={games}")]).args(vec![
        format!(
            "--bot=cmd:{python} examples/bot.py"
        );
        bots
    ]);
    let began = Instant::now();
    let ran = arena
        .arg("--json")
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stderr(Stdio::inherit())
        .output()
        .expect("the program runs");
    let report: serde_json::Value =
        serde_json::from_slice(&ran.stdout).expect("it prints its results");
    let played = games * bots * (bots - 1) / 2;
    let finished =
        report["bots"].as_array().into_iter().flatten().filter_map(|bot| bot["finished"].as_u64());
    assert_eq!(finished.sum::<u64>(), played as u64, "every game is played out");
    began.elapsed().as_secs_f64() * 1e3 / played as f64
}
