use serde_json::json;

use crate::run::{Home, RunResult, assert_has};

fn odds(config: &str, shots: &str, flags: &[&str]) -> RunResult {
    Home::with_config(config).run(&[&["odds", "game.txt", "--shots", "-"], flags].concat(), shots)
}

#[test]
fn json_gives_the_count_the_chances_and_the_likeliest_cell() {
    let expected = json!({"exact": true, "layouts": "2", "chance": [[0.5, 1.0, 0.5, 0.0]], "likeliest": [0, 0], "margin": 0.0});
    let mut told = odds("1 4 Tug 2", "0,1 hit", &["--json"]).json();
    let best = told.as_object_mut().unwrap().remove("best").unwrap();
    assert!([json!([0, 0]), json!([0, 2])].contains(&best));
    assert_eq!(told, expected);
    assert_eq!(
        odds("1 4 Tug 2", "0,1 hit\n0,2 sunk Tug", &["--json"]).json()["likeliest"],
        json!(null)
    );
}

#[test]
fn a_pipe_gets_the_heat_map_without_colour() {
    insta::assert_snapshot!(odds("3 5 Tug 2 Barge 3", "1,1 hit Barge\n0,1 miss", &[]).stdout);
}

#[test]
fn shots_are_read_as_people_type_them() {
    let fleet = "5 5\nPatrol Boat 2\nSub 3\nsloop 2";
    let clean = odds(fleet, "0,0 miss\n1,1 hit Patrol Boat\n3,3 hit Sub\n4,0 hit sloop\n", &[]);
    for typed in [
        "\u{feff}My game\r\n0, 0 MISS # phew\r\n\r\n1 1 Hit p\r\n3,3 hit S\r\n4,0 hit s",
        "row;col;result\n0;0;miss;\n1;1;\"hit\";\"patrol  boat\"\n3;3;hit;SUB\n4;0;hit;Sloop\n",
    ] {
        assert_eq!(odds(fleet, typed, &[]).stdout, clean.stdout);
    }
    assert_has(&clean.stdout, "Exact");
}

#[test]
fn bad_shots_are_refused_with_their_line() {
    for (shots, expected) in [
        ("0,0 miss\n0,0 miss", "line 2: 0,0 is fired at a second time"),
        ("9,0 miss", "line 1: the shot is off the board"),
        ("0,0 splash", "line 1: `0,0 splash` is not a shot"),
        ("hello", "line 1: `hello` is not a shot"),
        ("0,0 sunk Tug\n2,2 sank Tug", "line 2: `Tug` is sunk twice"),
        ("0,0 hit Yacht", "there is no ship `Yacht`"),
        ("0,0 hit TUG", "could be more than one ship"),
        ("0,0 hit Tug\n\n0,1 hit Tug\n3,3 miss", "line 3: no layout agrees"),
        ("0,0 hit\n0,1 miss\n1,0 miss\n3,3 miss\n2,2 miss", "line 3: no layout agrees"),
    ] {
        let result = odds("4 4 Tug 2 tug 3", shots, &[]);
        assert_eq!((result.status, result.stdout.as_str()), (1, ""));
        assert_has(&result.stderr, expected);
    }
}
