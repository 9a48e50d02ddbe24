//! Every limit refuses quickly and clearly.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::client::*;
use super::eventually;
use super::server::Server;
use crate::run::assert_has;

fn fleet(side: usize, ships: usize) -> Value {
    let ship = |index| json!({"name": format!("Ship{index}"), "length": 1});
    let ships: Vec<_> = (0..ships).map(ship).collect();
    create_message(json!({"config": {"rows": side, "cols": 50, "ships": ships}}), json!({}))
}

fn small_game() -> Value {
    create_message(board(3), json!({}))
}

#[test]
fn the_largest_game_is_played_and_a_larger_one_refused() {
    let server = Server::start(&[]);
    for too_large in [fleet(51, 1), fleet(50, 51), fleet(usize::MAX, 1)] {
        let cause = refused(Client::connect(server.port).ask(too_large), "too_large");
        assert_has(&cause, "up to 50 x 50, with up to 50 ships");
    }
    refused(Client::connect(server.port).ask(create_message(board(1), json!({}))), "rules");
    let mut host = Client::host(server.port, fleet(50, 50));
    let layout: Vec<_> = (0..50).map(|row| json!({"start": [row, 49], "vertical": true})).collect();
    done(host.act(json!({"name": "Ada"})));
    done(host.act(json!({"place_fleet": {"layout": layout, "is_by_hand": true}})));

    let roomy = Server::start(&["--max-side=60", "--max-ships=51"]);
    assert_eq!(Client::connect(roomy.port).ask(fleet(60, 51))["type"], "created");
}

#[test]
fn names_chat_and_messages_have_a_length() {
    let server = Server::start(&[]);
    let mut long_named = small_game();
    long_named["game"]["config"]["ships"][0]["name"] = "T".repeat(41).into();
    for too_long in [long_named, create_message(board(3), json!({"time_limit": 91 * 86_400}))] {
        refused(Client::connect(server.port).ask(too_long), "too_large");
    }
    let mut host = Client::host(server.port, small_game());
    assert_has(&refused(host.act(json!({"name": "é".repeat(41)})), "too_large"), "at most 40");
    done(host.act(json!({"name": "é".repeat(40)})));
    assert_has(&refused(host.say(&"é".repeat(501)), "too_large"), "at most 500");
    done(host.say(&"é".repeat(500)));
    refused(host.say(" "), "malformed");
    assert_has(&refused(host.say(&"x".repeat(64 << 10)), "too_large"), "64 KiB");
    assert_eq!(host.received.last().unwrap()["type"], "closed");
    let padding = format!("X-Padding: {}\r\n", "x".repeat(200 << 10));
    assert!(!server.get("/", &padding).contains("200 OK"));
}

#[test]
fn the_last_200_lines_of_chat_are_kept() {
    let mut server = Server::start(&[]);
    let mut host = Client::host(server.port, small_game());
    assert!((0..1000).any(|_| host.say("quick")["reason"] == "too_fast"));
    for line in 0..205 {
        if line % 25 == 0 {
            host = Client::open(server.port, &host.access);
        }
        done(host.say(&line.to_string()));
    }
    let in_memory = Client::open(server.port, &host.access).welcome["chat"].take();
    assert_eq!((in_memory.as_array().unwrap().len(), &in_memory[0]["text"]), (200, &json!("5")));
    server.kill();
    server.start_again();
    assert_eq!(Client::open(server.port, &host.access).welcome["chat"], in_memory);
}

#[test]
fn games_watchers_and_tabs_are_counted() {
    let server = Server::start(&["--max-games=1", "--max-watchers=1"]);
    let mut host = Client::host(server.port, small_game());
    refused(Client::connect(server.port).ask(small_game()), "full");
    let mut early = Client::watching(server.port, &host.access);
    let mut friend = Client::watching(server.port, &host.access);
    done(friend.join());
    refused(early.answer().unwrap(), "full");
    let _watcher = Client::watching(server.port, &host.access);
    let late = Client::connect(server.port).ask(host.access.to_watch().open_message());
    assert_has(&refused(late, "full"), "watchers");
    let _tabs: Vec<_> = (0..8).map(|_| Client::open(server.port, &host.access)).collect();
    refused(host.answer().unwrap(), "replaced");
}

#[test]
fn one_address_cannot_fill_the_server_with_games() {
    let server = Server::start(&["--max-games=8", "--behind-proxy"]);
    let games_made_by = |address| {
        let headers = [("x-forwarded-for", address)];
        let mut client =
            Client::try_connecting(server.port, "/socket?version=1", &headers).unwrap();
        (0..9).filter(|_| client.ask(small_game())["type"] == "created").count()
    };
    assert_eq!(["192.0.2.1", "192.0.2.2", "192.0.2.3"].map(games_made_by), [4, 2, 1]);
}

#[test]
fn the_address_can_come_from_a_header_of_the_hosts_own() {
    let server = Server::start(&[
        "--games-per-minute=1",
        "--behind-proxy",
        "--address-header=Fly-Client-IP",
    ]);
    let answers = ["192.0.2.1", "192.0.2.2", "192.0.2.2"].map(|address| {
        let headers = [("fly-client-ip", address), ("x-forwarded-for", "192.0.2.9")];
        let mut client =
            Client::try_connecting(server.port, "/socket?version=1", &headers).unwrap();
        client.ask(small_game())["type"].take()
    });
    assert_eq!(answers, ["created", "created", "refused"]);
}

#[test]
fn sockets_are_counted_for_all_and_by_address() {
    for (flag, cause) in
        [("--max-sockets=2", "is full"), ("--max-sockets-per-address=2", "your address")]
    {
        let server = Server::start(&[flag]);
        let inside = [0, 1].map(|_| Client::connect(server.port));
        eventually("both are counted", || server.health()["sockets"] == 2);
        assert_has(&refused(Client::connect(server.port).answer().unwrap(), "full"), cause);
        drop(inside);
        eventually("both have left", || server.health()["sockets"] == 0);
        assert_eq!(Client::connect(server.port).ask(small_game())["type"], "created");
    }
}

#[test]
fn analyses_have_a_rate() {
    let server = Server::start(&["--analyses-per-second=1"]);
    let [mut first, _second] = in_battle(server.port, 3, json!({}));
    assert!((0..100).any(|_| first.act(json!("advise"))["reason"] == "too_fast"));
    first.fire(0, 0);
}

#[test]
fn one_seat_cannot_fill_the_queue_of_questions_and_one_address_has_its_share() {
    let server = Server::start(&["--max-waiting=3"]);
    let [mut eager, _other] = in_battle(server.port, 50, json!({}));
    (0..30).for_each(|_| done(eager.act(json!("advise"))));
    let closed = Server::start(&["--max-waiting-per-address=0"]);
    assert_has(&refused(Client::connect(closed.port).ask(small_game()), "full"), "your address");
}

#[test]
fn a_forwarded_address_is_believed_only_behind_a_proxy() {
    let create = |server: &Server, forwarded| {
        let headers = [("x-forwarded-for", forwarded)];
        Client::try_connecting(server.port, "/socket?version=1", &headers)
            .unwrap()
            .ask(small_game())
    };
    let direct = Server::start(&["--games-per-minute=1"]);
    assert_eq!(create(&direct, "192.0.2.1")["type"], "created");
    assert_has(&refused(create(&direct, "192.0.2.2"), "too_fast"), "new games");

    let proxied = Server::start(&["--games-per-minute=1", "--behind-proxy"]);
    for address in ["192.0.2.1", "192.0.2.2", "2001:db8::1"] {
        assert_eq!(create(&proxied, address)["type"], "created");
    }
    refused(create(&proxied, "192.0.2.9, 192.0.2.1"), "too_fast");
    refused(create(&proxied, "2001:db8::2"), "too_fast");
}

#[test]
fn a_class_of_40_plays_from_one_address() {
    let server = Server::start(&[]);
    let play = || {
        let mut players = seated(server.port, create_message(board(10), json!({})));
        for (player, name) in players.iter_mut().zip(["Ada", "Bo"]) {
            done(player.act(json!({"name": name})));
            done(player.act(json!("draft")));
        }
        let mut players = place_fleets(players, 10);
        for player in &mut players {
            player.wait_until(|it| it.duty() == "fire");
            done(player.act(json!("advise")));
            player.fire(0, 0);
        }
        players
    };
    let games: Vec<_> = std::thread::scope(|scope| {
        let pairs: Vec<_> = (0..20).map(|_| scope.spawn(play)).collect();
        pairs.into_iter().map(|pair| pair.join().unwrap()).collect()
    });
    let ids: BTreeSet<_> = games.iter().map(|[first, _]| first.access.id.as_str()).collect();
    assert_eq!(ids.len(), 20);
}
