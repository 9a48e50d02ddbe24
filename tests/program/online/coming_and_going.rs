//! Players who leave, come back, or are elsewhere.

use std::time::Duration;

use rustix::process::{Signal, kill_process};
use serde_json::{Value, json};

use super::client::*;
use super::server::Server;
use crate::run::{Home, assert_has};
use crate::saves::{play_on, read_until, start};

fn asking(port: u16, player: &Client, number: u8) -> Client {
    let mut client = Client::watching(port, &player.access);
    client.access.token = token(number);
    done(
        client.ask(
            json!({"type": "ask_for_seat", "seat": player.seat() + 1, "token": token(number)}),
        ),
    );
    client
}

fn let_in(by: &mut Client, allow: bool) -> Value {
    by.ask(json!({"type": "let_in", "seat": 2 - by.seat(), "allow": allow}))
}

fn knows_a_fleet(client: &Client) -> bool {
    client
        .events
        .iter()
        .any(|it| it["secret"]["placed"].as_array().is_some_and(|it| !it.is_empty()))
}

#[test]
fn the_opponent_lets_a_player_back_in_and_nobody_sees_the_fleet_that_way() {
    let server = Server::start(&[]);
    let [first, mut second] = in_battle(server.port, 3, json!({}));
    let mut stranger = asking(server.port, &first, 1);
    assert_has(&refused(let_in(&mut second, true), "not_allowed"), "open elsewhere");
    let rival = json!({"type": "ask_for_seat", "seat": first.seat() + 1, "token": token(9)});
    refused(Client::watching(server.port, &first.access).ask(rival), "not_allowed");
    done(let_in(&mut second, false));
    refused(stranger.answer().unwrap(), "wrong_token");

    let (mut back, access) = (asking(server.port, &first, 2), first.access.clone());
    drop(first);
    second.wait_until(|it| it.presence_of_other() == "away");
    done(let_in(&mut second, true));
    back.wait_until(|it| it.welcome["seat"].is_number());
    back.fire(0, 0);
    assert!(!knows_a_fleet(&back) && !knows_a_fleet(&Client::open(server.port, &back.access)));
    assert!(knows_a_fleet(&Client::open(server.port, &access)));
    refused(back.answer().unwrap(), "wrong_token");
}

#[test]
fn a_seat_that_is_handed_over_before_the_battle_has_one_key_and_new_random_layouts() {
    let draft = |client: &mut Client| {
        let drafted =
            |it: &Client| it.events.iter().find_map(|it| it["secret"].get("drafted").cloned());
        done(client.act(json!("draft")));
        client.wait_until(|it| drafted(it).is_some());
        drafted(client)
    };
    let server = Server::start(&[]);
    let [mut host, mut guest] = seated(server.port, create_message(board(50), json!({})));
    done(guest.act(json!({"name": "Bo"})));
    let seen = draft(&mut guest);
    let (mut back, old) = (asking(server.port, &guest, 1), guest.access.clone());
    drop(guest);
    host.wait_until(|it| it.presence_of_other() == "away");
    done(let_in(&mut host, true));
    back.wait_until(|it| it.welcome["seat"].is_number());
    assert_ne!(draft(&mut back), seen);
    refused(Client::connect(server.port).ask(old.open_message()), "wrong_token");
}

#[test]
fn a_game_is_called_off_before_the_first_shot_and_then_nobody_can_join_it() {
    let server = Server::start(&[]);
    let mut host = Client::host(server.port, create_message(board(3), json!({})));
    done(host.ask(in_round(1, "call_off")));
    let late = Client::connect(server.port).ask(host.access.to_watch().open_message());
    assert_has(&refused(late, "no_such_game"), "called the game off");
    let [mut first, _second] = in_battle(server.port, 3, json!({}));
    first.fire(0, 0);
    assert_has(&refused(first.ask(in_round(1, "call_off")), "not_allowed"), "resign");
}

#[test]
fn a_typist_claims_a_game_that_the_other_has_left() {
    let (server, home) = (Server::start(&["--absence=1"]), Home::new());
    let [mut first, second] = in_battle(server.port, 3, json!({}));
    first.fire(0, 0);
    drop(second);
    let mut typist = start(&home, &["join", &first.access.link(server.port), "--text"], "");
    read_until(&mut typist, |shown| shown.contains("has not moved for too long"));
    play_on(typist, "claim\n");
    first.wait_until(|it| it.duty() == "over");
    assert_eq!(first.news("ended")[0]["winner"], first.seat() + 1);
}

#[test]
fn a_follower_is_told_of_the_turn_the_chat_and_a_rematch_and_is_not_present() {
    let server = Server::start(&[]);
    let [mut first, second] = in_battle(server.port, 3, json!({}));
    let mut follower = Client::connect(server.port);
    let seat = json!({"id": second.access.id, "token": second.access.token});
    let gone = json!({"id": "00112233aabbccdd", "token": token(1)});
    drop(second);
    done(follower.ask(json!({"type": "follow", "games": [seat, gone]})));
    let mut expect = |pointer: &str, value: Value| {
        let is_it = |it: &Value| it.pointer(pointer) == Some(&value);
        follower.wait_until(|it| it.received.iter().any(is_it));
        follower.received.clear();
    };
    expect("/summary", Value::Null);
    first.fire(0, 0);
    expect("/summary/duty", json!("fire"));
    done(first.say("Your go"));
    expect("/summary/said/text", json!("Your go"));
    done(first.act(json!("resign")));
    let wish = format!("/summary/status/wants_rematch/{}", first.seat());
    for (kind, is_wanted) in [("rematch", true), ("cancel_rematch", false)] {
        done(first.ask(in_round(1, kind)));
        expect(&wish, json!(is_wanted));
    }
    first.wait_until(|it| it.presence_of_other() == "away");
    assert_eq!(first.status["watchers"], 0);
}

#[test]
fn time_in_which_the_server_was_suspended_is_not_counted() {
    let server = Server::start(&[]);
    let [mut first, _second] = in_battle(server.port, 3, json!({"time_limit": 5}));
    kill_process(server.pid(), Signal::STOP).unwrap();
    std::thread::sleep(Duration::from_secs(6));
    kill_process(server.pid(), Signal::CONT).unwrap();
    done(first.act(shot(0, 0)));
}

#[test]
fn a_join_whose_message_or_answer_was_lost_can_be_sent_again() {
    let server = Server::start(&[]);
    let host = Client::host(server.port, create_message(board(3), json!({})));
    let offer = Client::watching(server.port, &host.access).welcome["offer"].take();
    for _ in 0..2 {
        let mut guest = Client::watching(server.port, &host.access);
        done(guest.ask(json!({"type": "join", "token": offer})));
        assert_eq!(guest.seat(), 1);
    }
}

#[test]
fn a_link_opens_with_what_a_chat_app_adds_and_one_that_is_cut_says_so() {
    let (server, home) = (Server::start(&[]), Home::new());
    let mut host = Client::host(server.port, create_message(board(3), json!({})));
    done(host.act(json!({"name": "Ada"})));
    let link = host.access.link(server.port);
    for end in [".", ")", ",", "/"] {
        assert_has(
            &home.run(&["join", &format!("{link}{end}"), "--text"], "quit\n").stdout,
            "Ada enter horizontal",
        );
    }
    for lost in [3, 36] {
        assert_has(&home.run(&["join", &link[..link.len() - lost]], "").stderr, "incomplete");
    }
}

#[test]
fn a_seat_that_cannot_be_stored_is_given_as_its_private_link() {
    let (server, home) = (Server::start(&[]), Home::new());
    let host = Client::host(server.port, create_message(board(3), json!({})));
    let link = host.access.to_watch().link(server.port);
    home.write("input", "Bo\nquit\n");
    let script = format!("ulimit -f 0; exec \"$0\" join {link} --text < input");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_battleship")]).current_dir(home.path());
    let output =
        shell.env("XDG_STATE_HOME", home.path()).env("HOME", home.path()).output().unwrap();
    assert_has(
        &String::from_utf8_lossy(&[output.stdout, output.stderr].concat()),
        &format!("{link}#"),
    );
    assert!(output.status.success());
}
