//! `battleship course`, on a solution of our own.

mod cases;
#[cfg(target_os = "linux")]
mod class;
mod mistakes;

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::run::Home;

const FILES: [&str; 5] = ["main.py", "game.py", "player.py", "board.py", "ship.py"];

/// The solution's files, in which each edit replaces some text that is there once.
fn solution(edits: &[(&str, &str)]) -> Vec<(&'static str, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solution/BattleShip");
    let mut files = FILES.map(|name| (name, fs::read_to_string(folder.join(name)).unwrap()));
    for (old, new) in edits {
        assert_eq!(
            files.iter().map(|(_, text)| text.matches(old).count()).sum::<usize>(),
            1,
            "{old}"
        );
        files.iter_mut().for_each(|(_, text)| *text = text.replace(old, new));
    }
    files.into()
}

fn hand_in(home: &Home, folder: &str, edits: &[(&str, &str)]) {
    fs::create_dir_all(home.path().join(folder)).unwrap();
    solution(edits)
        .into_iter()
        .for_each(|(name, text)| home.write(&format!("{folder}/{name}"), text));
}

fn check(home: &Home, arguments: &[&str]) -> Value {
    let checked = home.run(&[&["course", "check", "--json"], arguments].concat(), "");
    let marks: Value = serde_json::from_str(&checked.stdout).expect(&checked.stderr);
    assert_eq!(checked.status, i32::from(marks["score"] != marks["max_score"]));
    marks
}

/// Each test that lost points, by its name less its number, with what it says.
fn lost(marks: &Value) -> Vec<(&str, &str)> {
    let tests =
        marks["tests"].as_array().unwrap().iter().filter(|it| it["score"] != it["max_score"]);
    let named = tests.map(|it| (it["name"].as_str().unwrap(), it["output"].as_str().unwrap()));
    named
        .map(|(name, output)| (name.trim_start_matches(|c: char| !c.is_alphabetic()), output))
        .collect()
}

/// Writes a folder `cases` with only those whose names end so.
fn few_cases(home: &Home, endings: &[&str]) {
    assert_eq!(home.run(&["course", "cases", "--out=cases"], "").status, 0);
    for case in fs::read_dir(home.path().join("cases")).unwrap().map(|it| it.unwrap().path()) {
        if case.is_dir() && !endings.iter().any(|it| case.to_str().unwrap().ends_with(it)) {
            fs::remove_dir_all(case).unwrap();
        }
    }
}
