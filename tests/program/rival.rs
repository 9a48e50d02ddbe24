//! The computer that learns its opponent.

use serde_json::{Value, json};

use crate::run::{Home, RunResult, assert_has, sweep};

const FORMAT_4: &str = include_str!("../samples/format-4.json");
const FAVOURITE: &str = "h\n2,3\nv\n4,1\nh\n8,5\nv\n3,8\nh\n5,3\n";
const CAUGHT: &str = "You have used this very layout before, and the rival was expecting it.";

fn play(home: &Home, name: &str, more: &[&str], input: &str) -> RunResult {
    let words = ["play", "classic", "--brief", "--vs=rival", "--name", name];
    home.run(&[&words, more].concat(), input)
}

fn resigning(home: &Home, name: &str, placing: &str) -> String {
    play(home, name, &[], &format!("{placing}resign\n")).stdout
}

fn save(home: &Home, file: &str) -> Value {
    serde_json::from_slice(&std::fs::read(home.path().join(file)).unwrap()).unwrap()
}

#[test]
fn it_catches_one_player_using_the_same_layout_until_it_is_made_to_forget() {
    let home = Home::new();
    assert_has(&resigning(&home, "Ada", FAVOURITE), "no clear habit");
    assert_has(&resigning(&home, "ada", FAVOURITE), CAUGHT);
    assert_has(&resigning(&home, "Bo", FAVOURITE), "no clear habit");
    assert_has(&play(&home, "Ada", &[], &(FAVOURITE.to_owned() + &sweep(10, 10))).stdout, CAUGHT);
    assert_eq!(home.run(&["review", "--json"], "").json()["players"][1]["shots"], 17);

    assert_has(&home.run(&["forget", "Cy\x1b[2J"], "").stdout, "knows nothing of Cy");
    assert_has(&home.run(&["forget", "ADA"], "").stdout, "has forgotten ADA");
    assert_has(&resigning(&home, "Ada", FAVOURITE), "no clear habit");
    assert_has(&resigning(&home, "Bo", FAVOURITE), CAUGHT);
    assert_has(&home.run(&["forget"], "").stdout, "has forgotten everybody");
    assert_has(&resigning(&home, "Bo", FAVOURITE), "no clear habit");
}

#[test]
fn a_damaged_note_of_what_was_forgotten_brings_nothing_back() {
    let home = Home::new();
    resigning(&home, "Ada", FAVOURITE);
    home.run(&["forget", "Ada"], "");
    home.write("battleship/rival.json", "{torn");
    assert_has(&resigning(&home, "Ada", FAVOURITE), "no clear habit");
}

#[test]
fn the_same_places_for_another_fleet_are_not_the_same_layout() {
    let home = Home::with_config("10 10 Tug 2 Yawl 3 Ketch 3");
    resigning(&home, "Ada", FAVOURITE);
    let words = ["play", "game.txt", "--brief", "--vs=rival", "--name=Ada"];
    assert_has(
        &home.run(&words, "h\n2,3\nv\n4,1\nh\n8,5\nresign\n").stdout,
        "You put 3 ships just as in an earlier game",
    );
}

#[test]
fn a_shuffled_fleet_teaches_it_nothing() {
    let home = Home::new();
    let shuffled = || play(&home, "Ada", &["--seed=1"], "random\nresign\n").stdout;
    shuffled();
    assert_has(&shuffled(), "It learns nothing from a shuffled fleet.");
    assert_has(&home.run(&["forget"], "").stdout, "knows nothing of anybody");
}

#[test]
fn a_resumed_game_plays_on_with_what_it_knew_at_the_start() {
    let home = Home::new();
    resigning(&home, "Ada", FAVOURITE);
    play(&home, "Ada", &["--seed=5", "--save=cut.json"], &format!("{FAVOURITE}0,0\nquit\n"));
    play(
        &home,
        "Ada",
        &["--seed=5", "--save=whole.json"],
        &(FAVOURITE.to_owned() + &sweep(10, 10)),
    );
    home.run(&["forget"], "");
    assert_has(&home.run(&["resume", "--brief", "cut.json"], sweep(10, 10)).stdout, CAUGHT);
    assert_eq!(save(&home, "cut.json")["moves"], save(&home, "whole.json")["moves"]);
    assert_eq!(save(&home, "cut.json")["version"], 4);
}

#[test]
fn the_sample_of_format_4_opens_and_a_memory_of_another_board_is_refused() {
    let (home, mut sample): (_, Value) = (Home::new(), serde_json::from_str(FORMAT_4).unwrap());
    home.write("sample.json", FORMAT_4);
    assert_has(&home.run(&["resume", "--brief", "sample.json"], sweep(10, 10)).stdout, CAUGHT);
    for (key, value) in [
        ("search", json!([[10, 0]])),
        ("ships", json!([[u32::MAX, {"start": [0, 0], "vertical": true}]])),
    ] {
        let sound = std::mem::replace(&mut sample["memory"][0][key], value);
        home.write("other.json", sample.to_string());
        assert_has(
            &home.run(&["resume", "--brief", "other.json"], "").stderr,
            "`memory` is too long, or not of this board",
        );
        sample["memory"][0][key] = sound;
    }
}

#[test]
fn as_a_bot_it_learns_over_the_games_of_its_process() {
    let game = "game 1 6 6\nship 3 Sloop\nship 2 Tug\n";
    let wrecks = "result 0,0 hit Sloop\nresult 0,1 hit Sloop\nresult 0,2 sunk Sloop\nresult 5,4 hit Tug\nresult 5,5 sunk Tug\n";
    let input = format!("battleship 1\n{}{game}fire 1\n", format!("{game}{wrecks}").repeat(3));
    let on_a_wreck = |name| {
        let answers = Home::new().run(&["bot", name], &input).stdout;
        ["0,0", "0,1", "0,2", "5,4", "5,5"]
            .iter()
            .any(|cell| answers.ends_with(&format!("shot {cell}\n")))
    };
    assert!(on_a_wreck("rival") && !on_a_wreck("hard"));
}
