//! A game's life on a server, and who may do and know what.

use std::sync::Barrier;
use std::thread;

use serde_json::{Value, json};

use super::client::*;
use super::server::Server;
use crate::run::assert_has;

fn rematch(round: u32) -> Value {
    json!({"type": "rematch", "round": round})
}

#[test]
fn a_whole_game_ends_in_both_fleets_a_save_a_review_and_a_rematch() {
    let server = Server::start(&[]);
    let [mut first, mut second] = in_battle(server.port, 3, json!({}));
    let mut watcher = Client::watching(server.port, &first.access);
    refused(first.ask(json!({"type": "review"})), "not_allowed");
    refused(first.ask(rematch(1)), "not_allowed");
    first.fire(2, 1);
    second.fire(0, 0);
    watcher.catch_up();
    assert_eq!(watcher.news("moved").len(), 2);
    assert!(!json!(watcher.received).to_string().contains("vertical"));
    first.fire(2, 2);

    let winner = first.seat();
    for client in [&mut first, &mut second, &mut watcher] {
        client.catch_up();
        let tug = json!([{"start": [2, 1], "vertical": false}]);
        let end = json!({"winner": winner + 1, "layouts": [tug, tug], "on_time": false});
        assert_eq!(client.news("ended"), [&end]);
        assert_eq!(client.status["score"][winner], 1);
    }
    server.home.write("save.json", second.wait_for("events")["save"].to_string());
    done(watcher.ask(json!({"type": "review"})));
    let review = server.home.run(&["review", "save.json", "--json"], "").json();
    assert_eq!(watcher.wait_for("review")["review"], review);

    done(second.ask(rematch(1)));
    first.wait_until(|it| it.status["wants_rematch"][1 - winner] == true);
    done(first.ask(rematch(1)));
    refused(second.ask(rematch(1)), "stale");
    let [next, _] = place_fleets([first, second], 3);
    assert_eq!((next.seat(), &next.status["round"]), (1 - winner, &json!(2)));
    assert_eq!((&next.status["score"][winner], next.news("moved").len()), (&json!(1), 0));
}

#[test]
fn a_coin_decides_who_starts() {
    let server = Server::start(&[]);
    for seat in [0, 1] {
        assert!((0..40).any(|_| in_battle(server.port, 2, json!({}))[0].seat() == seat));
    }
}

#[test]
fn a_computer_plays_any_rules_and_goes_on_after_a_restart() {
    let mut server = Server::start(&[]);
    let mut game = board(5);
    game["rules"] = json!(["salvo", "no-touch"]);
    let mut player =
        Client::host(server.port, json!({"type": "create", "game": game, "opponent": "hard"}));
    assert_eq!(player.welcome["game"]["rules"].as_array().unwrap().len(), 2);
    assert_eq!(Client::watching(server.port, &player.access).welcome["offer"], Value::Null);
    done(player.act(json!({"name": "Ada"})));
    done(player.act(tug_at(0, 0)));
    for cell in 0.. {
        player.wait_until(|it| it.duty() != "wait");
        if player.duty() == "over" {
            break;
        }
        player.fire(cell / 5, cell % 5);
        server.kill();
        server.start_again();
        player = Client::open(server.port, &player.access);
    }
    done(player.ask(rematch(1)));
    assert_eq!((player.duty(), &player.status["round"]), ("place", &json!(2)));
}

#[test]
fn hints_come_only_where_they_are_allowed_and_are_noted_in_the_save() {
    let server = Server::start(&[]);
    let [mut strict, _other] = in_battle(server.port, 3, json!({"hints": false}));
    assert_has(&refused(strict.act(json!("advise")), "not_allowed"), "without hints");
    let [mut first, mut second] = in_battle(server.port, 3, json!({}));
    done(first.act(json!("advise")));
    first
        .wait_until(|it| it.events.last().unwrap()["secret"]["advised"]["odds"]["layouts"] == "12");
    first.fire(0, 0);
    second.catch_up();
    assert!(!json!(second.received).to_string().contains("advised"));
    done(second.act(json!("resign")));
    assert_eq!(second.wait_for("events")["save"]["moves"][0]["helped"], true);
}

#[test]
fn of_two_who_join_at_once_one_plays_and_one_watches() {
    let server = Server::start(&[]);
    for _ in 0..10 {
        let mut host = Client::host(server.port, create_message(board(3), json!({})));
        let (rivals, start) =
            ([0, 1].map(|_| Client::watching(server.port, &host.access)), Barrier::new(2));
        let race = |mut rival: Client| {
            start.wait();
            (rival.join(), rival)
        };
        let mut results = thread::scope(|scope| {
            rivals.map(|rival| scope.spawn(|| race(rival))).map(|it| it.join().unwrap())
        });
        results.sort_by_key(|(answer, _)| answer["type"] != "done");
        let [(won, player), (lost, mut watcher)] = results;
        done(won);
        refused(lost, "seat_taken");
        assert_eq!(player.seat(), 1);
        done(host.act(json!({"name": "Ada"})));
        watcher.wait_until(|it| it.news("named") == [&json!([1, "Ada"])]);
    }
}

#[test]
fn an_action_that_comes_twice_is_one_shot() {
    let server = Server::start(&[]);
    let mut game = board(4);
    game["rules"] = json!(["hit-again"]);
    let [mut first, _second] =
        place_fleets(seated(server.port, create_message(game, json!({}))), 4);
    // The hit keeps the turn, so only its number stops the second click.
    let [click, second_click] = [shot(3, 2), shot(0, 0)].map(|it| first.act_message(it));
    first.send(&click);
    first.send(&second_click);
    done(first.answer().unwrap());
    refused(first.answer().unwrap(), "stale");
    let mut again = Client::open(server.port, &first.access);
    refused(again.ask(click), "stale");
    assert_eq!((again.news("moved").len(), again.duty()), (1, "fire"));

    let line = json!({"type": "say", "text": "once", "tag": 7});
    done(first.ask(line.clone()));
    done(again.ask(line));
    assert_eq!(
        Client::open(server.port, &first.access).welcome["chat"].as_array().unwrap().len(),
        1
    );
}

#[test]
fn nobody_acts_out_of_turn_or_without_the_seat() {
    let server = Server::start(&[]);
    let [first, mut second] = in_battle(server.port, 3, json!({}));
    let mut watcher = Client::watching(server.port, &first.access);
    let before = Client::open(server.port, &first.access).events;
    for action in
        [shot(0, 0), json!({"aim": [0, 0]}), json!("advise"), json!("clear_fleet"), tug_at(0, 0)]
    {
        let mut for_the_other = second.act_message(action.clone());
        for_the_other["seat"] = first.welcome["seat"].clone();
        refused(second.ask(for_the_other), "rules");
        refused(watcher.act(action), "watching");
    }
    refused(watcher.say("psst"), "watching");
    refused(watcher.ask(rematch(1)), "watching");
    refused(watcher.ask(json!({"type": "join", "token": token(1)})), "seat_taken");
    refused(watcher.ask(first.access.open_message()), "not_allowed");
    refused(Client::connect(server.port).act(shot(0, 0)), "malformed");

    let mut stranger = Client::host(server.port, create_message(board(3), json!({})));
    let borrowed = GameAccess { token: stranger.access.token.clone(), ..first.access.clone() };
    refused(Client::connect(server.port).ask(borrowed.open_message()), "wrong_token");
    let chosen = json!({"type": "join", "token": "0".repeat(32)});
    refused(Client::watching(server.port, &stranger.access).ask(chosen), "wrong_token");
    stranger.catch_up();
    assert_eq!(stranger.presence_of_other(), "free");
    assert_eq!(Client::open(server.port, &first.access).events, before);
}

#[test]
fn what_is_sent_does_not_depend_on_the_enemys_fleet() {
    let server = Server::start(&[]);
    let record = |enemy_moves: &[Value]| loop {
        let [mut player, mut enemy] = seated(server.port, create_message(board(5), json!({})));
        let mut watcher = Client::watching(server.port, &player.access);
        done(player.act(json!({"name": "Ada"})));
        done(player.act(tug_at(4, 3)));
        done(enemy.act(json!({"name": "Bo"})));
        enemy_moves.iter().for_each(|action| done(enemy.act(action.clone())));
        // The coin is no part of the comparison.
        if enemy.duty() == "fire" {
            continue;
        }
        for (row, col) in [(0, 0), (2, 2), (0, 1)] {
            player.fire(row, col);
            enemy.fire(row, col);
        }
        player.catch_up();
        watcher.catch_up();
        let late =
            [&player.access, &watcher.access].map(|it| Client::open(server.port, it).welcome);
        let mut all = [&player.received[..], &watcher.received, &late].concat();
        for message in &mut all {
            let status =
                if message["type"] == "welcome" { &mut message["status"] } else { message };
            status["expires"].take();
        }
        break all;
    };
    let upright = json!({"place_fleet": {"layout": [{"start": [1, 2], "vertical": true}], "is_by_hand": false}});
    assert_eq!(record(&[tug_at(2, 2)]), record(&[json!("shuffle"), json!("clear_fleet"), upright]));
}

#[test]
fn the_chat_is_for_the_players_and_outlasts_the_server() {
    let mut server = Server::start(&[]);
    let [mut host, mut guest] = seated(server.port, create_message(board(3), json!({})));
    let mut watcher = Client::watching(server.port, &host.access);
    let text = "'); DROP TABLE chat; -- <b>\u{1b}[2J 戦艦";
    done(host.say(text));
    assert_eq!(guest.wait_for("said")["text"], text);
    watcher.catch_up();
    assert!(!json!(watcher.received).to_string().contains("DROP"));
    server.kill();
    server.start_again();
    let chat = json!([{"number": 1, "side": 1, "text": text, "tag": null}]);
    assert_eq!(Client::open(server.port, &guest.access).welcome["chat"], chat);
    assert_eq!(Client::watching(server.port, &guest.access).welcome["chat"], json!([]));
}

/// Restarts the server, as if it had run for so much longer. Returns the uptime that it had stored.
fn add_uptime(server: &mut Server, ms: u64) -> u64 {
    server.stop(rustix::process::Signal::TERM);
    let update = "UPDATE clock SET uptime = uptime + ?1 RETURNING uptime - ?1";
    let database = rusqlite::Connection::open(server.database()).unwrap();
    let stored = database.query_row(update, [ms], |row| row.get(0)).unwrap();
    server.start_again();
    stored
}

#[test]
fn whoever_runs_out_of_time_loses_even_with_nobody_there() {
    let mut server = Server::start(&[]);
    let [first, _second] = in_battle(server.port, 3, json!({"time_limit": 3600}));
    add_uptime(&mut server, 3_600_000);
    let mut back = Client::open(server.port, &first.access);
    back.wait_until(|it| it.duty() == "over");
    let end = back.news("ended")[0];
    assert_eq!((&end["winner"], &end["on_time"]), (&json!(2 - first.seat()), &json!(true)));
    server.home.write("save.json", back.welcome["save"].to_string());
    assert_has(&server.home.run(&["review", "save.json"], "").stdout, "out of time");
}

#[test]
fn a_time_limit_goes_by_the_stored_uptime_so_that_time_down_is_not_counted() {
    const LIMIT_MS: u64 = 3_600_000;
    const ADDED_MS: u64 = 600_000;
    let began = std::time::Instant::now();
    let mut server = Server::start(&[]);
    let [first, _second] = in_battle(server.port, 3, json!({"time_limit": LIMIT_MS / 1000}));
    let used_before =
        LIMIT_MS - Client::open(server.port, &first.access).status["ms_left"].as_u64().unwrap();
    let stored = add_uptime(&mut server, ADDED_MS);
    let used =
        LIMIT_MS - Client::open(server.port, &first.access).status["ms_left"].as_u64().unwrap();
    let elapsed = began.elapsed().as_millis() as u64;
    assert!((1..=elapsed).contains(&stored), "{stored}");
    assert!((ADDED_MS + used_before..=ADDED_MS + elapsed).contains(&used), "{used}");
}

#[test]
fn a_client_is_refused_a_game_with_a_rule_that_it_has_not_named() {
    let server = Server::start(&[]);
    let mut game = board(3);
    game["config"]["islands"] = json!([[2, 2]]);
    game["rules"] = json!(["islands", "three-shots"]);
    let pair = json!({"type": "pair", "game": game, "token": token(1)});
    refused(Client::connect(server.port).ask(pair), "version");
    let created = Client::connect(server.port).ask(create_message(game, json!({})));
    let open = json!({"type": "open", "id": created["id"], "token": created["token"]});
    let opened_by =
        |path| Client::try_connecting(server.port, path, &[]).unwrap().ask(open.clone());
    let closed = opened_by("/socket?version=1&knows=three-shots");
    assert_eq!(closed["reason"], "version");
    assert_has(closed["message"].as_str().unwrap(), "played with islands, which");
    done(opened_by("/socket?version=1&knows=three-shots,islands,fog"));
}
