//! What the constants hold, and the names and numbers that variants go by.

use battleship::bots::Strategy;
use battleship::*;

#[test]
fn the_limits_stand() {
    assert_eq!((Config::MAX_SIDE, Config::MAX_SHIPS), (1000, 1000));
}

#[test]
fn sides_and_orientations_keep_their_order() {
    assert_eq!(Side::BOTH, [Side::One, Side::Two]);
    assert_eq!(Side::BOTH.map(|side| side as usize), [0, 1]);
    assert_eq!(Orientation::BOTH, [Orientation::Horizontal, Orientation::Vertical]);
    assert_eq!(Orientation::BOTH.map(|way| way as usize), [0, 1]);
}

#[test]
fn rules_keep_their_names_and_order() {
    let rules = [Rule::Salvo, Rule::HitAgain, Rule::NoTouch, Rule::QuietHits];
    let names = ["salvo", "hit-again", "no-touch", "quiet-hits"];
    assert_eq!((rules.map(Rule::name), names.map(Rule::named)), (names, rules.map(Some)));
    assert!(Rule::ALL.starts_with(&rules) && rules.is_sorted());
}

#[test]
fn strategies_keep_their_names() {
    use Strategy::{Density, Easy, Hard, Medium, Random};
    let strategies = [Random, Density, Easy, Medium, Hard];
    let names = ["random", "density", "easy", "medium", "hard"];
    assert_eq!(strategies.map(Strategy::name), names);
    assert_eq!(names.map(Strategy::named), strategies.map(Some));
    assert!(strategies.iter().all(|strategy| Strategy::ALL.contains(strategy)));
}
