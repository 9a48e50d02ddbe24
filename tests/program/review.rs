//! `battleship review` and `battleship stats`.

use serde_json::{Value, json};

use crate::run::{FORMAT_1, Home, assert_has, sweep};

#[test]
fn format_1_opens_whole_and_unknown_keys_are_ignored() {
    let home = Home::new();
    home.write("game.json", FORMAT_1.replace("\"kind\"", "\"mood\": [1], \"kind\""));
    insta::assert_snapshot!(home.run(&["review", "game.json", "--text"], "").stdout);
    let review = home.run(&["review", "game.json", "--json"], "").json();
    assert_eq!((&review["winner"], review["shots"].as_array().unwrap().len()), (&json!(2), 7));
    assert_eq!(review["shots"][1]["helped"], true);
    // Ada fired at the corner of a hit, where no ship may lie.
    assert_eq!(
        (&review["shots"][3]["chance"], &review["shots"][3]["wasted"]),
        (&json!(0.0), &json!(true))
    );
}

/// The review of a duel along one row of 50 cells, in which both hide a ship on columns 0 to 29.
///
/// That ship has 21 possible starts, so a chance is the share of the starts still open that cover
/// the cell. Columns 20 to 29 are sure hits, and after a first hit `hard` takes one of those, so a
/// shot's cost is its chance of missing.
fn review_of_one_row(columns: [[usize; 7]; 2]) -> Value {
    let seat = |name: &str| {
        let layout = json!([{"start": [0, 0], "vertical": false}]);
        json!({"name": name, "kind": "human", "seed": 1, "placed_by_hand": true, "layout": layout})
    };
    let in_turn = columns[0].into_iter().zip(columns[1]).flat_map(<[usize; 2]>::from);
    let shots = in_turn.map(|column| json!({"fire": [[0, column]]}));
    let game = json!({
        "version": 1, "started": 0, "rules": [], "first": 1, "seats": [seat("Ada"), seat("Bo")],
        "config": {"rows": 1, "cols": 50, "ships": [{"name": "Eel", "length": 30}]},
        "moves": shots.chain([json!({"resign": 1})]).collect::<Vec<_>>(),
    });
    let home = Home::new();
    home.write("game.json", game.to_string());
    home.run(&["review", "game.json", "--json"], "").json()
}

fn shots_of(review: &Value, player: usize) -> Vec<&Value> {
    review["shots"].as_array().unwrap().iter().filter(|shot| shot["player"] == player).collect()
}

#[test]
fn the_costly_shots_are_each_sides_three_worst_that_give_up_ten_points() {
    // The column, the cost and the mark.
    let ada = [
        (25, 0.0, ""),
        (17, 3.0 / 21.0, ""), // Her fifth worst. It leaves the starts 0 to 17.
        (8, 9.0 / 18.0, "costly"), // 0 to 8
        (40, 1.0, "wasted"),  // It does not count among the three.
        (6, 2.0 / 9.0, ""),   // Her fourth worst. 0 to 6
        (4, 2.0 / 7.0, "costly"), // 0 to 4
        (31, 2.0 / 5.0, "costly"), // Only the starts 2 to 4 reach it.
    ];
    let bo = [
        (25, 0.0, ""),
        (18, 2.0 / 21.0, ""),       // 9.5 points. It leaves the starts 0 to 18.
        (16, 2.0 / 19.0, "costly"), // 10.5 points
        (20, 0.0, ""),
        (21, 0.0, ""),
        (22, 0.0, ""),
        (23, 0.0, ""),
    ];
    let review = review_of_one_row([ada, bo].map(|shots| shots.map(|(column, ..)| column)));
    for (player, expected) in [(1, ada), (2, bo)] {
        let shots = shots_of(&review, player);
        assert_eq!(shots.len(), expected.len());
        for (shot, (_, cost, mark)) in shots.into_iter().zip(expected) {
            assert!((shot["cost"].as_f64().unwrap() - cost).abs() < 1e-9, "not {cost}: {shot}");
            assert_eq!(shot["costly"], mark == "costly", "{shot}");
            assert_eq!(shot["wasted"], mark == "wasted", "{shot}");
        }
    }
}

#[test]
fn a_cost_of_exactly_ten_points_is_costly() {
    // The hit at 19 leaves the starts 0 to 19, of which 18 cover column 17.
    let review = review_of_one_row([[25, 19, 17, 20, 21, 22, 23]; 2]);
    assert_eq!(shots_of(&review, 1)[2]["costly"], true);
}

#[test]
fn passing_over_the_likeliest_cell_as_hard_does_costs_nothing() {
    for rule in ["--rule=quiet-hits", "--rule=salvo"] {
        let home = Home::new();
        home.run(
            &["play", "--text", "--name=Ada", "--vs=hard", "--seed=2", rule],
            format!("random\n{}", sweep(10, 10)),
        );
        let review = home.run(&["review", "--json"], "").json();
        let (sweeper, hard) = (shots_of(&review, 1), shots_of(&review, 2));
        let is_marked = |shot: &Value| shot["wasted"] == true || shot["costly"] == true;
        assert!(sweeper.iter().filter(|shot| is_marked(shot)).count() >= 3);
        assert!(hard.iter().any(|shot| shot["chance"].as_f64() < shot["best_chance"].as_f64()));
        assert!(hard.iter().all(|shot| shot["cost"] == 0.0 && !is_marked(shot)));
    }
}

#[test]
fn an_unfinished_game_is_not_reviewed() {
    let home = Home::new();
    home.write("game.json", FORMAT_1.replace(", {\"resign\": 1}", ""));
    let result = home.run(&["review", "game.json", "--json"], "");
    assert_eq!((result.status, result.stdout.as_str()), (1, ""));
    assert_has(&result.stderr, "is unfinished");
}

#[test]
fn stats_keep_boards_and_rules_apart_and_skip_a_bad_file() {
    let home = Home::with_config("1 2 Tug 2");
    for (flag, shots) in [
        ("--vs=easy", "0,0\n0,1\n"),
        ("--vs=easy", "0,1\n0,0\n"),
        ("--vs=easy", "resign\n"),
        ("--vs=hard", "quit\n"),
        ("--rule=salvo", "resign\n"),
    ] {
        home.run(&["play", "game.txt", "--text", "--name=Ada", flag], format!("random\n{shots}"));
    }
    home.write("battleship/games/torn.json", "{");
    let result = home.run(&["stats", "--json"], "");
    assert_has(&result.stderr, "torn.json: the save is damaged");
    let stats = result.json();
    assert_eq!((&stats["games"], &stats["unfinished"]), (&json!(4), &json!(1)));
    let mut against_easy = json!([{"wins": 2, "losses": 1, "mean_shots": 2.0, "best_shots": 2}]);
    against_easy[0]["unaided"] = against_easy[0].clone();
    against_easy[0]["helped"] =
        json!({"wins": 0, "losses": 0, "mean_shots": null, "best_shots": null});
    against_easy[0]["opponent"] = json!("easy");
    assert_eq!(stats["boards"][0]["opponents"], against_easy);
    assert_eq!(stats["boards"][1]["rules"], json!(["salvo"]));
    insta::assert_snapshot!(home.run(&["stats"], "").stdout);
}

#[test]
fn a_newline_or_tab_in_a_saved_name_is_escaped() {
    let (home, game) = (Home::new(), FORMAT_1.replace("Ada", r"A\nd\ta"));
    home.write("game.json", &game);
    let text = home.run(&["review", "game.json", "--text"], "").stdout;
    assert_has(&text, r"A\nd\ta resigned");
    assert!(!text.contains("A\n") && !text.contains('\t'), "{text}");
    let review = home.run(&["review", "game.json", "--json"], "").json();
    assert_eq!(review["players"][0]["name"], "A\nd\ta");

    home.write("game.json", game.replace(", {\"resign\": 1}", ""));
    let text = home.run(&["resume", "game.json", "--text"], "quit\n").stdout;
    assert!(text.contains(r"A\nd") && !text.contains("A\n"), "{text}");
}

#[test]
fn a_long_string_anywhere_in_a_bad_save_is_cut_short() {
    let (home, long) = (Home::new(), format!("\"{}\"", r"a\n, expected ".repeat(8000)));
    let places = ["1798185600", "\"no-touch\"", "\"easy\"", "\"Tug\"", "[1, 4]", "true", FORMAT_1];
    std::fs::create_dir_all(home.path().join("battleship/games")).unwrap();
    for place in places {
        home.write("battleship/games/bad.json", FORMAT_1.replacen(place, &long, 1));
        let result = home.run(&["stats", "--json"], "");
        assert_has(&result.stderr, "Restore it from a copy");
        assert_eq!(result.stderr.lines().count(), 1, "{place}");
        assert!(result.stderr.len().max(result.stdout.len()) < 500, "{place}");
    }
}
