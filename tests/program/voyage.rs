//! The voyage, and the layouts that a player keeps.

use crate::run::{Home, assert_has, sweep};
#[cfg(unix)]
use crate::terminal::Terminal;

#[test]
fn a_win_leads_to_the_next_mission_also_on_another_machine() {
    let (home, other) = (Home::new(), Home::new());
    let shown = home.run(&["voyage", "--text"], sweep(4, 4)).stdout;
    assert_has(&shown, "You have 0 of 90 stars");
    assert_has(&shown, "Mission 1: The pond");
    assert_has(&home.run(&["stats"], "").stdout, "The voyage: ");
    let export = home.path().join("all.json");
    let export = export.to_str().unwrap();
    assert_eq!(home.run(&["games", "--export", export], "").status, 0);
    assert_eq!(other.run(&["games", "--import", export], "").status, 0);
    assert_has(&other.run(&["voyage", "--text"], "quit\n").stdout, "Mission 2: The millstream");
}

#[test]
fn a_mission_of_format_6_goes_on_until_its_shots_run_out() {
    let home = Home::new();
    home.write("kept.json", include_str!("../samples/format-6.json"));
    let shown = home.run(&["resume", "kept.json", "--text"], sweep(7, 7)).stdout;
    for part in ["You have 23 shots left", "You are out of shots", "No star yet"] {
        assert_has(&shown, part);
    }
}

#[test]
fn a_mission_that_does_not_exist_is_bad_usage() {
    let refused = Home::new().run(&["voyage", "--mission=31"], "");
    assert_has(&refused.stderr, "the missions 1 to 30");
    assert_eq!(refused.status, 2);
}

#[cfg(unix)]
#[test]
fn the_chart_leads_through_a_mission_and_back() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["voyage"]);
    terminal.wait_for("Two toy boats");
    terminal.press("\r");
    for (fired, cell) in sweep(4, 4).lines().enumerate() {
        let next = format!("{} shot", 16 - fired);
        terminal.wait_until("a turn", |it| {
            it.screen().contains(&next) || it.screen().contains("n next")
        });
        if terminal.screen().contains("n next") {
            break;
        }
        terminal.press(&format!("{cell}\r"));
    }
    terminal.wait_for("n next");
    terminal.press("n");
    terminal.wait_for("A long barge");
}

#[cfg(unix)]
#[test]
fn a_kept_layout_comes_back_with_one_key() {
    let home = Home::new();
    let layout_after = |seed: &str, key: &str, said: &str| {
        let mut terminal = Terminal::open(&home, &["play", "--name=Ada", seed]);
        terminal.wait_for("shuffle");
        terminal.press(key);
        terminal.wait_for(said);
        terminal.press("\r");
        terminal.wait_for("fire");
        terminal.press("\x03");
        terminal.finish();
        home.run(&["games", "--export", &seed[2..]], "");
        let export = std::fs::read(home.path().join(&seed[2..])).unwrap();
        serde_json::from_slice::<serde_json::Value>(&export).unwrap()
    };
    layout_after("--seed=1", "w", "is kept");
    let export = layout_after("--seed=2", "m", "you kept");
    let kept = export["layouts"].as_object().unwrap().values().next().unwrap();
    for game in [0, 1] {
        assert_eq!(&export["games"][game]["save"]["seats"][0]["layout"], kept);
    }
}
