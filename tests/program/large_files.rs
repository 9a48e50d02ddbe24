//! Files at the size limits: bad ones are refused in little memory, and the largest good ones open.

use std::process::Command;

use serde_json::{Value, json};

use crate::run::{FORMAT_1, Home, PROGRAM, assert_has};

const MEMORY_CAP_KIB: usize = 256 << 10;
const MAX_SHOTS_BYTES: usize = 32 << 20;
const MAX_SAVE_BYTES: usize = 64 << 20;
const MAX_MESSAGE_LENGTH: usize = 300;

#[track_caller]
fn assert_refused_under_the_cap(arguments: &[&str], content: &[u8], cause: &str) {
    let home = Home::new();
    home.write("large", content);
    let capped = format!("ulimit -v {MEMORY_CAP_KIB} && exec \"$@\"");
    let mut command = Command::new("sh");
    command.args(["-c", &capped, "sh", PROGRAM]).args(arguments).arg("large");
    let result = command.current_dir(home.path()).output().unwrap();
    let message = String::from_utf8(result.stderr).unwrap();
    assert!(message.len() <= MAX_MESSAGE_LENGTH, "{} bytes for {cause}", message.len());
    assert_eq!(result.status.code(), Some(1), "{message}");
    assert_has(&message, cause);
}

#[test]
fn endless_shots_are_refused() {
    for (start, unit, cause) in [
        (&b""[..], &b"1\n"[..], "line 1: `1` is not a shot"),
        (b"", b"0,0 miss\n", "line 2: 0,0 is fired at a second time"),
        (b"", b"a title\n", "line 1: `a title` is not a shot"),
        (b"0,0 hit", b" a", "line 1: the line is longer than"),
        (b"1", "\u{301}".as_bytes(), "line 1: the line is longer than"),
        (b"1\n", b"\x80\x80\x80\x80\x80\x80\x80\n", "line 1: `1` is not a shot"),
    ] {
        let content = [start, &unit.repeat((MAX_SHOTS_BYTES - start.len()) / unit.len())].concat();
        assert_refused_under_the_cap(&["odds", "--shots"], &content, cause);
    }
}

#[test]
fn a_save_with_an_endless_part_is_refused() {
    let volley = format!(r#"{{"fire":[{}[0,0]]}},"#, "[0,0],".repeat(999));
    for (after, unit, cause) in [
        (r#""moves": ["#, "{},", "move 1: it needs either `fire` or `resign`"),
        (r#""moves": ["#, &volley, "move 1: "),
        (r#""fire": ["#, "[0,0],", "more than 1000 entries"),
        (r#""ships": ["#, r#"{"name":"a","length":1},"#, "more than 1000 entries"),
        (r#""rules": ["#, r#""","#, "more than 1000 entries"),
        (r#""layout": ["#, r#"{"start":[0,0],"vertical":true},"#, "more than 1000 entries"),
        (r#""start": ["#, "0,", "damaged"),
        (r#""kind": ""#, "\x7f", "a string is longer than"),
        (r#""moves": "#, "[", "damaged"),
    ] {
        let filling = unit.repeat((MAX_SAVE_BYTES - FORMAT_1.len()) / unit.len());
        let content = FORMAT_1.replacen(after, &format!("{after}{filling}"), 1);
        assert_refused_under_the_cap(&["review"], content.as_bytes(), cause);
    }
}

#[test]
fn the_longest_game_on_the_largest_board_opens() {
    let seat = |name: &str| {
        let layout = json!([{"start": [999, 999], "vertical": false}]);
        json!({"name": name, "kind": "human", "seed": 1, "placed_by_hand": true, "layout": layout})
    };
    let game = json!({
        "version": 1, "started": 0, "rules": [], "first": 1, "seats": [seat("Ada"), seat("Bo")],
        "config": {"rows": 1000, "cols": 1000, "ships": [{"name": "Raft", "length": 1}]},
        "moves": Value::Null,
    });
    // Both fire at every cell in turn, until Ada's last shot wins.
    let shot = |turn: usize| format!(r#"{{"fire":[[{},{}]]}}"#, turn / 2 / 1000, turn / 2 % 1000);
    let moves = (0..1_999_999).map(shot).collect::<Vec<_>>().join(",");
    let home = Home::new();
    std::fs::create_dir_all(home.path().join("battleship/games")).unwrap();
    home.write(
        "battleship/games/long.json",
        game.to_string().replace("null", &format!("[{moves}]")),
    );
    let stats = home.run(&["stats", "--json"], "").json();
    assert_eq!(stats["boards"][0]["opponents"][0]["best_shots"], 1_000_000, "{stats}");
}
