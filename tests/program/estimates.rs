//! An estimate says how sure it is, wherever it is shown.

use crate::run::{Home, assert_has};

const WIDE: &str = "40 40 A 5 B 4 C 3 D 3 E 2";

#[test]
fn odds_give_the_margin_in_words_and_in_json() {
    let home = Home::with_config(WIDE);
    assert_has(
        &home.run(&["odds", "game.txt"], "").stdout,
        "19 times in 20, no cell is off by more than 0.",
    );
    let margin = home.run(&["odds", "game.txt", "--json"], "").json()["margin"].as_f64().unwrap();
    assert!(margin > 0.0 && margin < 0.01);
}

#[test]
fn a_hint_and_a_review_give_the_margin_and_agree_with_the_odds() {
    let home = Home::with_config(WIDE);
    let play =
        ["play", "game.txt", "--text", "--vs=human", "--name=A", "--name=B", "--rule=quiet-hits"];
    let input = "random\nv\n1,20\nrandom\n1,20\n39,0\nhint\n2,20\nresign\n";
    assert_has(&home.run(&play, input).stdout, "% (± 1).");
    let odds = home.run(&["odds", "game.txt", "--shots=-", "--json"], "1,20 hit").json();
    let shot = &home.run(&["review", "--json"], "").json()["shots"][2];
    let [chance, margin] = ["chance", "margin"].map(|key| shot[key].as_f64().unwrap());
    assert!((chance - odds["chance"][2][20].as_f64().unwrap()).abs() < margin && margin < 0.05);
    assert_has(&home.run(&["review", "--text"], "").stdout, "% chance (± ");
}
