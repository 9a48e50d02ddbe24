//! Connections that break, die, double up or misbehave.

use std::io::Write;
use std::net::TcpStream;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::client::*;
use super::eventually;
use super::relay::Relay;
use super::server::Server;
use crate::run::assert_has;

const NO_RATES: [&str; 3] = [
    "--messages-per-second=1000000",
    "--analyses-per-second=1000000",
    "--games-per-minute=1000000",
];

#[test]
fn a_player_who_comes_back_at_any_step_has_the_same_seat_and_position() {
    let mut server = Server::start(&[]);
    let ships = json!([{"name": "Tug", "length": 2}, {"name": "Yawl", "length": 2}]);
    let game = json!({"config": {"rows": 4, "cols": 4, "ships": ships}, "rules": ["salvo"]});
    let mut players = seated(server.port, create_message(game, json!({})));
    let mut step = |players: &mut [Client; 2], seat: usize, action: Value| {
        done(players[seat].act(action));
        players[1 - seat].catch_up();
        server.kill();
        server.start_again();
        for player in players {
            let back = Client::open(server.port, &player.access);
            assert_eq!((back.seat(), back.duty()), (player.seat(), player.duty()));
            assert_eq!((&back.number, back.news("moved")), (&player.number, player.news("moved")));
            *player = back;
        }
    };
    let secret = |player: &Client, kind| {
        player.events.iter().find_map(|event| event["secret"].get(kind)).cloned()
    };
    for (seat, name) in [(1, "Bo"), (0, "Ada")] {
        step(&mut players, seat, json!({"name": name}));
        step(&mut players, seat, tug_at(0, 0));
        assert_eq!(secret(&players[seat], "placed"), Some(json!([tug_at(0, 0)["place_ship"]])));
        step(&mut players, seat, tug_at(2, 0));
    }
    let first = usize::from(players[1].duty() == "fire");
    step(&mut players, first, json!({"aim": [3, 3]}));
    assert_eq!(secret(&players[first], "aimed"), Some(json!([[3, 3]])));
    step(&mut players, first, json!({"fire": [[3, 3], [0, 0]]}));
    step(&mut players, 1 - first, json!("resign"));
}

#[test]
fn a_seat_in_two_tabs_is_shown_in_both_and_stays_present_while_one_is_open() {
    let server = Server::start(&[]);
    let [mut first, mut second] = in_battle(server.port, 3, json!({}));
    let mut tab = Client::open(server.port, &first.access);
    first.fire(0, 0);
    tab.wait_until(|it| it.news("moved").len() == 1);
    drop(first);
    eventually("the tab is closed", || server.health()["sockets"] == 2);
    second.fire(0, 0);
    assert_eq!(second.presence_of_other(), "here");
    tab.fire(0, 1);
    drop(tab);
    second.wait_until(|it| it.presence_of_other() == "away");
    drop(second);
    eventually("the game leaves the memory", || server.health()["open_games"] == 0);
}

#[test]
fn the_server_notices_a_connection_that_died_without_closing() {
    let server = Server::start(&["--heartbeat=1500"]);
    let relay = Relay::to(server.port);
    let mut host = Client::host(server.port, create_message(board(3), json!({})));
    let mut guest = Client::watching(relay.port, &host.access);
    done(guest.join());
    host.wait_until(|it| it.presence_of_other() == "here");
    relay.drop_traffic();
    host.wait_until(|it| it.presence_of_other() == "away");
}

#[test]
fn the_heartbeat_keeps_a_thinking_player_connected_through_a_proxy_that_closes_idle_ones() {
    let server = Server::start(&["--heartbeat=500"]);
    let proxy = Relay::closing_idle(server.port, Some(Duration::from_secs(3)));
    let mut host = Client::host(proxy.port, create_message(board(3), json!({})));
    let began = std::time::Instant::now();
    host.wait_until(|_| began.elapsed() > Duration::from_secs(4));
    done(host.act(json!({"name": "Ada"})));
}

#[test]
fn another_version_is_told_what_to_do() {
    let server = Server::start(&[]);
    let cures = [
        ("?version=0", "Upgrade battleship"),
        ("", "dropping its query"),
        ("?version=2", "Ask whoever"),
    ];
    for (query, remedy) in cures {
        let mut client =
            Client::try_connecting(server.port, &format!("/socket{query}"), &[]).unwrap();
        assert_has(&refused(client.answer().unwrap(), "version"), remedy);
    }
}

#[test]
fn a_signal_stops_the_server_cleanly_and_its_log_has_no_secret() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut server = Server::start(&[]);
        let [mut first, mut second] = in_battle(server.port, 3, json!({}));
        done(first.say("my secret"));
        done(first.act(json!("resign")));
        assert!(server.stop(signal).success());
        refused(second.answer().unwrap(), "stopping");
        let log = server.log();
        ["created", "joined", "finished", "stopping"].iter().for_each(|it| assert_has(&log, it));
        let stored =
            String::from_utf8_lossy(&std::fs::read(server.database()).unwrap()).into_owned();
        assert_has(&stored, "my secret");
        for access in [first.access, second.access] {
            let [id, token] = [&access.id, &access.token].map(|it| it.as_str().unwrap());
            assert_eq!((id.len(), token.len()), (16, 32));
            assert!(!stored.contains(token));
            assert!(![id, token, "Ada", "secret"].iter().any(|it| log.contains(it)), "{log}");
        }
    }
}

#[test]
fn a_client_that_floods_is_dropped_and_the_others_play_on() {
    let server = Server::start(&[]);
    let [mut first, mut second] = in_battle(server.port, 3, json!({}));
    let mut flooder = Client::watching(server.port, &first.access);
    (0..2000).for_each(|_| flooder.send(&json!({"type": "pong"})));
    refused(flooder.answer().unwrap(), "too_fast");
    first.fire(0, 0);
    second.fire(0, 0);
    second.wait_until(|it| it.status["watchers"] == 0);
}

#[test]
fn a_client_that_never_reads_is_dropped_and_the_others_play_on() {
    let server = Server::start(&[&NO_RATES[..], &["--heartbeat=2000"]].concat());
    let [mut first, mut second] = in_battle(server.port, 50, json!({}));
    let mut deaf = Client::open(server.port, &first.access);
    deaf.socket.get_mut().set_nonblocking(true).unwrap();
    // The odds are large, and go to each of the seat's sockets.
    eventually("it is dropped", || {
        for _ in 0..10 {
            [&mut deaf, &mut second].into_iter().for_each(|it| it.send(&json!({"type": "pong"})));
            (first.received, first.events) = (Vec::new(), Vec::new());
            done(first.act(json!("advise")));
            first.wait_for("events");
        }
        server.health()["sockets"] == 2
    });
    done(first.act(shot(0, 0)));
    second.fire(0, 0);
}

/// A message of the protocol, with some of its parts replaced.
fn mutated(rng: &mut Xoshiro256PlusPlus, value: &Value) -> Value {
    let odd = json!([
        null,
        true,
        0,
        1,
        2,
        49,
        50,
        -1,
        1e300,
        u64::MAX,
        u32::MAX,
        "",
        "\0\u{1b}",
        "hard",
        "salvo",
        [],
        {},
        [[0, 0], [0, 0]]
    ]);
    match value {
        _ if rng.random_ratio(1, 14) => odd.as_array().unwrap().choose(rng).unwrap().clone(),
        Value::Array(items) => items.iter().map(|item| mutated(rng, item)).collect(),
        Value::Object(keys) => {
            keys.iter().map(|(key, it)| (key.clone(), mutated(rng, it))).collect()
        }
        plain => plain.clone(),
    }
}

#[test]
fn random_and_malformed_messages_neither_crash_it_nor_touch_another_game() {
    let (server, mut rng) = (Server::start(&NO_RATES), Xoshiro256PlusPlus::seed_from_u64(1));
    let [mut bystander, _other] = in_battle(server.port, 3, json!({}));
    bystander.catch_up();
    let received = bystander.received.len();
    let mut done_count = 0;
    for _ in 0..20 {
        let mut players = seated(server.port, create_message(board(3), json!({})));
        for _ in 0..200 {
            let (seat, [row, col]) =
                (rng.random_range(0..2), [0; 2].map(|_| rng.random_range(0..3)));
            let player = &mut players[seat];
            let actions = json!([{"name": format!("P{seat}")}, tug_at(row, col), shot(row, col), shot(col, row),
                {"aim": [row, col]}, {"take_back": [row, col]}, "draft", "shuffle", "advise", "clear_fleet",
                {"place_fleet": {"layout": [tug_at(row, col)["place_ship"]], "is_by_hand": true}}]);
            let others = json!([create_message(board(3), json!({"time_limit": 9})), bystander.access.open_message(),
                {"type": "join", "token": bystander.access.token}, {"type": "say", "text": "hi", "tag": 1},
                {"type": "rematch", "round": 1}, {"type": "review"}, {"type": "cancel_rematch", "round": 1},
                {"type": "claim", "round": 1}, {"type": "let_in", "seat": 1, "allow": true},
                {"type": "set_chat", "level": "open"}, {"type": "follow", "games": []}]);
            let message = match rng.random_ratio(3, 4) {
                true => player
                    .act_message(actions.as_array().unwrap().choose(&mut rng).unwrap().clone()),
                false => others.as_array().unwrap().choose(&mut rng).unwrap().clone(),
            };
            let mut text = mutated(&mut rng, &message).to_string();
            if rng.random_ratio(1, 20) {
                text.truncate(rng.random_range(0..text.len()));
            }
            player.socket.send(Message::text(&text)).unwrap();
            let answer = player.answer().expect(&text);
            assert_ne!(answer["type"], "closed", "{text}");
            done_count += usize::from(answer["type"] == "done");
        }
    }
    assert!(done_count > 200, "only {done_count} got past the reader");
    for _ in 0..100 {
        let noise: Vec<u8> = (0..rng.random_range(1..300)).map(|_| rng.random()).collect();
        let _ = TcpStream::connect(("127.0.0.1", server.port)).unwrap().write_all(&noise);
        let mut client = Client::connect(server.port);
        client.socket.send(Message::binary(noise.clone())).unwrap();
        refused(client.answer().unwrap(), "malformed");
        let _ = client.socket.get_mut().write_all(&noise);
    }
    let mut client = Client::connect(server.port);
    client.socket.send(Message::text("[".repeat(60_000))).unwrap();
    refused(client.answer().unwrap(), "malformed");
    bystander.catch_up();
    assert_eq!(bystander.received.len(), received);
    bystander.fire(0, 0);
    assert!(!server.log().contains("panicked"), "{}", server.log());
}
