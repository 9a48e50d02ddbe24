//! `play --text` between two people on a terminal.

use rustix::process::Signal;

use crate::run::Home;
use crate::terminal::{self, Terminal};

const SHIP: char = 'Ω';
const WIPE_SCROLLBACK: &str = "\x1b[3J";

/// Ada and Bo have placed their ships, and it is for Ada to take the keyboard.
fn placed(home: &Home, term: &str) -> Terminal {
    home.write("game.txt", "10 10 Ω 1");
    let arguments = ["play", "game.txt", "--text", "--vs=human", "--name=Ada", "--name=Bo"];
    let mut command = terminal::command(home, &arguments);
    command.env("TERM", term);
    let mut terminal = Terminal::running(command, 80, 24);
    terminal.wait_for("orientation");
    for (typed, next) in [("h\r0,0\r", "Bo"), ("go\rh\r1,1\r", "Ada")] {
        terminal.press(typed);
        terminal.wait_for("Press Enter to hide your ships.");
        terminal.press("\r");
        let prompt = format!("{next}, type go when only you can see the screen:");
        terminal.wait_for(&prompt);
        assert_eq!(terminal.screen().trim(), prompt);
    }
    terminal
}

fn firing(home: &Home, term: &str) -> Terminal {
    let mut terminal = placed(home, term);
    terminal.press("go\r");
    terminal.wait_for("Ada, enter the location");
    assert!(terminal.screen().contains(SHIP));
    terminal
}

fn scrollback_wipes(terminal: &Terminal) -> usize {
    String::from_utf8_lossy(&terminal.received).matches(WIPE_SCROLLBACK).count()
}

#[test]
fn a_held_enter_reveals_nothing() {
    let home = Home::new();
    let mut terminal = firing(&home, "xterm");
    let from = terminal.received.len();
    terminal.press(&format!("0,1{}end", "\r".repeat(30)));
    terminal.wait_for("can see the screen: end");
    assert!(!String::from_utf8_lossy(&terminal.received[from..]).contains(SHIP));
    assert_eq!(scrollback_wipes(&terminal), 3);
    terminal.press("\x15go\r");
    terminal.wait_for("Ada fired at 0, 1: miss.");
}

#[test]
fn no_ending_leaves_a_fleet_or_raw_mode_behind() {
    let untouched = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    for ending in [Ok("\x03"), Ok("\x04"), Ok("quit\r"), Err(Signal::TERM), Err(Signal::INT)] {
        let home = Home::new();
        let mut terminal = firing(&home, "xterm");
        match ending {
            Ok(keys) => terminal.press(keys),
            Err(signal) => terminal.signal(signal),
        }
        assert_eq!(terminal.finish() == 0, ending == Ok("quit\r"));
        assert!(!terminal.screen().contains(SHIP));
        assert_eq!(scrollback_wipes(&terminal), 3);
        assert_eq!(terminal.master.get_termios(), untouched.master.get_termios());
    }
}

#[test]
fn under_gnu_screen_no_fleet_ever_enters_the_scrollback() {
    let home = Home::new();
    let mut terminal = firing(&home, "screen");
    terminal.press(&format!("{}{}\r0,1\r\r", "\r".repeat(5), "long".repeat(500)));
    terminal.wait_for("Bo, type go");
    // Either of these would move the screen into the scrollback.
    let sent = String::from_utf8_lossy(&terminal.received);
    assert!(!sent.contains("\x1b[2J") && !sent.contains("\x1b[1;1H\x1b[J"));
    let mut gnu_screen = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 1000);
    gnu_screen.process(sent.replace(WIPE_SCROLLBACK, "").as_bytes());
    let screen = gnu_screen.screen_mut();
    screen.set_scrollback(usize::MAX);
    assert!(screen.scrollback() > 24);
    for back in 0..=screen.scrollback() {
        screen.set_scrollback(back);
        assert!(!screen.contents().contains(SHIP));
    }
}

#[test]
fn an_answer_can_be_corrected() {
    let home = Home::new();
    let mut terminal = firing(&home, "xterm");
    terminal.press("no\x15 1,1 戦\x179\x08\x7f\x7f12\x7f");
    terminal.press("\r");
    terminal.wait_for("Ada won the game!");
}
