//! Nothing that anyone was shown is lost.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, UNIX_EPOCH};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use rustix::process::Signal;
use serde_json::{Value, json};

use super::client::*;
use super::eventually;
use super::relay::Relay;
use super::server::{SERVE, Server};
use crate::run::{Home, assert_has};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");
const DAY: u64 = 24 * 60 * 60;
const SIDE: usize = 50;

/// A seat that sweeps the board, and sends again what had no answer. Returns the moves it was shown.
fn play_through_kills(port: u16, access: &GameAccess, is_over: &AtomicBool) -> Vec<Value> {
    let (mut shown, mut unanswered) = (Vec::new(), None::<Value>);
    while !is_over.load(Ordering::SeqCst) {
        thread::sleep(Duration::from_millis(2));
        let Some(mut client) = Client::try_connecting(port, "/socket?version=1", &[]) else {
            continue;
        };
        client.send(&access.open_message());
        let Some(answer) = client.answer() else { continue };
        done(answer);
        let moves = |client: &Client| Vec::from_iter(client.news("moved").into_iter().cloned());
        assert!(moves(&client).starts_with(&shown), "a move was lost");
        loop {
            let cell = client.news("moved").len() / 2;
            let next = (client.duty() == "fire")
                .then(|| client.act_message(shot(cell / SIDE, cell % SIDE)));
            unanswered = unanswered.or(next);
            if let Some(message) = &unanswered {
                // So that the game outlasts the kills.
                thread::sleep(Duration::from_millis(10));
                client.send(message);
                let Some(answer) = client.answer() else { break };
                assert!(answer["type"] == "done" || answer["reason"] == "stale", "{answer}");
                unanswered = None;
            } else if client.receive().is_none() {
                break;
            }
        }
        shown = moves(&client);
    }
    shown
}

#[test]
fn two_hundred_kills_neither_lose_nor_double_a_move() {
    let mut server = Server::start(&["--messages-per-second=100000"]);
    let games = [0; 3].map(|_| in_battle(server.port, SIDE, json!({})).map(|it| it.access));
    let (relay, is_over) = (Relay::to(server.port), AtomicBool::new(false));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let shown: Vec<_> = thread::scope(|scope| {
        let play = |access| {
            let (port, is_over) = (relay.port, &is_over);
            scope.spawn(move || play_through_kills(port, access, is_over))
        };
        let players: Vec<_> = games.iter().flatten().map(play).collect();
        for kills_left in (0..200).rev() {
            thread::sleep(Duration::from_micros(rng.random_range(0..100_000)));
            is_over.store(kills_left == 0, Ordering::SeqCst);
            // Another test's server may get the port that this one leaves.
            relay.redirect_to(None);
            server.kill();
            server.start_again();
            relay.redirect_to((kills_left > 0).then_some(server.port));
        }
        players.into_iter().map(|player| player.join().unwrap()).collect()
    });
    for (access, shown) in games.iter().flatten().zip(shown) {
        let client = Client::open(server.port, access);
        let stored = client.news("moved");
        assert!(shown.len() > 20 && stored.iter().copied().take(shown.len()).eq(&shown));
        for (index, made) in stored.iter().enumerate() {
            assert_eq!(made["fire"]["cells"], json!([[index / 2 / SIDE, index / 2 % SIDE]]));
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_moves_with_a_reason_until_there_is_room() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let mut server = Server::start(&[]);
    let [mut first, mut second] = in_battle(server.port, 3, json!({}));
    first.fire(2, 1);
    second.fire(1, 1);
    first.catch_up();
    let usual = getrlimit(Resource::Fsize);
    prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current: Some(0), ..usual }).unwrap();
    assert_has(&refused(first.act(shot(2, 2)), "storage"), "disk is full");
    refused(first.act(json!("advise")), "storage");
    refused(second.act(json!("resign")), "storage");
    refused(first.say("hello"), "storage");
    refused(Client::connect(server.port).ask(create_message(board(3), json!({}))), "storage");
    assert_has(&server.get("/health", ""), "503");
    second.catch_up();
    assert_eq!((second.news("moved").len(), &second.status["score"]), (2, &json!([0, 0])));
    assert_eq!(Client::open(server.port, &first.access).duty(), "fire");

    prlimit(Some(server.pid()), Resource::Fsize, usual).unwrap();
    first.fire(0, 1);
    second.wait_until(|it| it.duty() == "fire");
    done(second.act(json!("resign")));
    assert!(!second.wait_for("events")["save"].to_string().contains("helped"));
    assert_eq!(
        (&server.health()["status"], &server.health()["stored_games"]),
        (&json!("ok"), &json!(1))
    );
    server.kill();
    server.start_again();
    assert_eq!(Client::open(server.port, &first.access).news("moved"), second.news("moved"));
}

#[test]
fn once_the_data_folder_is_deleted_moves_are_refused_and_health_names_the_cause() {
    let server = Server::start(&[]);
    let [mut first, _second] = in_battle(server.port, 3, json!({}));
    std::fs::remove_dir_all(server.home.path().join("data")).unwrap();
    assert_has(&refused(first.act(shot(0, 0)), "storage"), "deleted");
    assert_has(&server.get("/health", ""), "503");
    assert_has(server.health()["cause"].as_str().unwrap(), "deleted");
}

#[test]
fn a_database_that_is_newer_foreign_or_damaged_is_refused_and_left_alone() {
    let mut server = Server::start(&[]);
    in_battle(server.port, 3, json!({}));
    server.stop(Signal::TERM);
    let assert_refused = |cause| {
        let before = std::fs::read(server.database()).unwrap();
        let result = server.home.run(&SERVE, "");
        assert_eq!((result.status, result.stdout.as_str()), (1, ""));
        assert_has(&result.stderr, cause);
        assert!(std::fs::read(server.database()).unwrap() == before);
    };
    let change = |sql| Connection::open(server.database()).unwrap().execute_batch(sql).unwrap();
    change("PRAGMA user_version = 3");
    assert_refused("from a newer release, in format 3. Upgrade battleship");
    change("PRAGMA application_id = 0; PRAGMA journal_mode = DELETE");
    assert_refused("another program's database");
    std::fs::write(server.database(), "Dear diary,".repeat(100)).unwrap();
    assert_refused("Restore a backup");
}

#[test]
fn one_damaged_game_leaves_the_others_playable() {
    let mut server = Server::start(&[]);
    let [[mut broken, _], [sound, _]] = [0, 1].map(|_| in_battle(server.port, 3, json!({})));
    broken.fire(0, 0);
    server.stop(Signal::TERM);
    Connection::open(server.database())
        .unwrap()
        .execute("UPDATE moves SET record = '{'", [])
        .unwrap();
    server.start_again();
    assert_has(
        &refused(Client::connect(server.port).ask(broken.access.open_message()), "other"),
        "damaged",
    );
    Client::open(server.port, &sound.access).fire(0, 0);
}

#[test]
fn games_are_removed_after_their_days_and_players_are_told() {
    let mut server = Server::start(&[]);
    let today = UNIX_EPOCH.elapsed().unwrap().as_secs() / DAY;
    let unjoined = Client::host(server.port, create_message(board(3), json!({})));
    let [[unfinished, _], [mut finished, _]] = [0, 1].map(|_| in_battle(server.port, 3, json!({})));
    done(finished.say("bye"));
    done(finished.act(json!("resign")));
    for (client, days) in [(&unjoined, 7), (&unfinished, 90), (&finished, 90)] {
        let left = client.status["expires"].as_u64().unwrap() / DAY - today;
        assert!((days..=days + 2).contains(&left), "{left}");
    }
    let mut after_days = |days: u64, games_left: usize| {
        server.stop(Signal::TERM);
        let db = Connection::open(server.database()).unwrap();
        db.execute("UPDATE series SET expires = expires - ?", [days * DAY]).unwrap();
        server.start_again();
        eventually("they are removed", || server.health()["stored_games"] == games_left);
        (server.port, db)
    };
    let (port, _) = after_days(9, 2);
    assert_has(
        &refused(Client::connect(port).ask(unjoined.access.open_message()), "no_such_game"),
        "7 days",
    );
    let (_, db) = after_days(83, 0);
    let rows = "SELECT (SELECT count(*) FROM moves) + (SELECT count(*) FROM chat)";
    assert_eq!(db.query_row(rows, [], |row| row.get::<_, i64>(0)), Ok(0));
}

/// What a seat is told of its game, less what depends on the hour and on who else is there.
fn stable_state(port: u16, access: &GameAccess) -> Value {
    let Client { mut welcome, status, .. } = Client::open(port, access);
    welcome["status"] = json!([status["round"], status["score"], status["wants_rematch"]]);
    let keys = ["seat", "game", "occupants", "terms", "status", "chat", "number", "events", "save"];
    keys.into_iter().map(|key| (key, welcome[key].take())).collect()
}

#[test]
fn the_sample_databases_open_whole() {
    ["server-1", "server-2"].into_iter().for_each(assert_opens_whole);
}

fn assert_opens_whole(sample: &str) {
    let (home, sample) = (Home::new(), format!("{SAMPLES}/{sample}"));
    let copy = home.path().join("data/games.sqlite");
    std::fs::create_dir(copy.parent().unwrap()).unwrap();
    std::fs::write(&copy, std::fs::read(format!("{sample}.sqlite")).unwrap()).unwrap();
    Connection::open(copy).unwrap().execute("UPDATE series SET expires = 1 << 40", []).unwrap();
    let server = Server::in_home(home, &[]);
    let seats: Vec<Value> =
        serde_json::from_slice(&std::fs::read(sample + ".json").unwrap()).unwrap();
    let access = |seat: &Value| GameAccess { id: seat["id"].clone(), token: seat["token"].clone() };
    for seat in &seats {
        assert_eq!(stable_state(server.port, &access(seat)), seat["told"]);
    }
    Client::open(server.port, &access(&seats[0])).fire(1, 1);
}

#[test]
#[ignore = "it writes a sample, for a new format of the database"]
fn write_a_sample_database() {
    let mut server = Server::start(&[]);
    let [mut first, mut second] =
        in_battle(server.port, 3, json!({"time_limit": DAY, "hints": false}));
    done(first.act(json!("resign")));
    for player in [&mut first, &mut second] {
        done(player.say("Again? 🚢"));
        done(player.ask(json!({"type": "rematch", "round": 1})));
    }
    first.catch_up();
    let [mut first, mut second] = place_fleets([first, second], 3);
    first.fire(2, 2);
    second.fire(0, 0);
    let [mut finished, _] = in_battle(server.port, 2, json!({}));
    done(finished.act(json!("advise")));
    done(finished.act(json!("resign")));
    let unjoined = Client::host(server.port, create_message(board(4), json!({})));
    let solo =
        Client::host(server.port, json!({"type": "create", "game": board(4), "opponent": "easy"}));
    let seats = [first, second, finished, unjoined, solo].map(|Client { access, .. }| {
        json!({"id": access.id, "token": access.token, "told": stable_state(server.port, &access)})
    });
    server.stop(Signal::TERM);
    let db = Connection::open(server.database()).unwrap();
    let format: i64 = db.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    let sample = format!("{SAMPLES}/server-{format}");
    assert!(!std::fs::exists(format!("{sample}.sqlite")).unwrap(), "a sample is never replaced");
    std::fs::copy(server.database(), format!("{sample}.sqlite")).unwrap();
    let lines = seats.map(|seat| seat.to_string()).join(",\n");
    std::fs::write(format!("{sample}.json"), format!("[\n{lines}\n]\n")).unwrap();
}
