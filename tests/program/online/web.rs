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
    let host = Client::host(server.port, create_message(board(3), json!({})));
    let page = server.get(&format!("/g/{}", host.access.id.as_str().unwrap()), "");
    assert_has(&page, "200 OK");
    assert_has(&page, "content-security-policy: default-src 'none'");
    drop(Client::watching(server.port, &host.access));
    done(Client::watching(server.port, &host.access).join());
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
    let host = Client::host(server.port, create_message(board(3), json!({})));
    assert_eq!(host.welcome["link"], format!("{PUBLIC}g/{}", host.access.id.as_str().unwrap()));
    let mut guest = Client::try_connecting(server.port, "/games/socket?version=1", &[]).unwrap();
    done(guest.ask(host.access.to_watch().open_message()));
    assert_has(&server.get("/games/health", ""), "200 OK");
}

#[test]
fn every_file_of_the_page_is_built_in_and_is_sent_again_only_when_it_has_changed() {
    let (server, web) =
        (Server::start(&[]), std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("web"));
    let listed =
        |folder: &std::path::Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = listed(&web)
        .flat_map(|path| if path.is_dir() { listed(&path).collect() } else { vec![path] });
    for file in files.filter(|file| !file.ends_with("index.html") && !file.ends_with("types.d.ts"))
    {
        assert!(file.metadata().unwrap().len() > 0);
        let path = format!("/{}", file.strip_prefix(&web).unwrap().display());
        assert!(
            server.get(&path, "").starts_with("HTTP/1.1 200"),
            "{path} is not in server/assets.rs"
        );
    }
    let packed = server.get("/main.js", "Accept-Encoding: gzip\r\n");
    assert_has(&packed, "content-encoding: gzip");
    let tag = packed.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert_has(&server.get("/main.js", &format!("If-None-Match: {tag}\r\n")), "304 Not Modified");
}

#[test]
fn a_links_preview_has_a_whole_address_and_an_older_page_is_turned_away() {
    let server = Server::start(&["--url", PUBLIC]);
    let page = server.get("/games/g/00112233aabbccdd", "");
    assert_has(&page, &format!("content=\"{PUBLIC}pictures/preview.jpg\""));
    assert_has(&page, &format!("og:url\" content=\"{PUBLIC}g/00112233aabbccdd\""));
    assert_has(&page, "src=\"../main.js\"");
    assert_has(&server.get("/games/g/00112233aabbccdd/", ""), "src=\"../../main.js\"");
    assert_has(&server.get("/games", "Host: example.org\r\n"), "src=\"/games/main.js\"");
    let mut older =
        Client::try_connecting(server.port, "/socket?version=1&page=older", &[]).unwrap();
    refused(older.answer().unwrap(), "version");
}
