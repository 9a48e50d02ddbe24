//! Islands and the newer rules, in each command that takes a config.

use serde_json::json;

use crate::run::{Home, assert_has, is_installed, sweep};

const GAME: &str = "3 4\nTug 2\nYawl 3\nrules: quiet-sinkings, three-shots\nislands: A1 B2";

#[test]
fn a_text_game_is_played_saved_and_reviewed() {
    let home = Home::with_config(GAME);
    let play = ["play", "game.txt", "--text", "--vs=gentle", "--name=Ada", "--seed=1"];
    let shown = home.run(&play, format!("h\n0,0\nrandom\n{}", sweep(3, 4))).stdout;
    for part in ["it would lie on an island", "1, 1 is an island", "0 ^ * * *", "won the game"] {
        assert_has(&shown, part);
    }
    assert!(!shown.contains("destroyed") && !shown.contains("sank Computer's"), "{shown}");
    assert_eq!(home.run(&["review"], "").status, 0);
    assert_eq!(home.run(&["stats", "--json"], "").json()["boards"][0]["rows"], 3);
}

#[test]
fn an_island_has_no_chance_and_takes_no_answer() {
    let home = Home::with_config("1 5 Tug 2\nislands: A3");
    let odds = home.run(&["odds", "game.txt", "--json"], "").json();
    assert_eq!(
        (&odds["layouts"], &odds["chance"]),
        (&json!("2"), &json!([[0.5, 0.5, 0.0, 0.5, 0.5]]))
    );
    assert_has(&home.run(&["advise", "game.txt", "--text"], "A3 miss\n").stdout, "is an island");
}

#[test]
fn a_bot_must_say_that_it_knows_what_it_would_misplay() {
    if !is_installed("python3") {
        return;
    }
    let (home, example) = (Home::with_config(GAME), include_str!("../../examples/bot.py"));
    home.write("new.py", example);
    home.write("old.py", example.replace("\"knows\"", "\"unheard of\""));
    let duel = |bot, more| home.run(&["arena", more, "--bot=hard", bot, "--games=4", "--json"], "");
    assert_eq!(duel("--bot=cmd:python3 new.py", "game.txt").json()["bots"][1]["forfeits"], 0);
    assert_eq!(duel("--bot=cmd:python3 old.py", "--rule=salvo").json()["bots"][1]["forfeits"], 0);
    let refused = home.run(&["play", "game.txt", "--text", "--vs=cmd:python3 old.py"], "");
    assert_has(
        &refused.stderr,
        "it may misplay a game with quiet-sinkings, three-shots and islands",
    );
    assert_eq!(refused.status, 1);
    let host = ["host", "game.txt", "--server=http://127.0.0.1:1", "--bot=cmd:python3 old.py"];
    assert_has(&home.run(&host, "").stderr, "it may misplay");
}

#[test]
fn a_kept_position_of_format_2_opens() {
    let kept = include_str!("../samples/adviser-2.json");
    let position: battleship::analysis::adviser::Position = serde_json::from_str(kept).unwrap();
    assert_eq!((position.view().shots().len(), position.view().config().islands().len()), (2, 2));
}
