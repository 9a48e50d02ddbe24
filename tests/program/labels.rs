//! Cells as people say them, in text.

use crate::run::{FORMAT_1, Home, assert_has};

fn play(flags: &[&str], input: &str) -> String {
    let game = ["play", "game.txt", "--text", "--seed", "1", "--name", "Ada"];
    Home::with_config("3 10 Tug 2").run(&[&game, flags].concat(), input).stdout
}

#[test]
fn every_spelling_plays_the_same_game() {
    let plain = play(&[], "h\n1,6\n1,6\n1,6\nquit\n");
    assert_has(&plain, "You have already fired at 1, 6.");
    for cell in ["B7", "b7", "B 7", "B-7", "7b", "1 6", "1;6"] {
        assert_eq!(play(&[], &format!("h\n{cell}\n{cell}\n{cell}\nquit\n")), plain, "{cell}");
    }
}

#[test]
fn letters_reach_boards_prompts_hints_and_refusals() {
    let input = "h\n0,9\nh\nb7\nB0\nd1\n1,6\nb7\nhint\nquit\n";
    insta::assert_snapshot!(play(&["--labels", "letters"], input));
}

#[test]
fn the_classic_dialogue_reads_no_letters() {
    assert_has(&Home::new().run(&["quick"], "Ada\nh\nB2\n").stdout, "B2 is not in the form x,y");
}

#[test]
fn the_odds_have_letters_up_to_26_rows() {
    for (config, cell) in [("26 1 Tug 25", "is B1,"), ("27 1 Tug 26", "is 1, 0,")] {
        let result =
            Home::with_config(config).run(&["odds", "game.txt", "--labels", "letters"], "");
        assert_has(&result.stdout, cell);
    }
}

#[test]
fn a_review_has_letters_in_text_and_never_in_json() {
    let home = Home::new();
    home.write("game.json", FORMAT_1);
    let review = |form, labels| home.run(&["review", "game.json", form, "--labels", labels], "");
    assert_has(&review("--text", "letters").stdout, "A4 hit Tug; 36% chance, best 38% at A3");
    assert_eq!(review("--json", "letters").json(), review("--json", "numbers").json());
}
