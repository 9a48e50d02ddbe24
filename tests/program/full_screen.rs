//! The full-screen game in a pseudo-terminal.

use std::io::Read;

use portable_pty::{PtySize, native_pty_system};
use rustix::process::Signal;

use crate::run::{Home, assert_has};
use crate::terminal::{self, Terminal};

fn is_restored(terminal: &Terminal) -> bool {
    let screen = terminal.parser.screen();
    !screen.alternate_screen()
        && !screen.hide_cursor()
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
}

#[test]
fn three_keys_fire_the_first_shot_and_the_name_is_remembered() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &[]);
    terminal.wait_for("Opponent");
    terminal.press("\r\r\r");
    terminal.wait_for("Player 1 fired at E5");
    terminal.press("\x1b");
    terminal.wait_for("Leave this game");
    terminal.press("y");
    terminal.wait_for("Resume");
    terminal.click("Your name", 0, 0);
    terminal.press("\x15Zoë");
    terminal.wait_for("Zoë");
    terminal.press("\r\r\r");
    terminal.wait_for("Zoë fired at");
    // The names are written in the background.
    let names = home.path().join("battleship/names.json");
    let is_written = || std::fs::read_to_string(&names).is_ok_and(|names| names.contains("Zoë"));
    assert!((0..6000).any(|_| is_written() || {
        std::thread::sleep(std::time::Duration::from_millis(10));
        false
    }));
    Terminal::open(&home, &[]).wait_for("Zoë");
}

#[test]
fn a_whole_game_by_keyboard_and_a_rematch() {
    let home = Home::with_config("1 3 Tug 3");
    let mut terminal = Terminal::open(&home, &["play", "game.txt", "--name", "Ada"]);
    terminal.wait_for("Ada, place your fleet");
    terminal.press("\r0,0\ra2\r0 2\r");
    terminal.wait_for("Ada won the game!");
    terminal.wait_for("Ada: 3 shots, 3 hits, 100% accuracy");
    terminal.press("r\r");
    terminal.wait_until("the computer's first shot", |terminal| {
        let screen = terminal.screen();
        screen.contains("take your shot")
            && screen.contains("Computer fired")
            && !screen.contains("Ada fired")
    });
}

#[test]
fn a_whole_game_by_mouse() {
    let home = Home::with_config("1 2 Tug 2");
    let mut terminal = Terminal::open(&home, &["play", "game.txt", "--name", "Ada"]);
    terminal.click("Enter ready", 1, 0);
    terminal.click("╭─ Computer's sea", 4, 2);
    terminal.wait_for("Computer fired");
    terminal.click("╭─ Computer's sea", 12, 2);
    terminal.wait_for("Ada won the game!");
    // A frame may arrive in pieces, and its key bar comes last.
    terminal.wait_for("v review  Esc menu  # labels  ? help  q quit");
    terminal.click("q quit", 1, 0);
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn no_frame_between_a_pass_and_a_reveal_shows_a_fleet_however_long_enter_is_held() {
    let home = Home::with_config("3 3 Ωmega 2");
    let mut terminal = Terminal::open(
        &home,
        &[
            "play",
            "game.txt",
            "--vs",
            "human",
            "--name",
            "Ada",
            "--name",
            "Bo",
            "--rule=quiet-hits",
        ],
    );
    terminal.wait_for("Ada, place your fleet");
    for (next, sees) in [
        ("Bo", "Bo, place your fleet"),
        ("Ada", "Ada, take your shot"),
        ("Bo", "Bo, take your shot"),
    ] {
        while !terminal.screen().contains("Hand over") {
            terminal.press("\r\r\r");
            terminal.receive(std::time::Duration::from_millis(20));
        }
        terminal.wait_for(&format!("Pass the keyboard to {next}"));
        terminal.wait_for("show my sea  =");
        let covered_from = terminal.received.len();
        terminal.press("\r\r\r?");
        terminal.wait_for("q close");
        terminal.press("?");
        terminal.wait_for("Pass the keyboard");
        assert!(!terminal.screen().contains('Ω'));
        assert!(!String::from_utf8_lossy(&terminal.received[covered_from..]).contains('Ω'));
        terminal.press(" ");
        terminal.wait_for(sees);
    }
    assert!(!terminal.screen().contains("Bo fired"));
}

#[test]
fn the_terminal_is_restored_however_the_program_ends() {
    let endings = [Ok("qy"), Ok("\x03"), Err(Signal::TERM), Err(Signal::HUP), Err(Signal::INT)];
    for ending in endings {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, &["play"]);
        terminal.wait_for("place your fleet");
        assert!(!is_restored(&terminal));
        match ending {
            Ok(keys) => terminal.press(keys),
            Err(ending) => terminal.signal(ending),
        }
        assert_eq!(terminal.finish(), 0);
        assert!(is_restored(&terminal));
        assert_eq!(terminal.screen().trim(), "");
        let untouched = native_pty_system().openpty(PtySize::default()).unwrap();
        assert_eq!(terminal.master.get_termios(), untouched.master.get_termios());
    }
}

fn in_battle(home: &Home) -> Terminal {
    let mut terminal = Terminal::open(home, &["play", "--seed", "1", "--name", "Ada"]);
    terminal.wait_for("place your fleet");
    terminal.press("\r");
    terminal.wait_for("take your shot");
    terminal
}

#[test]
fn a_paste_is_never_keys_and_a_pasted_cell_is_taken_as_typed() {
    let home = Home::new();
    let mut terminal = in_battle(&home);
    ["next day", "!y", "\r", "in 3 days\rqy", "D 6\r"].iter().for_each(|text| terminal.paste(text));
    terminal.press("\x7f8\r");
    terminal.wait_for("Ada fired at D8");
}

#[test]
fn text_is_not_keys_even_where_the_terminal_does_not_mark_a_paste() {
    let home = Home::new();
    let mut terminal = in_battle(&home);
    terminal.press("next day\r\x1b[A\r");
    terminal.wait_for("Ada fired at D5");
}

#[test]
fn ctrl_c_ends_a_paste_that_never_ends() {
    let home = Home::new();
    let mut terminal = in_battle(&home);
    terminal.press("\x1b[200~B7\r");
    for _ in 0..120 {
        // It takes a moment to tell that the paste has stalled.
        if !terminal.receive(std::time::Duration::from_millis(500)) {
            terminal.press("\x03");
        }
        if is_restored(&terminal) {
            break;
        }
    }
    assert_eq!(terminal.finish(), 0);
    assert!(is_restored(&terminal));
    let untouched = native_pty_system().openpty(PtySize::default()).unwrap();
    assert_eq!(terminal.master.get_termios(), untouched.master.get_termios());
}

#[test]
fn the_note_on_a_boards_usual_rules_is_on_the_screen() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["play", "sea-battle"]);
    terminal.wait_for("place your fleet");
    terminal.wait_for("--rule no-touch");
}

#[test]
fn a_switch_of_labels_is_remembered_for_the_full_screen_alone_and_the_flag_overrules_it() {
    let home = Home::new();
    std::fs::create_dir(home.path().join("battleship")).unwrap();
    home.write("battleship/settings.json", r#"{"labels": 7, "later": true}"#);
    for (arguments, cell, keys) in [
        (&["play"][..], "E5", "#\x03"),
        (&["resume", "--labels", "letters"], "E5", "\x03"),
        (&["resume"], "4, 4", "#\x03"),
    ] {
        let mut terminal = Terminal::open(&home, arguments);
        terminal.wait_for("q quit");
        if arguments == ["play"] {
            terminal.press("\r");
        }
        terminal.wait_for(&format!("Aiming at {cell}"));
        terminal.press(keys);
        assert_eq!(terminal.finish(), 0);
    }
    let settings = std::fs::read_to_string(home.path().join("battleship/settings.json")).unwrap();
    assert_eq!(settings, r#"{"labels":"letters","later":true}"#);
    assert_has(&home.run(&["resume", "--text"], "quit\n").stdout, "in the form row, column");
}

#[test]
fn a_pasted_name_is_taken_as_typed() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &[]);
    terminal.click("Your name", 0, 0);
    terminal.paste("Zoë\tQuay\r");
    terminal.press("!");
    terminal.wait_for("Zoë Quay!");
}

#[test]
fn a_long_burst_is_read_to_its_end() {
    let home = Home::new();
    let mut terminal = in_battle(&home);
    terminal.press(&format!("{}e10\r", " ".repeat(5000)));
    terminal.wait_for("Ada fired at E10");
    terminal.press(&format!("{}\x03", "a".repeat(5000)));
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_hang_up_ends_the_program_without_a_crash() {
    let (home, pair) = (Home::new(), native_pty_system().openpty(PtySize::default()).unwrap());
    let mut child = pair.slave.spawn_command(terminal::command(&home, &["play"])).unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(pair);
    let status = child.wait().unwrap();
    assert!(status.signal().is_none() && status.exit_code() <= 1, "{status}");
}

#[test]
fn without_a_terminal_it_points_to_the_text_game() {
    let result = Home::new().run(&["play"], "");
    assert_eq!(result.status, 2);
    assert_has(&result.stderr, "--text");
}

#[test]
fn a_text_game_for_two_resumes_on_the_hand_over_screen_and_ends_in_a_review() {
    let home = Home::with_config("1 2 Tug 2");
    home.run(
        &["play", "game.txt", "--text", "--vs", "human"],
        "Ada\nrandom\nBo\nrandom\n0,0\nquit\n",
    );
    let mut terminal = Terminal::open(&home, &[]);
    terminal.wait_for("Ada against Bo, after 1 shot");
    terminal.press("\r");
    terminal.wait_for("Pass the keyboard to Bo");
    terminal.press(" !");
    terminal.wait_for("Resign this game?");
    terminal.press("y");
    terminal.wait_for("Ada won the game!");
    terminal.press("v");
    terminal.wait_for("Review: 1 of 1");
    terminal.press("q");
    assert_eq!(terminal.finish(), 0);
    let mut terminal = Terminal::open(&home, &[]);
    terminal.click("Stats", 0, 0);
    terminal.wait_for("1 finished game");
}

#[test]
fn a_game_that_is_not_being_saved_says_so_until_it_is_left() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["play", "--save", "missing/game.json"]);
    terminal.wait_for("place your fleet");
    terminal.press("\r");
    terminal.wait_for("The game is not being saved");
    terminal.press("q");
    terminal.wait_for("It is NOT saved.");
}
