//! Saving and resuming.

use std::io::{Read, Write};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::run::{FORMAT_1, Home, assert_has, sweep};

pub const PLAY: [&str; 8] =
    ["play", "quick", "--text", "--name", "Ada", "--seed", "5", "--vs=hard"];

pub fn saved(home: &Home, name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(home.path().join(name)).unwrap()).unwrap()
}

pub fn start(home: &Home, arguments: &[&str], input: &str) -> Child {
    let mut command = home.command(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut game = command.spawn().unwrap();
    game.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    game
}

pub fn read_until(game: &mut Child, is_enough: impl Fn(&str) -> bool) -> String {
    let (mut shown, mut chunk) = (String::new(), [0; 4096]);
    while !is_enough(&shown)
        && let length @ 1.. = game.stdout.as_mut().unwrap().read(&mut chunk).unwrap()
    {
        shown += &String::from_utf8_lossy(&chunk[..length]);
    }
    shown
}

/// Gives the game its last input, and returns its warnings.
#[cfg(unix)]
pub fn play_on(mut game: Child, input: &str) -> String {
    game.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    String::from_utf8(game.wait_with_output().unwrap().stderr).unwrap()
}

#[test]
fn a_resumed_computer_plays_on_as_it_would_have() {
    let (home, shots) = (Home::new(), sweep(6, 6));
    home.run(&[&PLAY[..], &["--save=whole.json"]].concat(), format!("random\n{shots}"));
    let (early, late) = shots.split_at(20);
    home.run(&[&PLAY[..], &["--save=parts.json"]].concat(), "h\n0,0\nquit\n");
    assert_eq!(
        saved(&home, "parts.json")["seats"][0]["layout"],
        json!([{"start": [0, 0], "vertical": false}])
    );
    home.run(&[&PLAY[..], &["--save=halves.json"]].concat(), format!("random\n{early}quit\n"));
    assert_has(&home.run(&["resume", "halves.json", "--text"], late).stdout, "won the game!");
    assert_eq!(saved(&home, "halves.json")["moves"], saved(&home, "whole.json")["moves"]);
    assert_has(&home.run(&["resume", "halves.json", "--text"], "").stderr, "is finished");
}

#[test]
fn the_latest_unfinished_game_is_resumed_and_the_classic_game_writes_nothing() {
    let home = Home::new();
    home.run(&["quick"], "Ada\nh\n0,0\n");
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
    assert_has(&home.run(&["resume", "--text"], "").stderr, "there is no unfinished game");
    home.run(&PLAY, "random\n3,4\nquit\n");
    home.run(&PLAY, "random\nresign\n");
    assert_has(&home.run(&["resume", "--text"], "quit\n").stdout, "Ada fired at 3, 4");
}

#[test]
fn a_save_notes_help_and_placing_by_hand() {
    let home = Home::new();
    home.run(
        &[&PLAY[..], &["--save=game.json"]].concat(),
        "h\n0,0\nrandom\nhint\n0,0\n0,1\nresign\n",
    );
    let save = saved(&home, "game.json");
    assert_eq!([0, 1].map(|seat| save["seats"][seat]["placed_by_hand"].clone()), [true, false]);
    assert_eq!(
        [0, 2, 4].map(|index| save["moves"][index].clone()),
        [
            json!({"fire": [[0, 0]], "helped": true}),
            json!({"fire": [[0, 1]]}),
            json!({"resign": 1})
        ]
    );
}

#[test]
fn help_is_remembered_across_a_resume() {
    let home = Home::new();
    home.run(&[&PLAY[..], &["--save=game.json"]].concat(), "random\nhint\nquit\n");
    home.run(&["resume", "game.json", "--text"], "0,0\nquit\n");
    assert_eq!(saved(&home, "game.json")["moves"][0]["helped"], true);
}

#[test]
fn a_failed_save_is_tried_again_on_leaving() {
    let home = Home::new();
    let mut game =
        start(&home, &[&PLAY[..], &["--save=later/game.json"]].concat(), "random\n0,0\n");
    read_until(&mut game, |shown| shown.contains("Ada fired at"));
    std::fs::create_dir(home.path().join("later")).unwrap();
    game.stdin.as_mut().unwrap().write_all(b"quit\n").unwrap();
    game.wait().unwrap();
    assert_eq!(saved(&home, "later/game.json")["moves"].as_array().unwrap().len(), 2);
}

#[test]
fn a_bad_file_is_called_what_it_is_and_left_untouched() {
    let home = Home::new();
    for (content, kind) in [
        (FORMAT_1[..300].to_owned(), "damaged"),
        (String::new(), "damaged"),
        (
            FORMAT_1.replace("[[1, 2]]", "[[0, 3]]"),
            "illegal: move 4: 0, 3 has already been fired at",
        ),
        (
            FORMAT_1.replace("[2, 2], \"vertical", "[2, 1], \"vertical"),
            "illegal: player 1: the ship would touch",
        ),
        (r#"{"version": 99, "moves": "otherwise"}"#.to_owned(), "newer format 99"),
        (" ".repeat((64 << 20) + 1), "larger than the limit"),
    ] {
        home.write("game.json", &content);
        for command in ["resume", "review"] {
            let result = home.run(&[command, "game.json", "--text"], "");
            assert_eq!(result.status, 1);
            assert_has(&result.stderr, kind);
        }
        assert!(std::fs::read_to_string(home.path().join("game.json")).unwrap() == content);
    }
}

#[test]
fn a_file_is_never_overwritten_or_shared() {
    let (home, arguments) = (Home::new(), [&PLAY[..], &["--save=game.json"]].concat());
    let mut game = start(&home, &arguments, "");
    read_until(&mut game, |shown| shown.contains("orientation of"));
    assert_has(&home.run(&arguments, "").stderr, "already open");
    game.stdin.as_mut().unwrap().write_all(b"random\n0,0\n").unwrap();
    read_until(&mut game, |shown| shown.contains("Ada fired at"));
    assert_has(&home.run(&["resume", "game.json", "--text"], "").stderr, "already open");
    game.kill().unwrap();
    game.wait().unwrap();
    assert_has(&home.run(&arguments, "").stderr, "already exists");
    assert_eq!(home.run(&["resume", "game.json", "--text"], "quit\n").status, 0);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_the_game_goes_on() {
    let result = Home::new().run(
        &[&PLAY[..], &["--save=missing/game.json"]].concat(),
        format!("random\n{}", sweep(6, 6)),
    );
    assert_has(&result.stdout, "won the game!");
    assert_eq!(result.stderr.matches("warning: the game is not being saved").count(), 1);
}

#[test]
fn every_shot_that_was_shown_survives_a_kill() {
    let (home, input) = (Home::new(), format!("random\n{}", sweep(6, 6)));
    let results = |shown: &str| {
        [": Miss", "You hit", "Computer fires"].map(|told| shown.matches(told).count()).iter().sum()
    };
    for round in 0..300u64 {
        let file = format!("{round}.json");
        let mut game = start(
            &home,
            &[
                "play",
                "quick",
                "--text",
                "--name=Ada",
                "--vs=easy",
                "--seed",
                &round.to_string(),
                "--save",
                &file,
            ],
            &input,
        );
        let mut shown = read_until(&mut game, |shown| results(shown) > round as usize % 9);
        std::thread::sleep(std::time::Duration::from_micros(round * 7919 % 2000));
        game.kill().unwrap();
        shown += &read_until(&mut game, |_| false);
        game.wait().unwrap();
        assert!(saved(&home, &file)["moves"].as_array().unwrap().len() >= results(&shown));
        let resumed = home.run(&["resume", &file, "--text"], "quit\n");
        assert!(
            resumed.status == 0 || resumed.stderr.contains("is finished"),
            "{}",
            resumed.stderr
        );
    }
}

#[cfg(unix)]
#[test]
fn a_save_is_private_and_a_link_to_it_stays_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = Home::new();
    home.run(&[&PLAY[..], &["--save=game.json"]].concat(), "random\nquit\n");
    symlink("game.json", home.path().join("link")).unwrap();
    home.run(&["resume", "link", "--text"], "0,0\nquit\n");
    assert!(home.path().join("link").is_symlink());
    assert_eq!(saved(&home, "game.json")["moves"].as_array().unwrap().len(), 2);
    assert_eq!(
        home.path().join("game.json").metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
    assert_eq!(home.path().read_dir().unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_deleted_games_folder_is_made_again_and_locked() {
    let home = Home::new();
    let folder = home.path().join("battleship/games");
    let runs = [(&PLAY[..], "random\n0,0\n", 0), (&["resume", "--text"], "1,0\n", 1)];
    for (arguments, input, row) in runs {
        let mut game = start(&home, arguments, input);
        read_until(&mut game, |shown| shown.contains(&format!("Ada fired at {row}, 0")));
        std::fs::remove_dir_all(home.path().join("battleship")).unwrap();
        writeln!(game.stdin.as_mut().unwrap(), "{row},1").unwrap();
        read_until(&mut game, |shown| shown.contains(&format!("Ada fired at {row}, 1")));
        assert_has(&home.run(&["resume", "--text"], "").stderr, "already open");
        assert_eq!(play_on(game, "quit\n"), "");
        assert_eq!(folder.read_dir().unwrap().count(), 1);
    }
    assert_has(&home.run(&["resume", "--text"], "quit\n").stdout, "Ada fired at 1, 1");
}

#[cfg(unix)]
#[test]
fn resume_and_the_menu_pass_over_a_game_that_is_open_elsewhere() {
    let home = Home::new();
    home.run(&["play", "quick", "--text", "--name=Bo"], "random\n3,4\nquit\n");
    let mut latest = start(&home, &PLAY, "random\n0,0\n");
    read_until(&mut latest, |shown| shown.contains("Ada fired at"));
    let resumed = home.run(&["resume", "--text"], "quit\n");
    assert_has(&resumed.stdout, "Bo fired at 3, 4");
    assert_has(&resumed.stderr, "already open");

    let mut menu = crate::terminal::Terminal::open(&home, &[]);
    menu.wait_for("Bo against");
    menu.press("\r");
    menu.wait_for("Bo fired at D5");
    let none_left = home.run(&["resume", "--text"], "");
    assert_eq!(none_left.status, 1);
    assert_has(&none_left.stderr, "there is no other unfinished game");
    assert_eq!(play_on(latest, "quit\n"), "");
}
