//! What the web page is told.

use battleship::page::{Largest, answer, read_question};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::seeded::seeded;

const FINISHED: &str = include_str!("../samples/format-1.json");

fn ask(question: &Value) -> Value {
    let question = read_question(question.to_string().as_bytes());
    serde_json::to_value(question.map_or_else(|refusal| *refusal, |it| answer(it, Largest::USUAL)))
        .unwrap()
}

fn game(rules: &[&str]) -> Value {
    let ships = json!([{"name": "Tug", "length": 2}, {"name": "Yawl", "length": 3}]);
    json!({"config": {"rows": 4, "cols": 4, "ships": ships}, "rules": rules})
}

fn across(rows: [usize; 2]) -> Value {
    json!(rows.map(|row| json!({"start": [row, 0], "vertical": false})))
}

fn act(before: &Value, seat: usize, action: Value) -> Value {
    ask(&json!({"type": "act", "save": before["save"], "seat": seat, "action": action}))
}

/// Two people. Player 2's yawl lies in that row, and player 1 has fired at these cells of the tug's.
fn after_shots(rules: &[&str], yawl: usize, cols: &[usize]) -> Value {
    let mut shown = ask(
        &json!({"type": "start", "game": game(rules), "opponent": "human", "seed": 1, "started": 0}),
    );
    for (seat, name, rows) in [(1, "Ada", [0, 2]), (2, "Bo", [0, yawl])] {
        shown = act(&shown, seat, json!({"name": name}));
        shown =
            act(&shown, seat, json!({"place_fleet": {"layout": across(rows), "is_by_hand": true}}));
    }
    cols.iter().fold(shown, |shown, col| act(&shown, 1, json!({"fire": [[0, col]]})))
}

#[test]
fn a_tableau_shows_a_wreck_and_the_water_that_it_clears_but_no_ship_afloat() {
    let rules = ["hit-again", "no-touch", "quiet-hits"];
    let [near, far] = [2, 3].map(|yawl| after_shots(&rules, yawl, &[0, 1])["tableau"].take());
    assert_eq!(near, far);
    assert_eq!(near["seas"][1]["marks"], json!(["##~.", "~~~.", "....", "...."]));
    let wreck = json!({"at": {"start": [0, 0], "vertical": false}, "hits": 2, "is_sunk": true});
    assert_eq!(near["seas"][1]["ships"], json!([wreck, {"at": null, "hits": 0, "is_sunk": false}]));
}

#[test]
fn the_shooter_sees_the_result_before_the_device_is_passed() {
    let shown = after_shots(&[], 2, &[3]);
    assert_eq!(
        (&shown["tableau"]["seat"], &shown["tableau"]["must_pass"]),
        (&json!(1), &json!(true))
    );
    assert_eq!(
        ask(&json!({"type": "look", "save": shown["save"], "seat": null}))["tableau"]["seat"],
        2
    );
}

#[test]
fn berths_follow_the_rules() {
    let told = ask(
        &json!({"type": "berths", "game": game(&["no-touch"]), "layout": across([0, 2]), "ship": 1}),
    );
    assert_eq!(told["across"], json!(["....", "....", "++..", "++.."]));
    assert_eq!(told["down"], json!(["...+", "...+", "....", "...."]));
}

#[test]
fn a_game_that_is_too_large_is_refused_for_its_size_before_it_is_read() {
    let (mut save, mut game): (Value, _) =
        (serde_json::from_str(FINISHED).unwrap(), game(&["no such rule"]));
    (save["config"]["rows"], save["moves"], game["config"]["rows"]) =
        (51.into(), 0.into(), 51.into());
    for question in [
        json!({"type": "look", "save": save.to_string()}),
        json!({"type": "layout", "game": game, "seed": 1}),
    ] {
        assert!(ask(&question)["message"].as_str().unwrap().contains("up to 50 x 50"));
    }
}

/// Replaces the number that comes at this place, counting round.
fn with_number(question: &Value, place: usize, number: u64) -> Value {
    fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| numbers(item, found)),
            Value::Object(keys) => keys.values_mut().for_each(|item| numbers(item, found)),
            Value::Number(_) => found.push(value),
            _ => {}
        }
    }
    let (mut changed, mut found) = (question.clone(), Vec::new());
    numbers(&mut changed, &mut found);
    *found.swap_remove(place % found.len()) = number.into();
    changed
}

fn sound_questions() -> Vec<Value> {
    let (salvo, save) = (game(&["salvo"]), after_shots(&["hit-again"], 2, &[0])["save"].take());
    let position = ask(&json!({"type": "advise", "game": salvo}))["logbook"].take();
    let advise = |instruction| json!({"type": "advise", "game": salvo, "logbook": position, "instruction": instruction});
    let verdicts =
        ask(&json!({"type": "judge", "save": FINISHED, "from": 0}))["verdicts"][0].take();
    let played =
        ask(&json!({"type": "digest", "save": FINISHED, "seat": 1}))["digest"]["played"].take();
    vec![
        json!({"type": "layout", "game": salvo, "seed": 1}),
        json!({"type": "berths", "game": salvo, "layout": across([0, 2]), "ship": 1}),
        json!({"type": "start", "game": salvo, "opponent": "easy", "seed": 1, "started": 1}),
        json!({"type": "act", "save": save, "seat": 1, "action": {"fire": [[1, 1]]}}),
        json!({"type": "judge", "save": FINISHED, "from": 0}),
        json!({"type": "review", "save": FINISHED, "verdicts": [verdicts]}),
        json!({"type": "hindsight", "save": FINISHED, "side": 1, "answers": 1}),
        json!({"type": "stats", "games": [played, played], "today": "2026-12-25"}),
        advise(json!({"answer": [[1, 1], {"outcome": {"hit": 1}}]})),
        advise(json!({"volley": 1})),
        json!({"type": "honours", "save": FINISHED, "games": [played, played]}),
    ]
}

#[test]
fn no_number_in_a_question_causes_a_panic() {
    let mut questions = sound_questions();
    assert!(questions.iter().all(|question| ask(question)["type"] == question["type"]));
    let mut sinking = questions[8].clone();
    sinking["instruction"]["answer"][1] = json!({"outcome": {"sunk": 1}});
    questions.push(sinking);
    let odd = prop::sample::select(vec![0, 1, 2, 3, 7, 51, u32::MAX.into(), u64::MAX]);
    proptest!(seeded(2000), |(question in prop::sample::select(questions), place in 0..60usize, number in odd)| {
        let told = ask(&with_number(&question, place, number));
        prop_assert!(told["type"] == question["type"] || told["message"].is_string());
    });
}
