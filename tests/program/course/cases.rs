//! The cases as files, and what a teacher makes of them.

use std::fs;

use super::{check, few_cases, hand_in, lost};
use crate::run::{Home, assert_has, is_installed};

fn cases_in(home: &Home, folder: &str) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(home.path().join(folder)).unwrap().map(|it| it.unwrap().path());
    let mut cases = Vec::from_iter(entries.filter(|it| it.is_dir()));
    cases.sort();
    cases
}

fn all_of(home: &Home, folder: &str, file: &str) -> String {
    cases_in(home, folder).iter().map(|it| fs::read_to_string(it.join(file)).unwrap()).collect()
}

#[test]
fn the_built_in_cases_are_short_whole_games_that_have_every_message() {
    let home = Home::new();
    assert_has(&home.run(&["course", "cases", "--out=cases"], "").stdout, "Wrote 93 cases");
    for case in cases_in(&home, "cases") {
        let text = |name: &str| fs::read_to_string(case.join(name)).unwrap();
        let played = home.run(&[case.join("config.txt").to_str().unwrap()], text("input.txt"));
        assert_eq!((played.status, played.stdout), (0, text("output.txt")), "{case:?}");
        assert!(text("input.txt").lines().count() <= 36 && text("points.txt") == "1\n", "{case:?}");
    }
    let all = all_of(&home, "cases", "output.txt");
    let messages = "Someone is already|does not represent|in the form x,y|value for row|value for column|\
        would be out of|would end up out|overlap with ['B']|overlap with ['D', 'L']|not a valid location|\
        Row should be|Column should be|not in bounds|already fired|Miss|You hit|You destroyed|won the game";
    messages.split('|').for_each(|message| assert!(all.contains(message), "{message}"));
    assert!(!all.contains("no room left"));
}

#[test]
fn any_config_gets_the_cases_that_it_has_room_for_and_a_seed_repeats_them() {
    let home = Home::new();
    let configs = ["1 1 Raft 1", "2 2 Tug 2 Barge 2", "1 9 Tug 2 Barge 3", "12 3 Tug 12 Élan 1"];
    for (index, config) in configs.iter().enumerate() {
        home.write("game.txt", config);
        let made = home.run(&["course", "cases", "game.txt", "--out", &index.to_string()], "");
        assert_has(&made.stderr, "there is no case for");
        assert!(made.status == 0 && cases_in(&home, &index.to_string()).len() > 40, "{config}");
    }
    for (folder, seed) in [("a", "1"), ("b", "1"), ("c", "2")] {
        assert_eq!(
            home.run(&["course", "cases", "quick", "--seed", seed, "--out", folder], "").status,
            0
        );
    }
    let [a, b, c] = ["a", "b", "c"].map(|folder| all_of(&home, folder, "input.txt"));
    assert!(a == b && a != c);
    assert_has(&home.run(&["course", "cases", "quick", "--out=a"], "").stderr, "a is not empty");
    home.write("game.txt", "1000 1000 Tug 2");
    assert_has(
        &home.run(&["course", "cases", "game.txt", "--out=d"], "").stderr,
        "Use a smaller board",
    );
}

#[test]
fn a_teachers_own_input_gets_its_output_and_their_points_count() {
    if !is_installed("python3") {
        return;
    }
    let home = Home::new();
    few_cases(&home, &["01-name-prompt"]);
    fs::create_dir(home.path().join("cases/mine")).unwrap();
    home.write("cases/mine/config.txt", "3 x 4\r\nTug, 2\r\n");
    home.write("cases/mine/input.txt", "\u{feff}Al\r\nh\r\n0,0\r\nBo\r\nv\r\n1,1\r\n2,3\r\n");
    home.write("cases/mine/points.txt", " 2,5\r\n");
    home.write("cases/other-points.txt", "White Space = 1\nclasses\t0\n");
    hand_in(&home, "right", &[]);
    assert_eq!(check(&home, &["right", "--cases=cases"])["score"], 1.0 + 2.5 + 1.0 + 8.0);

    hand_in(&home, "wrong", &[("please enter", "enter"), ("\"Miss\"", "\"miss\"")]);
    let marks = check(&home, &["wrong/main.py", "--cases=cases"]);
    // With no case passed, nothing has shown the white space to be right.
    let [("name-prompt", _), ("mine", mine), ("white space", _)] = lost(&marks)[..] else {
        panic!("{marks}")
    };
    assert!(mine.starts_with("After `2,3`, expected *Miss*, but got *miss*\nConfig"), "{mine}");

    assert_has(&home.run(&["course", "cases", "--out=cases"], "").stdout, "Added 1 file");
    let output = fs::read_to_string(home.path().join("cases/mine/output.txt")).unwrap();
    home.write("cases/mine/output.txt", output.replace("Miss", "miss"));
    assert_eq!(lost(&check(&home, &["wrong", "--cases=cases"])).len(), 1);
    assert_has(
        lost(&check(&home, &["right", "--cases=cases"]))[0].1,
        "expected *miss*, but got *Miss*",
    );

    home.write("cases/mine/points.txt", "many");
    let refused = home.run(&["course", "check", "right", "--cases=cases"], "");
    assert_has(&refused.stderr, "points.txt: expected only a number");
}

#[test]
fn a_solution_that_reads_all_its_input_at_once_is_judged_the_same() {
    if !is_installed("python3") {
        return;
    }
    let home = Home::new();
    few_cases(&home, &["-miss"]);
    let at_once = ("import sys\n", "import io, sys\nsys.stdin = io.StringIO(sys.stdin.read())\n");
    hand_in(&home, "right", &[at_once]);
    assert_eq!(lost(&check(&home, &["right", "--cases=cases"])), []);
    hand_in(&home, "wrong", &[at_once, ("(row, col) in other.board.shots", "False")]);
    let marks = check(&home, &["wrong", "--cases=cases"]);
    let [("repeat-of-a-miss", said)] = lost(&marks)[..] else { panic!("{marks}") };
    assert_has(said, "a second time, expected *You have already fired at");
}
