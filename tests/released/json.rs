//! The keys of each report and of a save, with the types of their values.

use serde_json::{Value, json};

use crate::run::{FORMAT_1, Home};

/// A shape is JSON with a type's name in place of each value, or several joined by ` or `.
/// A list of one shape stands for a list of any length, and an object may have further keys.
#[track_caller]
fn assert_shape(value: &Value, shape: &Value) {
    match (shape, value) {
        (Value::Object(shapes), Value::Object(values)) => {
            for (key, shape) in shapes {
                assert!(values.contains_key(key), "no {key:?} in {value}");
                assert_shape(&values[key], shape);
            }
        }
        (Value::Array(shapes), Value::Array(values)) => {
            let is_open = shapes.len() == 1 && !values.is_empty();
            assert!(is_open || values.len() == shapes.len(), "{value} is not {shape}");
            for (value, shape) in values.iter().zip(shapes.iter().cycle()) {
                assert_shape(value, shape);
            }
        }
        (Value::String(types), _) => {
            assert!(types.split(" or ").any(|name| is_a(name, value)), "{value} is not {types}");
        }
        _ => assert_eq!(value, shape),
    }
}

fn is_a(type_name: &str, value: &Value) -> bool {
    match type_name {
        "bool" => value.is_boolean(),
        "integer" => value.is_u64(),
        "number" => value.is_number(),
        "string" => value.is_string(),
        "null" => value.is_null(),
        _ => panic!("{type_name} is no type"),
    }
}

fn cell() -> Value {
    json!(["integer", "integer"])
}

#[test]
fn odds_keep_their_keys() {
    let odds = |config, shots| {
        Home::with_config(config).run(&["odds", "game.txt", "--shots=-", "--json"], shots).json()
    };
    let counted =
        json!({"exact": true, "layouts": "string", "chance": [["number"]], "likeliest": cell()});
    assert_shape(&odds("2 3 Tug 2", ""), &counted);
    assert_shape(&odds("1 1 Raft 1", "0,0 sunk Raft"), &json!({"likeliest": null}));
    let estimated = json!({"exact": false, "layouts": null, "chance": [["number"]]});
    assert_shape(&odds("30 30 A 2 B 2 C 3 D 3 E 4 F 4 G 5 H 5", ""), &estimated);
}

#[test]
fn a_review_keeps_its_keys() {
    let home = Home::new();
    home.write("game.json", FORMAT_1);
    let review = home.run(&["review", "game.json", "--json"], "").json();
    let player = json!({
        "name": "string", "shots": "integer", "hits": "integer", "wasted": "integer",
        "expected_hits": "number", "mean_chance": "number", "mean_best_chance": "number",
    });
    let shot = json!({
        "player": "integer", "number": "integer", "cell": cell(), "result": "string",
        "ship": "string or null", "chance": "number", "exact": "bool", "best_cell": cell(),
        "best_chance": "number", "cost": "number", "wasted": "bool", "costly": "bool",
        "helped": "bool",
    });
    let shape = json!({"winner": "integer", "players": [player, player], "shots": [shot]});
    assert_shape(&review, &shape);
    let answer = |shot: usize| json!(["result", "ship"].map(|key| &review["shots"][shot][key]));
    let answers = [json!(["miss", null]), json!(["hit", "Tug"]), json!(["sunk", "Tug"])];
    assert_eq!([0, 1, 5].map(answer), answers);
}

#[test]
fn stats_keep_their_keys() {
    let home = Home::with_config("1 1 Raft 1");
    for (opponent, ending) in [("--vs=easy", "0,0"), ("--vs=hard", "resign")] {
        let play = ["play", "game.txt", "--text", "--name=Ada", "--rule=salvo", opponent];
        home.run(&play, format!("random\n{ending}\n"));
    }
    home.write("battleship/games/torn.json", "{");
    let opponent = |mean, best| {
        json!({
            "opponent": "string", "wins": "integer", "losses": "integer",
            "mean_shots": mean, "best_shots": best,
        })
    };
    let board = json!({
        "rows": "integer", "cols": "integer", "lengths": ["integer"], "rules": ["string"],
        "trend": ["integer"], "opponents": [opponent("number", "integer"), opponent("null", "null")],
    });
    assert_shape(
        &home.run(&["stats", "--json"], "").json(),
        &json!({"games": "integer", "unfinished": "integer", "skipped": ["string"], "boards": [board]}),
    );
}

#[test]
fn the_arena_keeps_its_keys() {
    let arena = |flags: &[&str]| {
        let arguments = [&["arena", "game.txt", "--json", "--bot=easy"], flags].concat();
        Home::with_config("1 1 Raft 1").run(&arguments, "").json()
    };
    let bot = json!({
        "name": "string", "finished": "integer", "mean_shots": "number",
        "standard_error": "number", "median_shots": "number", "max_shots": "integer",
        "slowest_move_ms": "number", "forfeits": "integer",
    });
    assert_shape(&arena(&[]), &json!({"games": "integer", "seed": "integer", "bots": [bot]}));

    let duel = arena(&["--bot=hard"]);
    let duellist = json!({"wins": "integer", "win_rate": "number", "win_rate_error": "number"});
    assert_shape(&duel["bots"], &json!([bot, bot]));
    assert_shape(&duel["bots"], &json!([duellist, duellist]));

    let sank_nothing = json!({"mean_shots": null, "standard_error": null, "median_shots": null, "max_shots": null});
    assert_shape(&arena(&["--bot=hard", "--games=1"])["bots"][1], &sank_nothing);
}

fn saved_after(flag: &str, input: &str) -> Value {
    let home = Home::new();
    home.run(&["play", "quick", "--text", "--save=game.json", "--rule=no-touch", flag], input);
    serde_json::from_slice(&std::fs::read(home.path().join("game.json")).unwrap()).unwrap()
}

#[test]
fn a_save_keeps_its_keys() {
    let seat = json!({
        "name": "string", "kind": "string", "seed": "integer", "placed_by_hand": "bool",
        "layout": [{"start": cell(), "vertical": "bool"}],
    });
    let ship = json!({"name": "string", "length": "integer"});
    let shape = json!({
        "version": 1, "started": "integer", "rules": ["string"], "first": "integer",
        "config": {"rows": "integer", "cols": "integer", "ships": [ship]},
        "seats": [seat, seat],
        "moves": [{"fire": [cell()], "helped": true}, {"fire": [cell()]}, {"resign": "integer"}],
    });
    assert_shape(&saved_after("--name=Ada", "random\nhint\n0,0\nresign\n"), &shape);
    let helped = json!({"moves": [], "next_move_helped": true});
    assert_shape(&saved_after("--name=Ada", "random\nhint\nquit\n"), &helped);
    assert_shape(&saved_after("--vs=human", "Ada\nrandom\n")["seats"][1], &json!({"name": null}));
}
