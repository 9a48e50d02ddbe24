//! `--brief`, and the questions that the firing prompt answers.

use crate::run::{Home, assert_has, sweep};

fn play(flags: &[&str], input: &str) -> String {
    let words = ["play", "game.txt", "--seed=1", "--name=Ada", "--labels=letters"];
    Home::with_config("3 4 Tug 2 Yawl 3").run(&[&words, flags].concat(), input).stdout
}

#[test]
fn a_whole_game_has_no_board_and_tells_each_shot_once() {
    let told = play(
        &["--text", "--brief"],
        &format!("random\nhelp\nb2\na1\nstatus\nrow a\nrow q\nfleet\n{}", sweep(3, 4)),
    );
    assert!(!told.contains("* *") && !told.contains("fired at B2:"));
    insta::assert_snapshot!(told);
}

#[test]
fn the_questions_are_answered_with_boards_too_and_keep_the_turn() {
    let told = play(&["--text"], "random\nSTATUS\nboard\nfleet\nrow B\nquit\n");
    assert_eq!(told.matches("Ada's Scanning Board").count(), 2);
    assert_has(&told, "They have 2 ships afloat: Tug (2) and Yawl (3).\nThere are no open hits.");
    assert_has(&told, "Row B: 1 to 4 unknown.");
    assert!(told.contains("Yawl, 3 long, ") && !told.contains("fires at"));
}
