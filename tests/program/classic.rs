//! `battleship CONFIG`, whose every byte is interface.

use std::process::Stdio;

use crate::run::{Home, RunResult, assert_has};

const TUG: &str = "2 3 Tug 2";
const PLACED: &str = "Ada\nh\n0,0\nBo\nv\n0,2\n";
const SHOTS: &str = "0,2\n1,1\n1,2\n";

fn play(config: &str, input: impl AsRef<[u8]>) -> RunResult {
    Home::with_config(config).run(&["game.txt"], input)
}

#[test]
fn a_whole_game() {
    let game = play(
        "3 4\nTug 2\nRaft 1\n",
        "Ada\nh\n0,0\nv\n2,3\nBo\nvert\n1, 1\n\n0,3\n1,1\n2,3\n0,0\n0,0\n2,1\n1,1\n0,3",
    );
    assert_eq!((game.status, game.stderr.as_str()), (0, ""));
    insta::assert_snapshot!(game.stdout);
}

#[test]
fn a_game_on_a_wide_board_keeps_the_drifting_columns_in_a_pipe() {
    insta::assert_snapshot!(play("2 12 Élan 1", "\nh\n1,11\nBo\nh\n0,10\n0,10\n").stdout);
}

#[test]
fn every_mistake_in_placing_is_told_and_the_orientation_asked_again() {
    let cannot = "Cannot place Barge";
    for (typed, message) in [
        (" DiaGonal ", "diagonal does not represent an Orientation".to_owned()),
        ("h\n 1 2", " 1 2 is not in the form x,y".into()),
        ("h\n1,2,3", "1,2,3 is not in the form x,y".into()),
        (
            "h\n a ,b",
            " a  is not a valid value for row.\nIt should be an integer between 0 and 2".into(),
        ),
        (
            "h\n1, b",
            " b is not a valid value for column.\nIt should be an integer between 0 and 3".into(),
        ),
        ("h\n+007,-0", format!("{cannot} horizontally at 7, 0 because it would be out of bounds.")),
        ("v\n-1,0", format!("{cannot} vertically at -1, 0 because it would be out of bounds.")),
        ("v\n1,3", format!("{cannot} vertically at 1, 3 because it would end up out of bounds.")),
        (
            "v\n0,0",
            format!(
                r#"{cannot} vertically at 0, 0 because it would overlap with ["'", '\\', 't']"#
            ),
        ),
    ] {
        let input = format!("Ada\nh\n0,0\nh\n1,0\nh\n2,0\n{typed}\n");
        let game = play(r"3 4 tug 2 'Ard 1 \Slash 1 Barge 3", input);
        assert_has(&game.stdout, &format!(": {message}\nAda enter horizontal or vertical"));
    }
}

#[test]
fn every_mistake_in_firing_is_told_and_the_turn_kept() {
    let huge = "99999999999999999999999";
    for (typed, message) in [
        (" A5", " A5 is not a valid location.\nEnter the firing location in the form row, column"),
        ("1.0,b", "Row should be an integer. 1.0 is NOT an integer."),
        ("1,", "Column should be an integer.  is NOT an integer."),
        (&format!("٢,{huge}"), &format!("2, {huge} is not in bounds of our 2 X 3 board.")),
        ("01,+0", "You have already fired at 1, 0."),
    ] {
        let game = play(TUG, format!("{PLACED}1,0\n1,1\n{typed}\n"));
        assert_has(&game.stdout, &format!(": {message}\nAda, enter the location"));
    }
}

#[test]
fn a_taken_name_is_asked_for_again() {
    let game = play(TUG, "Ada\nh\n0,0\n Ada\t\nada\n");
    let expected = "Someone is already using Ada for their name.\nPlease choose another name.\n\
                    Player 2 please enter your name: ada's Placement Board";
    assert_has(&game.stdout, expected);
}

#[test]
fn placing_starts_over_when_the_next_ship_has_no_room() {
    let expected = "0 * R * *\nThere is no room left for Barge. Please place your ships again.\n\
                    Ada's Placement Board\n  0 1 2 3\n0 * * * *\nAda enter";
    assert_has(&play("1 4 Raft 1 Barge 3", "Ada\nh\n0,1\n").stdout, expected);
}

#[test]
fn input_that_ends_early_or_has_an_endless_line_gets_one_line_on_standard_error() {
    for (input, cause) in [(String::new(), "input ended"), ("a".repeat(65_537), "64 KiB")] {
        let game = play(TUG, input);
        assert_eq!((game.status, game.stdout.as_str()), (1, "Player 1 please enter your name: "));
        assert_eq!(game.stderr.lines().count(), 1);
        assert_has(&game.stderr, cause);
    }
    assert_has(&play(TUG, "a".repeat(65_536) + "\r\n").stdout, "a's Placement Board");
}

#[test]
fn windows_input_reads_as_clean_input_and_bad_bytes_as_replacement_characters() {
    let clean = format!("{PLACED}what\n{SHOTS}");
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    assert_eq!(play(TUG, windows).stdout, play(TUG, clean).stdout);
    assert_has(&play(TUG, b"A\xffa\n").stdout, "A\u{fffd}a's Placement Board");
}

#[test]
fn a_closed_output_ends_the_game_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let home = Home::new();
    let mut command = home.command(&["classic"]);
    let mut game =
        command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
    // Another test's child may hold the pipe open for a moment, so the game is kept talking.
    let mut input = game.stdin.take().unwrap();
    while std::io::Write::write_all(&mut input, b"x\n").is_ok() {}
    let ended = game.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_aligned_columns_and_no_control_characters() {
    let home = Home::with_config("11 11 🚢Ferry 2");
    let mut terminal = crate::terminal::Terminal::open(&home, &["game.txt"]);
    terminal.press("A\x1b[2Jda\nh\n10,9\n");
    terminal.wait_for("Player 2");
    terminal.wait_for(r"A\u{1b}[2Jda's Placement Board");
    terminal.wait_for("    0  1  2  3  4  5  6  7  8  9 10\n 0  *  *");
    terminal.wait_for("10  *  *  *  *  *  *  *  *  * 🚢 🚢");
    terminal.press("\x04");
    assert_eq!(terminal.finish(), 1);
    assert!(!terminal.received.contains(&0x1b));
}
