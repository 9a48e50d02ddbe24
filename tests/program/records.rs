//! `battleship games`, and what games add up to.

use serde_json::json;

use crate::run::{Home, RunResult, assert_has};

/// The first name fires first, and each hides a raft in the last of three cells.
fn duel(home: &Home, names: [&str; 2], shots: &str) -> RunResult {
    let play =
        ["play", "game.txt", "--brief", "--vs=human", "--name", names[0], "--name", names[1]];
    home.run(&play, format!("h\n0,2\nh\n0,2\n{shots}"))
}

fn home() -> Home {
    Home::with_config("1 3 Raft 1")
}

#[test]
fn a_helped_win_is_no_best_and_a_better_unaided_one_is_announced() {
    let home = home();
    assert!(!duel(&home, ["Ada", "Bo"], "0,0\n0,0\n0,1\n0,1\n0,2\n").stdout.contains("best"));
    assert!(!duel(&home, ["Ada", "Bo"], "hint\n0,2\n").stdout.contains("new best"));
    assert_has(
        &duel(&home, ["Ada", "Bo"], "0,0\n0,0\n0,2\n").stdout,
        "A new best for Ada: 2 shots, down from 3!",
    );
    let results = home.run(&["stats", "--json"], "").json()["boards"][0]["opponents"][0].take();
    assert_eq!(
        results["unaided"],
        json!({"wins": 2, "losses": 0, "mean_shots": 2.5, "best_shots": 2})
    );
    assert_eq!((&results["helped"]["wins"], &results["wins"]), (&json!(1), &json!(3)));
    assert_has(&home.run(&["stats"], "").stdout, "1.0      -   with help");
    assert!(
        !duel(&home, ["Cy", "Bo"], "0,2\n").stdout.contains("new best"),
        "Ada's best is not Cy's"
    );
}

#[test]
fn two_people_keep_their_score_whichever_seats_they_take() {
    let home = home();
    duel(&home, ["Ada", "Bo"], "0,2\n");
    duel(&home, ["Player 1", "Bo"], "0,2\n");
    duel(&home, ["Ada", "Bo"], "resign\n");
    assert_has(&duel(&home, ["Bo", "Ada"], "0,2\n").stdout, "In all their games: Bo 2, Ada 1.");
    assert_eq!(
        home.run(&["stats", "--json"], "").json()["people"],
        json!([{"names": ["Bo", "Ada"], "wins": [2, 1]}])
    );
}

#[test]
fn games_are_listed_newest_first_and_deleted() {
    let home = home();
    assert_eq!(home.run(&["games", "--json"], "").json()["games"], json!([]));
    duel(&home, ["Ada", "Bo"], "resign\n");
    duel(&home, ["Cy", "Di\x1b"], "quit\n");
    home.write("battleship/games/torn.json", "{");
    let games = home.run(&["games", "--json"], "").json()["games"].take();
    assert_eq!(
        [0, 1].map(|at| json!([games[at]["players"], games[at]["winner"]])),
        [json!([["Cy", "Di\x1b"], null]), json!([["Ada", "Bo"], 2])]
    );
    let listed = home.run(&["games"], "");
    assert_has(&listed.stdout, "Ada v Bo: Bo won.");
    assert!(listed.stderr.contains("torn.json") && !listed.stdout.contains('\x1b'));

    let delete = |file: &str| home.run(&["games", "--delete", file], "").status;
    assert_eq!(
        [games[0]["file"].as_str().unwrap(), "battleship/games/torn.json", "game.txt", "nothing"]
            .map(delete),
        [0, 0, 1, 1]
    );
    assert_eq!(
        home.run(&["games", "--json"], "").json(),
        json!({"games": [games[1]], "skipped": []})
    );
}
