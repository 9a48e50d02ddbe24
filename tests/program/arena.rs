//! `battleship arena` and `battleship bot`.

use serde_json::{Value, json};

use crate::run::{Home, PROGRAM, RunResult, assert_has, is_installed};

fn arena(flags: &[&str]) -> RunResult {
    Home::new().run(&[&["arena", "quick", "--seed", "1", "--json"], flags].concat(), "")
}

pub fn command(words: &[&str]) -> String {
    if cfg!(windows) {
        return format!("cmd:\"{}\"", words.join("\" \""));
    }
    format!("cmd:{}", shlex::try_join(words.iter().copied()).unwrap())
}

pub fn figures(mut report: Value) -> Value {
    for bot in report["bots"].as_array_mut().unwrap() {
        (bot["name"], bot["slowest_move_ms"]) = (Value::Null, Value::Null);
    }
    report
}

/// `None` where there is no Python.
pub fn example_bot() -> Option<String> {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");
    is_installed(python).then(|| command(&[python, script]))
}

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_threads() {
    let on = |threads: &str| {
        let arguments =
            ["arena", "--bot", "easy", "--bot", "medium", "--games", "50", "--seed", "3", "--json"];
        let output =
            Home::new().command(&arguments).env("RAYON_NUM_THREADS", threads).output().unwrap();
        figures(serde_json::from_slice(&output.stdout).unwrap())
    };
    let report = on("1");
    assert_eq!(report, on("5"));
    assert_eq!(
        report["bots"][0]["wins"].as_u64().unwrap() + report["bots"][1]["wins"].as_u64().unwrap(),
        50
    );
}

#[test]
fn each_bot_starts_half_of_the_games() {
    let arguments =
        ["arena", "game.txt", "--bot", "easy", "--bot", "hard", "--games", "10", "--json"];
    assert_eq!(Home::with_config("1 1 Raft 1").run(&arguments, "").json()["bots"][0]["wins"], 5);
}

#[test]
fn a_built_in_bot_plays_the_same_through_the_protocol() {
    for rules in
        [&[][..], &["--rule=salvo", "--rule=no-touch"], &["--rule=hit-again", "--rule=quiet-hits"]]
    {
        let flags =
            [rules, &["--bot", "easy", "--games", "20", "--move-time", "60000", "--bot"]].concat();
        let duel = |bot: &str| figures(arena(&[&flags[..], &[bot]].concat()).json());
        assert_eq!(duel(&command(&[PROGRAM, "bot", "medium"])), duel("medium"));
    }
}

#[test]
fn a_bot_ignores_lines_that_it_does_not_know_and_refuses_impossible_ones() {
    let lines = "battleship 1\nweather fine\ngame 5 1 2\nship 2 Patrol Boat\nplace\nresult 0,0 hit Patrol Boat\nfire 1\n";
    let result = Home::new().run(&["bot", "hard"], lines);
    assert_eq!(
        (result.status, result.stdout.as_str()),
        (0, "ready hard\nlayout h 0,0\nshot 0,1\n")
    );
    assert_has(
        &Home::new().run(&["bot", "hard"], "fire 1\n").stderr,
        "a `game` line must come first",
    );
}

#[test]
fn people_get_errors_and_a_histogram() {
    let result = Home::new().run(&["arena", "quick", "--bot", "density", "--games", "50"], "");
    assert_has(&result.stdout, " ± ");
    assert_has(&result.stdout, "| ####");
}

#[test]
fn one_game_has_no_standard_error() {
    let duel = ["arena", "game.txt", "--bot", "easy", "--bot", "easy", "--games", "1"];
    let home = Home::with_config("1 1 Raft 1");
    let text = home.run(&duel, "").stdout;
    assert_has(&text, "mean 1.00, median 1");
    assert!(!text.contains('±'));
    let winner = &home.run(&[&duel[..], &["--json"]].concat(), "").json()["bots"][0];
    assert_eq!(winner["mean_shots"], 1.0);
    assert_eq!(
        [winner.get("standard_error"), winner.get("win_rate_error")],
        [Some(&Value::Null); 2]
    );
}

#[test]
fn options_that_make_no_sense_are_refused() {
    assert_eq!(arena(&["--bot", "easy", "--bot", "easy", "--layouts", "edges"]).status, 2);
    assert_eq!(arena(&["--bot=easy"; 501]).status, 2);
    assert_eq!(arena(&["--bot=easy", "--save=games"]).status, 2);
    assert_eq!(arena(&["--bot=easy", "--bot=easy", "--html=page.html"]).status, 2);
    assert_eq!(arena(&["--bot", "cmd:'open"]).status, 2);
    assert_has(&arena(&["--bot", "cmd:./no-such-bot"]).stderr, "cannot run `./no-such-bot`");
    let arguments = ["arena", "game.txt", "--bot", "easy", "--layouts", "apart"];
    assert_has(
        &Home::with_config("2 2 A 1 B 1").run(&arguments, "").stderr,
        "cannot be drawn evenly",
    );
}

#[test]
fn the_example_bot_beats_random_fire_without_a_forfeit() {
    let Some(bot) = example_bot() else { return };
    let report =
        arena(&["--bot", &bot, "--bot", "random", "--games", "40", "--move-time", "60000"]).json();
    assert_eq!(report["bots"][0]["forfeits"], json!(0));
    assert!(report["bots"][0]["wins"].as_u64() > Some(28));
}

#[cfg(unix)]
mod broken_bots {
    use std::io::{BufRead, BufReader, Read};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    #[test]
    fn each_forfeits_with_its_cause() {
        for (script, cause) in [
            ("echo ready x; sleep 600", "asked `fire 1`, it gave no answer in 300 ms"),
            ("echo ready x; yes '# thinking'", "no answer in 300 ms"),
            ("echo ready x; exit 3", "it ended without an answer"),
            ("cat /dev/zero", "a line of over 64 KiB"),
            ("yes", "it answered `y`: expected `ready NAME`"),
            ("echo ready x; printf 'boo\\033\\n'; cat", r"it answered `boo\u{1b}`: expected"),
            ("echo ready x; yes shot 0,0", "0, 0 has already been fired at"),
            ("echo ready x; yes shot 0,6", "off the board"),
            ("echo ready x; yes shot 0,0 0,1", "takes 1 shot(s), not 2"),
        ] {
            let result = arena(&[
                "--bot",
                &command(&["sh", "-c", script]),
                "--games",
                "2",
                "--move-time",
                "300",
            ]);
            let bot = &result.json()["bots"][0];
            assert_eq!((&bot["forfeits"], &bot["mean_shots"]), (&json!(2), &json!(null)));
            assert_has(&result.stderr, cause);
        }
    }

    #[test]
    fn a_forfeit_loses_a_duel_and_ten_in_a_row_stop_the_arena() {
        let bot = command(&["sh", "-c", "echo ready x; yes layout h 0,0"]);
        let result = arena(&["--bot", &bot, "--bot", "easy", "--games", "9"]);
        assert_eq!(result.json()["bots"][1]["wins"], 9);
        assert_has(&result.stderr, "illegal layout: a ship is left out");
        let result = arena(&["--bot", &bot, "--bot", "easy"]);
        assert_eq!(result.status, 1);
        assert_has(&result.stderr, "games in a row");
    }

    #[test]
    fn an_interrupt_leaves_no_process_behind() {
        let bot = command(&["sh", "-c", "trap '' INT TERM; sleep 600 & echo started >&2; wait"]);
        let home = Home::new();
        let mut arena =
            home.command(&["arena", "--bot", &bot]).stderr(Stdio::piped()).spawn().unwrap();
        let mut stderr = BufReader::new(arena.stderr.take().unwrap());
        stderr.read_line(&mut String::new()).unwrap();
        kill_process(Pid::from_child(&arena), Signal::INT).unwrap();
        // Every bot and its child holds this pipe, so it closes only when all have ended.
        let (closed, has_closed) = std::sync::mpsc::channel();
        std::thread::spawn(move || closed.send(stderr.read_to_end(&mut Vec::new()).is_ok()));
        assert_eq!(has_closed.recv_timeout(std::time::Duration::from_secs(60)), Ok(true));
        assert!(!arena.wait().unwrap().success());
    }
}
