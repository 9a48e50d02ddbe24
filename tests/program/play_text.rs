//! `battleship play --text`.

use crate::run::{Home, RunResult, assert_has, sweep};

fn play(config: &str, flags: &[&str], input: &str) -> RunResult {
    Home::with_config(config)
        .run(&[&["play", "game.txt", "--text", "--seed", "1"], flags].concat(), input)
}

#[test]
fn a_whole_game_against_the_computer() {
    let game = play("2 3 Tug 2 Raft 1", &[], &format!("Ada\nh\n0,0\nRandom\n{}", sweep(2, 3)));
    assert_eq!((game.status, game.stderr.as_str()), (0, ""));
    insta::assert_snapshot!(game.stdout);
}

#[test]
fn the_computers_fleet_is_shown_only_when_the_game_is_over() {
    let left = play("4 4 Tug 2", &["--name", "Ada"], "random\n0,0\nquit\n");
    assert_eq!(left.status, 0);
    assert!(!left.stdout.contains("Computer's Board"));
    let resigned = play("4 4 Tug 2", &["--name", "Ada"], "random\nresign\n");
    assert_has(&resigned.stdout, "Computer's Board");
    assert!(resigned.stdout.ends_with("Ada resigned.\nComputer won the game!\n"));
}

#[test]
fn a_hint_gives_the_best_shot_and_keeps_the_turn() {
    let game = play("1 3 Tug 2", &["--name", "Ada"], "random\nhint\nquit\n");
    assert_has(&game.stdout, ". Its chance of a hit is ");
    assert!(!game.stdout.contains("fires at"));
}

#[test]
fn random_starts_over_when_the_rest_cannot_fit() {
    let game = play("1 5 Raft 1 Tug 2 Barge 2", &["--name", "Ada"], "h\n0,1\nrandom\nquit\n");
    assert_has(&game.stdout, "your whole fleet was placed anew");
    assert_has(&game.stdout, "Ada's Scanning Board");
}

#[test]
fn the_classic_game_knows_no_commands() {
    let game = Home::new().run(&["quick"], "Ada\nrandom\nquit\n");
    assert_has(&game.stdout, "random does not represent an Orientation");
    assert_has(&game.stdout, "quit does not represent an Orientation");
}

#[test]
fn a_volley_is_named_whole_and_a_shot_can_be_undone() {
    let flags = ["--name", "Ada", "--rule", "salvo", "--rule", "quiet-hits"];
    let game = play("2 2 Tug 2 Barge 2", &flags, "random\n1,0\nundo\n0,0\n0,0\n1,1\nquit\n");
    assert_has(&game.stdout, "You are already aiming at 0, 0.");
    assert_has(&game.stdout, "0, 0: You hit Computer's ship!\n1, 1: You hit Computer's ship!\n");
}

#[test]
fn rules_that_cannot_be_kept_are_explained() {
    let touching = play(
        "3 3 Tug 2 Raft 1",
        &["--name", "Ada", "--rule", "no-touch"],
        "h\n0,0\nh\n1,2\nquit\n",
    );
    assert_has(&touching.stdout, "because it would touch ['T'], and ships may not touch.");
    assert_has(&play("2 2 A 1 B 1", &["--rule", "no-touch"], "").stderr, "without any touching");
    assert_eq!(play("2 2 A 1", &["--rule", "salvo", "--rule", "hit-again"], "").status, 2);
}

#[test]
fn the_baselines_can_be_played_and_their_games_are_in_format_5() {
    let home = Home::new();
    for bot in ["random", "density"] {
        let play = ["play", "quick", "--text", "--name=Ada", "--vs", bot, "--save", bot];
        assert_has(&home.run(&play, "random\nB,2\nquit\n").stdout, "Computer");
        assert_has(&std::fs::read_to_string(home.path().join(bot)).unwrap(), r#""version":5"#);
    }
    home.write("kept.json", include_str!("../samples/format-5.json"));
    assert_has(&home.run(&["resume", "kept.json", "--text"], "3 b\n").stdout, "Ada won");
}

#[test]
fn a_board_that_usually_has_rules_gets_a_note_with_their_flags() {
    let play = |flags: &[&str]| {
        let play = [&["play", "sea-battle-8", "--text", "--name=Ada"], flags].concat();
        Home::new().run(&play, "quit\n").stderr
    };
    assert_has(&play(&[]), "add --rule no-touch --rule hit-again --rule quiet-hits");
    assert_has(&play(&["--rule=salvo"]), "add --rule no-touch --rule quiet-hits");
    assert!(!play(&["--rule=no-touch"]).contains("--rule"));
}
