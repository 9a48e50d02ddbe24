//! `battleship daily`.

use serde_json::json;

use crate::run::{Home, assert_has, sweep};

const FORMAT_3: &str = include_str!("../samples/format-3.json");

#[test]
fn the_first_try_is_resumed_counts_once_and_is_reviewed() {
    let home = Home::new();
    let begun = home.run(&["daily", "--text"], "0,0\nhint\nquit\n");
    assert_has(&begun.stdout, "The daily is played without hints or odds.");
    let ended = home.run(&["daily", "--text"], sweep(10, 10));
    assert_has(&ended.stdout, "You have already fired at 0, 0.");
    assert!(ended.status == 0 && ended.stdout.ends_with("\nStreak: 1 day\n"), "{}", ended.stdout);
    let result = &ended.stdout[ended.stdout.rfind("Battleship Daily").unwrap()..];
    assert_has(&home.run(&["review"], "").stdout.replace('\n', " "), " over par: aim cost about ");

    let again = home.run(&["daily", "--text"], "y\nresign\n");
    assert_eq!(home.run(&["daily", "--text"], "").status, 0);
    assert_has(&again.stdout, result);
    assert_has(&again.stdout, "(practice)\nGave up after 0 shots");
    let stats = home.run(&["stats", "--json"], "").json();
    assert_eq!(
        [&stats["daily"]["played"], &stats["daily"]["streak"], &stats["boards"]],
        [&json!(1), &json!(1), &json!([])]
    );
    let games = home.run(&["games", "--json"], "").json();
    let refusal = home.run(&["games", "--delete", games["games"][1]["file"].as_str().unwrap()], "");
    assert_has(&refusal.stderr, "stays until tomorrow");
}

#[test]
fn another_day_is_practice_on_the_fleet_of_the_sample() {
    let (home, sample): (_, serde_json::Value) =
        (Home::new(), serde_json::from_str(FORMAT_3).unwrap());
    let shots = sample["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|made| format!("{},{}\n", made["fire"][0][0], made["fire"][0][1]));
    let game = home.run(&["daily", "--brief", "--date", "2026-01-31"], shots.collect::<String>());
    assert_has(&game.stdout, "Battleship Daily 2026-01-31 (practice)\n");
    assert!(game.status == 0 && !game.stdout.contains("Streak"));
    home.write("sample.json", FORMAT_3);
    let [played, kept] = [&["review", "--json"][..], &["review", "--json", "sample.json"]]
        .map(|words| home.run(words, "").json());
    assert_eq!((&kept["winner"], &kept["players"][0]["hits"]), (&json!(1), &json!(17)));
    assert_eq!(played["players"][0]["shots"], kept["players"][0]["shots"]);
}

#[test]
fn a_bad_date_is_bad_usage() {
    let refused = Home::new().run(&["daily", "--text", "--date", "2026-02-30"], "");
    assert_eq!(refused.status, 2);
    assert_has(&refused.stderr, "Give the year, month and day");
}
