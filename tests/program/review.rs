//! `battleship review` and `battleship stats`.

use serde_json::json;

use crate::run::{FORMAT_1, Home, assert_has, sweep};

#[test]
fn format_1_opens_whole_and_unknown_keys_are_ignored() {
    let home = Home::new();
    home.write("game.json", FORMAT_1.replace("\"kind\"", "\"mood\": [1], \"kind\""));
    insta::assert_snapshot!(home.run(&["review", "game.json", "--text"], "").stdout);
    let review = home.run(&["review", "game.json", "--json"], "").json();
    assert_eq!((&review["winner"], review["shots"].as_array().unwrap().len()), (&json!(2), 7));
    assert_eq!(review["shots"][1]["helped"], true);
    // Ada fired at the corner of a hit, where no ship may lie.
    assert_eq!(
        (&review["shots"][3]["chance"], &review["shots"][3]["wasted"]),
        (&json!(0.0), &json!(true))
    );
}

#[test]
fn hard_makes_no_blunders_and_a_plain_sweep_does() {
    for rule in ["--rule=quiet-hits", "--rule=salvo"] {
        let home = Home::new();
        home.run(
            &["play", "--text", "--name=Ada", "--vs=hard", "--seed=2", rule],
            format!("random\n{}", sweep(10, 10)),
        );
        let review = home.run(&["review", "--json"], "").json();
        let slips = |player: u64| {
            let own =
                review["shots"].as_array().unwrap().iter().filter(|shot| shot["player"] == player);
            own.filter(|shot| shot["wasted"] == true || shot["costly"] == true).count()
        };
        assert!(slips(1) >= 3);
        assert_eq!(slips(2), 0);
    }
}

#[test]
fn an_unfinished_game_is_not_reviewed() {
    let home = Home::new();
    home.write("game.json", FORMAT_1.replace(", {\"resign\": 1}", ""));
    let ran = home.run(&["review", "game.json", "--json"], "");
    assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
    assert_has(&ran.stderr, "is unfinished");
}

#[test]
fn stats_keep_boards_and_rules_apart_and_skip_a_bad_file() {
    let home = Home::with_config("1 2 Tug 2");
    for (flag, shots) in [
        ("--vs=easy", "0,0\n0,1\n"),
        ("--vs=easy", "0,1\n0,0\n"),
        ("--vs=easy", "resign\n"),
        ("--vs=hard", "quit\n"),
        ("--rule=salvo", "resign\n"),
    ] {
        home.run(&["play", "game.txt", "--text", "--name=Ada", flag], format!("random\n{shots}"));
    }
    home.write("battleship/games/torn.json", "{");
    let ran = home.run(&["stats", "--json"], "");
    assert_has(&ran.stderr, "torn.json: the save is damaged");
    let stats = ran.json();
    assert_eq!((&stats["games"], &stats["unfinished"]), (&json!(4), &json!(1)));
    let against_easy =
        json!([{"opponent": "easy", "wins": 2, "losses": 1, "mean_shots": 2.0, "best_shots": 2}]);
    assert_eq!(stats["boards"][0]["opponents"], against_easy);
    assert_eq!(stats["boards"][1]["rules"], json!(["salvo"]));
    insta::assert_snapshot!(home.run(&["stats"], "").stdout);
}
