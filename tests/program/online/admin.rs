//! `battleship admin`, beside a running server.

use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;

use super::client::*;
use super::eventually;
use super::server::Server;
use crate::run::{Home, assert_has};

#[test]
fn a_game_is_listed_and_its_removal_shuts_its_sockets() {
    let server = Server::start(&[]);
    let [mut first, mut second] = in_battle(server.port, 3, json!({}));
    let mut other = Client::host(server.port, create_message(board(3), json!({})));
    done(other.act(json!({"name": "\u{1b}[2JCy"})));
    let games = server.admin(&["list", "--json"]).json()["games"].take();
    let listed = games.as_array().unwrap().iter().find(|it| it["id"] == first.access.id).unwrap();
    assert_eq!(listed["players"], json!(["Ada", "Bo"]));
    let text = server.admin(&["list"]).stdout;
    assert!(text.contains("Ada v Bo") && !text.contains('\u{1b}'), "{text}");

    let id = first.access.id.as_str().unwrap().to_owned();
    assert_eq!(server.admin(&["remove", &id]).status, 0);
    for player in [&mut first, &mut second] {
        refused(player.answer().unwrap(), "no_such_game");
    }
    refused(Client::connect(server.port).ask(first.access.open_message()), "no_such_game");
    eventually("it is no longer counted", || server.health()["stored_games"] == 1);
    assert_eq!(server.admin(&["remove", &id]).status, 1);
    done(other.say("still here"));
}

#[test]
fn a_backup_that_is_made_during_play_is_whole_and_replaces_no_file() {
    let (server, is_over) =
        (Server::start(&["--messages-per-second=9999"]), AtomicBool::new(false));
    let mut players = in_battle(server.port, 50, json!({}));
    players[0].fire(40, 0);
    let access = players[0].access.clone();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for turn in (0..2000).take_while(|_| !is_over.load(Ordering::SeqCst)) {
                players[(turn + 1) % 2].fire(turn / 100, turn / 2 % 50);
            }
        });
        let statuses = [0, 1].map(|_| server.admin(&["backup", "copy.sqlite"]).status);
        is_over.store(true, Ordering::SeqCst);
        assert_eq!(statuses, [0, 1]);
    });
    let home = Home::new();
    std::fs::create_dir(home.path().join("data")).unwrap();
    std::fs::copy(server.home.path().join("copy.sqlite"), home.path().join("data/games.sqlite"))
        .unwrap();
    let restored = Client::open(Server::in_home(home, &[]).port, &access);
    let (copied, all) = (restored.news("moved"), Client::open(server.port, &access));
    assert!(!copied.is_empty() && all.news("moved").starts_with(&copied));
}

#[test]
fn a_folder_without_a_server_is_named_and_left_alone() {
    let home = Home::new();
    let result = home.run(&["admin", "--data=typo", "list"], "");
    assert_has(&result.stderr, "typo");
    assert_eq!((result.status, home.path().join("typo").exists()), (1, false));
}
