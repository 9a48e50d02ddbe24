//! A club's password.

use serde_json::{Value, json};

use super::client::*;
use super::server::{SERVE, Server};
use crate::run::{Home, assert_has};
use crate::terminal::Terminal;

const PASSWORD: &str = "s\u{e9}same ouvre-toi";

fn club() -> Server {
    let home = Home::new();
    home.write("password.txt", format!("\u{feff}{PASSWORD}\r\n\r\n"));
    Server::in_home(home, &["--password-file=password.txt"])
}

fn create(password: Option<&str>) -> Value {
    json!({"type": "create", "game": board(3), "password": password})
}

#[test]
fn making_a_game_and_pairing_need_it_and_a_guest_does_not() {
    let server = club();
    let pair = json!({"type": "pair", "game": board(3), "token": token(1)});
    for message in [create(None), create(Some("guess")), pair] {
        refused(Client::connect(server.port).ask(message), "password");
    }
    let [mut host, _guest] = seated(server.port, create(Some("se\u{301}same ouvre-toi ")));
    done(host.say("welcome"));
    assert!(!["ouvre", "guess"].iter().any(|it| server.log().contains(it)));
}

#[test]
fn after_many_wrong_guesses_even_the_right_one_must_wait() {
    let server = club();
    let mut guesser = Client::connect(server.port);
    let wrong = (0..60).take_while(|_| guesser.ask(create(Some("guess")))["reason"] == "password");
    assert!((20..40).contains(&wrong.count()));
    refused(guesser.ask(create(Some(PASSWORD))), "too_fast");
}

#[test]
fn a_terminal_asks_once_and_does_not_show_it() {
    let (server, home) = (club(), Home::new());
    let arguments = ["host", "--text", &format!("--server=127.0.0.1:{}", server.port)];
    assert_has(&home.run(&arguments, "").stderr, "password");
    let mut terminal = Terminal::open(&home, &arguments);
    terminal.wait_for("assword");
    terminal.press(&format!("{PASSWORD}\r"));
    terminal.wait_for("/g/");
    assert_has(&home.run(&arguments, "quit\n").stdout, "/g/");
}

#[test]
fn a_file_that_is_empty_or_has_several_lines_is_refused() {
    let home = Home::new();
    for (text, cause) in [(" \n", "is empty"), ("one\ntwo\n", "several lines")] {
        home.write("password.txt", text);
        assert_has(
            &home.run(&[&SERVE[..], &["--password-file=password.txt"]].concat(), "").stderr,
            cause,
        );
    }
}
