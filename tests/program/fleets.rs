//! Fleets whose ships share names or initials, or have no names.

use serde_json::Value;

use crate::run::{Home, PROGRAM, assert_has};

const SAME_NAMES: &str = "6 6\nDestroyer 2\nDestroyer 2\nOiler 3";
/// A finished game in save format 2. It must open, unchanged, in every release.
const FORMAT_2: &str = include_str!("../samples/format-2.json");

#[test]
fn only_the_classic_dialogue_refuses_them() {
    for (config, refusal) in [
        (SAME_NAMES, "line 3: `Destroyer` has the same initial as `Destroyer` on line 2"),
        ("6 6\nXebec 2", "its initial is a mark of the board"),
        ("6 6\n3\n2", "line 2: the length `3` has no name"),
    ] {
        let home = Home::with_config(config);
        let classic = home.run(&["game.txt"], "");
        assert_eq!((classic.status, classic.stdout.as_str()), (1, ""));
        assert_has(&classic.stderr, refusal);
        assert_eq!(home.run(&["odds", "game.txt", "--json"], "").json()["exact"], true);
    }
    assert_has(&Home::new().run(&["hasbro"], "").stderr, "Try `battleship play hasbro`");
}

#[test]
fn a_save_is_in_format_2_only_if_it_must_be() {
    for (config, version, ship) in
        [(SAME_NAMES, 2, "Destroyer #2"), ("6 6\n3 2 2", 1, "Barracuda"), ("6 6 A 2 B 2", 1, "B")]
    {
        let home = Home::with_config(config);
        let play = ["play", "game.txt", "--text", "--name=Ada", "--save=game.json"];
        assert_eq!(home.run(&play, "random\n0,0\nquit\n").status, 0);
        let saved = std::fs::read(home.path().join("game.json")).unwrap();
        let saved: Value = serde_json::from_slice(&saved).unwrap();
        assert_eq!(saved["version"], version);
        assert_eq!(saved["config"]["ships"][1]["name"], ship);
        assert_eq!(home.run(&["resume", "game.json", "--text"], "quit\n").status, 0);
    }
}

#[test]
fn format_2_opens_and_its_fleet_is_illegal_in_format_1() {
    let home = Home::new();
    home.write("game.json", FORMAT_2);
    let review = home.run(&["review", "game.json", "--json"], "").json();
    let ships: Vec<_> = review["shots"].as_array().unwrap().iter().map(|s| &s["ship"]).collect();
    assert_eq!(ships, ["Tug #2", "Oiler", "Tug #1"]);
    home.write("game.json", FORMAT_2.replace("\"version\": 2", "\"version\": 1"));
    assert_has(&home.run(&["review", "game.json", "--json"], "").stderr, "illegal");
}

#[test]
fn a_bot_sinks_namesakes_over_the_protocol() {
    let bot = format!("cmd:'{PROGRAM}' bot medium");
    let arena = ["arena", "game.txt", "--bot", &bot, "--games=4", "--move-time=20000", "--json"];
    let report = Home::with_config(SAME_NAMES).run(&arena, "").json();
    assert_eq!(report["bots"][0]["finished"], 4);
}
