//! 0 for work done, 1 for input that is refused, and 2 for bad usage.

use std::process::Stdio;

use crate::run::{FORMAT_1, Home};

#[track_caller]
fn assert_status(expected: i32, line: &str, input: &str) {
    let home = Home::with_config("1 1 Raft 1");
    home.write("bad.txt", "1 1 Tug 2");
    home.write("torn.json", "{");
    home.write("finished.json", FORMAT_1);
    home.write("unfinished.json", FORMAT_1.replace(", {\"resign\": 1}", ""));
    let result = home.run(&line.split_whitespace().collect::<Vec<_>>(), input);
    assert_eq!(result.status, expected, "`battleship {line}`: {}", result.stderr);
}

#[test]
fn a_game_that_is_won_lost_or_left_exits_with_0() {
    assert_status(0, "game.txt", "Ada\nh\n0,0\nBo\nh\n0,0\n0,0\n");
    for ending in ["0,0", "resign", "quit"] {
        assert_status(0, "play game.txt --text --name Ada", &format!("random\n{ending}\n"));
    }
    assert_status(0, "stats", "");
    assert_status(0, "bot easy", "");
}

#[test]
fn a_closed_output_exits_with_0() {
    let (home, (reader, writer)) = (Home::new(), std::io::pipe().unwrap());
    drop(reader);
    for arguments in [&["odds", "quick"][..], &["completions", "bash"], &["classic"]] {
        let mut command = home.command(arguments);
        let status = command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).status();
        assert_eq!(status.unwrap().code(), Some(0), "{arguments:?}");
    }
}

#[test]
fn refused_input_exits_with_1() {
    for line in [
        "bad.txt",
        "missing.txt",
        "play bad.txt --text",
        "play --text --save finished.json",
        "resume --text",
        "resume torn.json --text",
        "review",
        "review torn.json",
        "review unfinished.json",
        "odds bad.txt",
        "odds --shots missing.txt",
        "arena bad.txt --bot easy",
        "arena --bot cmd:./missing",
    ] {
        assert_status(1, line, "");
    }
    assert_status(1, "odds game.txt --shots -", "0,0 miss\n");
    assert_status(1, "bot easy", "fire 1\n");
}

#[test]
fn input_that_ends_early_or_has_too_long_a_line_exits_with_1() {
    assert_status(1, "classic", "Ada\n");
    assert_status(1, "play --text --name Ada", "random\n");
    assert_status(1, "classic", &"a".repeat(65 * 1024));
}

#[test]
fn bad_usage_exits_with_2() {
    for line in [
        "--no-such-flag",
        "classic quick",
        "play --text --vs nobody",
        "play --text --seed x",
        "play --text --name Ada --name Ada",
        "play --text --name Ada --name Bo --name Cy",
        "review finished.json --text --json",
        "odds --rule none",
        "odds --rule salvo --rule hit-again",
        "arena",
        "arena --bot nobody",
        "arena --bot easy --games 0",
        "arena --bot easy --move-time 0",
        "arena --bot easy --layouts none",
        "arena --bot easy --bot easy --layouts edges",
        "bot",
        "bot nobody",
        "completions",
        "completions none",
    ] {
        assert_status(2, line, "");
    }
}

#[test]
fn the_full_screen_without_a_terminal_exits_with_2() {
    for line in ["", "play", "resume unfinished.json"] {
        assert_status(2, line, "");
    }
}
