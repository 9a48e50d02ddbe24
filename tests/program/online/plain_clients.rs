//! `host`, `join` and `resume`, with prompts and with bots.

use std::io::Write;
use std::process::Child;

use serde_json::json;

use super::client::*;
use super::relay::Relay;
use super::server::Server;
use crate::run::{Home, assert_has, sweep};
use crate::saves::{play_on, read_until, start};
use crate::terminal::Terminal;

const TUG: &str = "3 3 Tug 2";
const SEAT_1: &str = include_str!("../../samples/seat-1.json");

fn first_line(host: &mut Child) -> String {
    read_until(host, |shown| shown.contains('\n')).lines().next().unwrap().to_owned()
}

fn final_output(mut game: Child) -> String {
    let shown = read_until(&mut game, |_| false);
    let ended = game.wait_with_output().unwrap();
    assert!(ended.status.success(), "{shown}{}", String::from_utf8_lossy(&ended.stderr));
    shown
}

/// The arguments of a host on that port.
fn host_arguments(port: u16, more: &[&str]) -> Vec<String> {
    let server = format!("--server=127.0.0.1:{port}");
    ["host", "game.txt", &server].iter().chain(more).map(|it| it.to_string()).collect()
}

fn host(home: &Home, port: u16, more: &[&str], input: &str) -> (Child, String) {
    let arguments = host_arguments(port, more);
    let mut host = start(home, &Vec::from_iter(arguments.iter().map(String::as_str)), input);
    let link = first_line(&mut host);
    (host, link)
}

#[test]
fn two_scripts_play_by_the_prompts_and_each_keeps_the_game_for_review_and_stats() {
    let (server, homes) = (Server::start(&[]), [Home::with_config(TUG), Home::new()]);
    let (ada, link) =
        host(&homes[0], server.port, &["--text"], &format!("Ada\nh\n2,1\n{}", sweep(3, 3)));
    assert!(link.starts_with(&format!("{}g/", server.address)), "{link}");
    let bo = start(
        &homes[1],
        &["join", &link, "--text", "--name=Bo"],
        "say good luck\nh\n0,0\n2,1\n2,2\n",
    );
    let (ada, bo) = (final_output(ada), final_output(bo));
    assert_has(&ada, "Bo says: good luck");
    assert_has(&bo, "Bo, enter the location you want to fire at in the form row, column: ");
    let watched = Home::new().run(&["join", &link, "--text"], "");
    assert_eq!(watched.status, 0, "{}", watched.stderr);
    assert_has(&watched.stdout, "won the game!");
    for (home, name) in homes.iter().zip(["Ada", "Bo"]) {
        assert_eq!(home.run(&["review", "--json"], "").json()["players"][0]["name"], name);
        assert_eq!(home.run(&["stats", "--json"], "").json()["games"], 1);
        assert_has(&home.run(&["resume", "--text"], "").stderr, "there is no unfinished game");
    }
}

#[test]
fn two_peoples_bots_meet_under_any_rules_and_live_through_kills() {
    let mut server = Server::start(&[]);
    let (relay, home) = (Relay::to(server.port), Home::with_config("8 8 Tug 2 Yawl 3 Brig 4"));
    let (hard, link) = host(&home, relay.port, &["--bot=hard", "--rule=salvo"], "");
    let example = format!("--bot=cmd:python3 {}/examples/bot.py", env!("CARGO_MANIFEST_DIR"));
    let guest_home = Home::new();
    let guest = start(&guest_home, &["join", &link, &example], "");
    for moves in [1, 3, 5] {
        Client::watching(server.port, &GameAccess::of_link(&link))
            .wait_until(|it| it.news("moved").len() >= moves || !it.news("ended").is_empty());
        relay.redirect_to(None);
        server.kill();
        server.start_again();
        relay.redirect_to(Some(server.port));
    }
    let result = final_output(guest);
    assert_has(&result, " won");
    assert_eq!(final_output(hard), result);
    assert_eq!(home.run(&["stats", "--json"], "").json()["games"], 0);
}

#[test]
fn a_bot_that_breaks_down_forfeits_and_does_not_resign() {
    let (server, home) = (Server::start(&[]), Home::new());
    let mut host = Client::host(server.port, create_message(board(3), json!({})));
    let example = include_str!("../../../examples/bot.py");
    home.write("bot.py", example.replace("def fire(", "def cannot_fire("));
    let link = host.access.to_watch().link(server.port);
    done(host.act(json!({"name": "Ada"})));
    done(host.act(tug_at(0, 0)));
    let bot = start(&home, &["join", &link, "--bot=cmd:python3 bot.py"], "");
    host.wait_until(|it| it.duty() != "wait");
    host.act(shot(0, 0));
    host.wait_until(|it| it.duty() == "over");
    assert_eq!(host.news("ended")[0]["forfeit"], true);
    assert_has(&String::from_utf8_lossy(&bot.wait_with_output().unwrap().stderr), "forfeit");
}

#[test]
fn a_bot_needs_a_free_seat_and_one_that_cannot_start_takes_none() {
    let (server, home) = (Server::start(&[]), Home::new());
    let host = Client::host(server.port, create_message(board(3), json!({})));
    let link = host.access.to_watch().link(server.port);
    assert_eq!(home.run(&["join", &link, "--bot=cmd:./missing"], "").status, 1);
    done(Client::watching(server.port, &host.access).join());
    assert_has(&home.run(&["join", &link, "--bot=easy"], "").stderr, "no free seat");
}

#[test]
fn a_host_who_quits_while_waiting_resumes_with_the_same_link() {
    let home = Home::with_config(TUG);
    let left =
        home.run(&["host", "game.txt", "--listen=127.0.0.1:0", "--text"], "Ada\nh\n0,0\nquit\n");
    assert_eq!(left.status, 0, "{}", left.stderr);
    assert_has(&left.stderr, "a server of its own");
    assert_has(&left.stderr, "waits for your `battleship resume`");
    let id = GameAccess::of_link(left.stdout.lines().next().unwrap()).id;

    let mut back = start(&home, &["resume", "--text"], &sweep(3, 3));
    let shown = read_until(&mut back, |shown| shown.contains("Waiting for a friend"));
    // The port is the old one too, unless another test has taken it meanwhile.
    let link = shown.split_whitespace().find(|word| word.starts_with("http://")).unwrap();
    assert_eq!(GameAccess::of_link(link).id, id);
    let guest = Home::new().run(&["join", link, "--bot=easy"], "");
    assert_eq!(guest.status, 0, "{}", guest.stderr);
    assert_has(&final_output(back), "won the game!");
}

#[test]
fn a_taken_port_is_named_to_a_new_host_and_replaced_for_one_who_resumes() {
    let home = Home::with_config(TUG);
    let left = home.run(&["host", "game.txt", "--listen=127.0.0.1:0", "--text"], "quit\n");
    let address = left.stdout.split('/').nth(2).unwrap();
    // If this fails, another test has taken the port, which serves as well.
    let _blocker = std::net::TcpListener::bind(address);
    let refused = home.run(&["host", "game.txt", "--listen", address, "--text"], "");
    assert_has(&refused.stderr, "the port is taken");
    let resumed = home.run(&["resume", "--text"], "quit\n");
    assert_has(&resumed.stdout, "send your friend the new link");
    assert!(!resumed.stdout.contains(address));
}

#[test]
fn a_guest_comes_back_by_resume_by_the_same_link_or_by_the_private_one() {
    let (server, home) = (Server::start(&[]), Home::new());
    let host = Client::host(server.port, create_message(board(3), json!({})));
    let link = host.access.to_watch().link(server.port);
    let shown = home.run(&["join", &link, "--text"], "Bo\ninvite\nquit\n").stdout;
    let private = shown.split_whitespace().find(|word| word.contains('#')).unwrap();
    let device = Home::new();
    let ways: [(_, &[&str]); 4] = [
        (&home, &["resume"]),
        (&home, &["join", &link]),
        (&device, &["join", private]),
        (&device, &["resume"]),
    ];
    for (home, way) in ways {
        assert_has(&home.run(&[way, &["--text"]].concat(), "quit\n").stdout, "Bo enter horizontal");
    }
}

#[test]
fn the_sample_seat_opens_and_a_newer_one_is_refused() {
    let (server, home) = (Server::start(&[]), Home::new());
    let host = Client::host(server.port, create_message(board(3), json!({})));
    let sample: serde_json::Value = serde_json::from_str(SEAT_1).unwrap();
    let seat = SEAT_1.replace(sample["link"].as_str().unwrap(), &host.access.link(server.port));
    home.write("seat.json", &seat);
    assert_has(&home.run(&["resume", "seat.json", "--text"], "quit\n").stdout, "enter your name");
    home.write("seat.json", seat.replace("version\":1", "version\":2"));
    assert_has(&home.run(&["resume", "seat.json", "--text"], "").stderr, "newer release");
}

#[test]
fn a_wrong_link_names_the_cause_and_the_cure() {
    let (server, home) = (Server::start(&[]), Home::new());
    let nobody = Relay::to(server.port);
    nobody.redirect_to(None);
    let game = "g/00112233aabbccdd";
    for (link, status, cause) in [
        (format!("{}{game}", server.address), 1, "no such game"),
        (format!("{}elsewhere/{game}", server.address), 1, "404"),
        (format!("https://127.0.0.1:{}/{game}", server.port), 1, "cannot reach https"),
        (format!("http://127.0.0.1:{}/{game}", nobody.port), 1, "cannot reach"),
        (server.address.clone(), 2, "a game's whole link"),
    ] {
        let result = home.run(&["join", &link, "--text"], "");
        assert_has(&result.stderr, cause);
        assert_eq!(result.status, status);
    }
}

#[test]
fn a_shot_that_is_typed_into_a_dead_connection_is_fired_once_it_is_noticed() {
    // The computer gets at most two shots, which cannot sink this ship.
    let (server, home) = (Server::start(&["--heartbeat=1000"]), Home::with_config("3 3 Barge 3"));
    let relay = Relay::to(server.port);
    let (mut ada, _) = host(&home, relay.port, &["--text", "--vs=easy"], "Ada\nh\n2,0\n");
    read_until(&mut ada, |shown| shown.contains("enter the location"));
    relay.drop_traffic();
    ada.stdin.as_mut().unwrap().write_all(b"1,1\n").unwrap();
    let shown = read_until(&mut ada, |shown| shown.contains("enter the location"));
    assert_has(&shown, "Reconnecting: the server has gone silent.\nConnected again.");
    assert!(relay.connections_made() > 1);
    play_on(ada, "resign\n");
    assert_eq!(home.run(&["review", "--json"], "").json()["players"][0]["shots"], 1);
}

#[test]
fn two_typists_chat_out_of_turn_and_play_a_rematch() {
    let (server, homes) = (Server::start(&[]), [Home::with_config(TUG), Home::new()]);
    let arguments = host_arguments(server.port, &["--text", "--name=Ada"]);
    let mut ada = Terminal::of_size(
        &homes[0],
        &Vec::from_iter(arguments.iter().map(String::as_str)),
        120,
        200,
    );
    ada.wait_for("Ada enter horizontal");
    let link = ada.screen().lines().next().unwrap().to_owned();
    ada.press("random\r");
    ada.wait_for("Waiting for a friend to join");
    ada.press("say anyone there?\r");
    let mut bo = Terminal::of_size(&homes[1], &["join", &link, "--text", "--name=Bo"], 120, 200);
    bo.wait_for("Ada says: anyone there?");
    bo.press("random\r");
    bo.wait_until("the battle", |it| {
        ["enter the location", "Ada to fire"].iter().any(|part| it.screen().contains(part))
    });
    bo.press("resign\r");
    ada.wait_for("Games won: Ada 1, Bo 0.");
    ada.press("rematch\r");
    bo.wait_for("Ada wants a rematch.");
    bo.press("rematch\r");
    for typist in [&mut ada, &mut bo] {
        typist.wait_for("The rematch begins.");
        typist.press("quit\r");
        assert_eq!(typist.finish(), 0);
    }
}

#[test]
fn a_guest_whose_host_has_a_new_address_is_told_how_to_take_the_seat_along() {
    let (server, home) = (Server::start(&[]), Home::new());
    let access = Client::host(server.port, create_message(board(3), json!({}))).access.to_watch();
    home.run(&["join", &access.link(server.port), "--text"], "Bo\nquit\n");
    let moved = Relay::to(server.port);
    let told = home.run(&["join", &access.link(moved.port), "--text"], "").stderr;
    let private = told.split('\'').nth(1).expect(&told);
    assert_has(&home.run(&["join", private, "--text"], "quit\n").stdout, "Bo enter horizontal");
}

#[test]
fn a_host_can_serve_the_end_to_a_guest_who_was_away() {
    let (home, away) = (Home::with_config(TUG), Home::new());
    let mut ada =
        start(&home, &["host", "game.txt", "--listen=127.0.0.1:0", "--text"], "Ada\nh\n0,0\n");
    away.run(&["join", &first_line(&mut ada), "--text"], "Bo\nh\n0,0\nquit\n");
    read_until(&mut ada, |shown| shown.contains("Bo is away"));
    drop(ada.stdin.as_mut().unwrap().write_all(b"quit\n"));
    final_output(ada);
    let mut back = Terminal::of_size(&home, &["resume", "--text"], 120, 100);
    back.wait_for("Bo is away");
    back.press("resign\r");
    back.wait_for("Type rematch");
    back.press("quit\r");
    assert_eq!(back.finish(), 0);
    assert_has(&home.run(&["resume", "--text"], "").stdout, "Bo won the game!");
    assert_has(&home.run(&["resume", "--text"], "").stderr, "there is no unfinished game");
}
