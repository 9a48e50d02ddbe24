//! What a server sends stays text, and one that is newer or broken gets a clear message.

use std::net::TcpListener;
use std::thread;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Message, accept};

use super::client::*;
use super::server::Server;
use crate::run::{Home, assert_has};
use crate::terminal::Terminal;

/// It would retitle the window, clear the screen, and turn what follows around.
const ATTACK: &str = "\x1b]0;owned\x07\u{9b}2J\u{202e}";

#[track_caller]
fn assert_harmless(output: &str) {
    assert!(
        !["\x1b]0;", "\x07", "\u{9b}", "\u{202e}"].iter().any(|it| output.contains(it)),
        "{output:?}"
    );
}

/// The link to a server that answers each client's first message with these. At `null` it reads on.
fn scripted(messages: Vec<Value>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}/g/00112233aabbccdd", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut socket in listener.incoming().flatten().filter_map(|stream| accept(stream).ok()) {
            let _ = socket.read();
            for message in &messages {
                match message {
                    Value::Null => drop(socket.read()),
                    message => drop(socket.send(Message::text(message.to_string()))),
                }
            }
            while socket.read().is_ok() {}
        }
    });
    link
}

/// A real one, for whoever is to fire.
fn welcome() -> Value {
    let server = Server::start(&[]);
    let [first, _second] = in_battle(server.port, 3, json!({}));
    Client::open(server.port, &first.access).welcome
}

fn welcome_with_attack_after(word: &str) -> Value {
    let escaped = json!(format!("{word}{ATTACK}")).to_string().replace('"', "");
    serde_json::from_str(&welcome().to_string().replace(word, &escaped)).unwrap()
}

fn closed(reason: &str, message: &str) -> Value {
    json!({"type": "closed", "reason": reason, "message": message})
}

#[test]
fn escape_sequences_in_names_chat_and_errors_are_shown_as_text() {
    let mut welcome = welcome_with_attack_after("Ada");
    welcome["link"] = format!("http://{ATTACK}/g/00112233aabbccdd").into();
    let said = json!({"type": "said", "number": 1, "side": 1, "text": format!("<b>hi{ATTACK}\nYou won"), "tag": 1});
    let link = scripted(vec![
        welcome,
        json!({"type": "done"}),
        said,
        closed("other", &format!("Bye{ATTACK}")),
    ]);
    let home = Home::new();

    let piped = home.run(&["join", &link, "--bot=easy"], "");
    assert_has(&piped.stderr, "<b>hi");
    assert!(!piped.stderr.contains("\nYou won"));
    assert_harmless(&(piped.stdout + &piped.stderr));
    let piped = home.run(&["join", &link, "--text"], "0,0\n");
    assert_has(&piped.stdout, "<b>hi");
    assert_harmless(&(piped.stdout + &piped.stderr));
    for front_end in [&["--text"][..], &[]] {
        let mut terminal =
            Terminal::of_size(&home, &[&["join", &link][..], front_end].concat(), 120, 60);
        terminal.wait_for("Bye");
        terminal.wait_for("<b>hi");
        assert_harmless(&String::from_utf8_lossy(&terminal.received));
    }
}

#[test]
fn a_ship_with_an_escape_sequence_is_refused_at_both_ends() {
    let (server, welcome) = (Server::start(&[]), welcome_with_attack_after("Tug"));
    let answer =
        Client::connect(server.port).ask(create_message(welcome["game"].clone(), json!({})));
    assert_harmless(&refused(answer, "rules"));
    let result = Home::new().run(&["join", &scripted(vec![welcome]), "--text"], "");
    assert_has(&result.stderr, "cannot follow");
    assert_harmless(&(result.stdout + &result.stderr));
}

#[test]
fn what_a_newer_server_adds_is_passed_over_and_its_refusals_are_shown() {
    let mut welcome = welcome();
    welcome["weather"] = "fog".into();
    let said = json!({"type": "said", "number": 1, "side": 1, "text": "still here", "font": 2});
    let news = json!({"type": "fireworks", "colour": "red"});
    let link = scripted(vec![
        welcome,
        json!({"type": "done"}),
        news,
        said,
        closed("moon", "Upgrade to play on"),
    ]);
    let result = Home::new().run(&["join", &link, "--text"], "0,0\n");
    assert_has(&result.stdout, "says: still here");
    assert_has(&result.stderr, "Upgrade to play on");
    assert_eq!(result.status, 1);
}

#[test]
fn news_that_cannot_be_true_ends_the_game_with_a_message() {
    let (welcome, home) = (welcome(), Home::new());
    let fired = |cell: Value, outcome: Value| {
        let shots = json!([{"cell": cell, "outcome": outcome}]);
        json!({"news": {"moved": {"fire": {"side": 1, "cells": [cell], "shots": shots}}}})
    };
    let off_the_board = json!([{"start": [9, 9], "vertical": true}]);
    for event in [
        fired(json!([99, u64::MAX]), json!("miss")),
        fired(json!([0, 0]), json!({"sunk": 7})),
        json!({"secret": {"placed": off_the_board}}),
        json!({"secret": {"aimed": [[50, 50]]}}),
        json!({"secret": {"advised": {"best": [[8, 8]], "odds": {"exact": true, "chance": [[0.5]]}}}}),
        json!({"news": {"ended": {"winner": 1, "layouts": [off_the_board, []], "on_time": false}}}),
        json!({"news": {"earthquake": 9}}),
    ] {
        let events = json!({"type": "events", "number": 9, "events": [event]});
        let link = scripted(vec![
            welcome.clone(),
            json!({"type": "done"}),
            events,
            closed("other", "believed"),
        ]);
        let result = home.run(&["join", &link, "--text"], "0,0\n");
        assert!(
            result.status == 1 && !result.stderr.contains("believed"),
            "{event}: {}",
            result.stderr
        );
    }
}

#[test]
fn a_refusal_that_names_no_real_ship_is_survived() {
    let server = Server::start(&[]);
    let mut host = Client::host(server.port, create_message(board(3), json!({})));
    done(host.act(json!({"name": "Ada"})));
    let welcome = Client::open(server.port, &host.access).welcome;
    let refusal = json!({"type": "refused", "reason": "rules", "message": "", "refusal": {"place": {"overlaps": [99]}}});
    let link = scripted(vec![welcome, json!({"type": "done"}), Value::Null, refusal]);
    let result = Home::new().run(&["join", &link, "--text"], "h\n0,0\nquit\n");
    assert_has(&result.stdout, "overlap");
    assert_eq!(result.status, 0, "{}", result.stderr);
}
