//! What a server answers over plain HTTP, and how it starts.

use serde_json::json;

use super::client::*;
use super::server::{SERVE, Server};
use crate::run::{Home, assert_has};
use crate::terminal::Terminal;

const PUBLIC: &str = "https://example.org/games/";

#[test]
fn it_prints_its_address_and_needs_no_set_up() {
    let (server, home) = (Server::start(&[]), Home::new());
    assert_eq!(server.address, format!("http://127.0.0.1:{}/", server.port));
    assert_eq!(
        server.health(),
        json!({"status": "ok", "stored_games": 0, "open_games": 0, "sockets": 0})
    );
    let mut terminal = Terminal::open(&home, &SERVE[..2]);
    terminal.wait_for("make a game on it");
    assert!(home.path().join("battleship/server/games.sqlite").is_file());
    assert!(!terminal.screen().contains('▀'));
}

#[test]
fn an_address_that_others_can_reach_gets_a_qr_code_on_a_terminal_alone() {
    let (arguments, home) = ([&SERVE[..], &["--url", PUBLIC]].concat(), Home::new());
    let mut terminal = Terminal::of_size(&home, &arguments, 80, 40);
    terminal.wait_for("make a game on it");
    assert_has(&terminal.screen(), "██ ▄▄▄▄▄ █");
    let server = Server::start(&["--url", PUBLIC]);
    assert_eq!(server.address, PUBLIC);
    assert!(!server.log().contains('▀'));
}

#[test]
fn a_taken_port_or_folder_gets_a_clear_message() {
    let server = Server::start(&[]);
    let same_port = Home::new().run(&["serve", &format!("--listen=127.0.0.1:{}", server.port)], "");
    let same_folder = server.home.run(&SERVE, "");
    assert_eq!((same_port.status, same_folder.status), (1, 1));
    assert_has(&same_port.stderr, "the port is taken. Choose another with --listen");
    assert_has(&same_folder.stderr, "another server is using it");
}

#[test]
fn a_preview_of_the_link_leaves_the_seat_free() {
    let server = Server::start(&[]);
    let host = Client::host(server.port, creation(board(3), json!({})));
    let page = server.get(&format!("/g/{}", host.ticket.id.as_str().unwrap()), "");
    assert_has(&page, "200 OK");
    assert_has(&page, "content-security-policy: default-src 'none'");
    drop(Client::watching(server.port, &host.ticket));
    done(Client::watching(server.port, &host.ticket).join());
}

#[test]
fn no_file_is_served() {
    let server = Server::start(&[]);
    for path in
        ["/log", "/data/games.sqlite", "/games.sqlite", "/g/../log", "/../log", "/%2e%2e/log"]
    {
        assert_has(&server.get(path, ""), "404 Not Found");
    }
    assert!(!server.get("/g/%3Cscript%3Ex", "").contains("script>x"));
}

#[test]
fn a_foreign_origin_and_an_unknown_host_are_refused() {
    let (plain, public) = (Server::start(&[]), Server::start(&["--url", PUBLIC]));
    let connects = |server: &Server, origin: &str| {
        Client::try_connecting(server.port, "/socket?version=1", &[("origin", origin)]).is_some()
    };
    assert!(connects(&plain, &format!("http://127.0.0.1:{}", plain.port)));
    assert!(connects(&public, "https://example.org"));
    for foreign in
        ["null", "http://127.0.0.1:1", "https://example.org.example.net", "http://example.org"]
    {
        assert!(!connects(&plain, foreign) && !connects(&public, foreign), "{foreign}");
    }
    assert_has(&plain.get("/", "Host: example.org\r\n"), "Start it with --url");
    assert_has(&public.get("/", "Host: example.org\r\n"), "200 OK");
    assert_has(&public.get("/", "Host: example.net\r\n"), "403 Forbidden");
}

#[test]
fn under_a_path_the_links_have_it_and_a_proxy_may_keep_it_or_not() {
    let server = Server::start(&["--url", PUBLIC]);
    let host = Client::host(server.port, creation(board(3), json!({})));
    assert_eq!(host.welcome["link"], format!("{PUBLIC}g/{}", host.ticket.id.as_str().unwrap()));
    let mut guest = Client::try_connecting(server.port, "/games/socket?version=1", &[]).unwrap();
    done(guest.ask(host.ticket.to_watch().opening()));
    assert_has(&server.get("/games/health", ""), "200 OK");
}
