//! Starting a server without flags: by variables, as in a container, and from the menu.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Child, Output, Stdio};

use crate::run::{Home, assert_has};
use crate::terminal::{self, Terminal};

struct Serving(Child);

impl Drop for Serving {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Returns the address that it prints, too.
fn serve(home: &Home, flags: &[&str], variables: &[(&str, &str)]) -> (Serving, String) {
    let mut command = home.command(&[&["serve"], flags].concat());
    command.envs(variables.iter().copied()).stdout(Stdio::piped()).stderr(Stdio::null());
    let (mut server, mut address) = (Serving(command.spawn().unwrap()), String::new());
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
    (server, address.trim_end().to_owned())
}

fn run(home: &Home, arguments: &[&str], variables: &[(&str, &str)]) -> Output {
    home.command(arguments).envs(variables.iter().copied()).output().unwrap()
}

fn port_of(address: &str) -> &str {
    address.trim_end_matches('/').rsplit(':').next().unwrap()
}

#[test]
fn variables_set_a_server_up_and_the_health_check_finds_it_by_them() {
    let home = Home::new();
    let settings = [("BATTLESHIP_DATA", "volume"), ("BATTLESHIP_URL", ""), ("BATTLESHIP_LAN", "0")];
    let (server, address) = serve(&home, &[], &[&settings[..], &[("PORT", "0")]].concat());
    assert!(address.starts_with("http://127.0.0.1:") && port_of(&address) != "7410", "{address}");
    assert!(home.path().join("volume/games.sqlite").exists());

    let settings = [&settings[..], &[("PORT", port_of(&address))]].concat();
    assert!(run(&home, &["admin", "list"], &settings).status.success());
    assert!(run(&home, &["serve", "--health-check"], &settings).status.success());
    drop(server);
    let check = run(&home, &["serve", "--health-check"], &settings);
    assert_eq!(check.status.code(), Some(1));
    assert_has(&String::from_utf8_lossy(&check.stderr), "no server answers at 127.0.0.1:");
}

#[test]
fn a_flag_goes_before_a_variable_and_a_bad_port_is_named() {
    let home = Home::new();
    let variables = [("PORT", "http"), ("BATTLESHIP_URL", "https://a.example/")];
    let flags = ["--listen=127.0.0.1:0", "--url=https://b.example/"];
    assert_eq!(serve(&home, &flags, &variables).1, "https://b.example/");
    let refused = run(&home, &["serve"], &variables);
    assert_has(&String::from_utf8_lossy(&refused.stderr), "the variable PORT is `http`");
}

#[test]
fn a_bad_or_unknown_variable_is_named() {
    let home = Home::new();
    let errors = |variables| String::from_utf8(run(&home, &["serve"], variables).stderr).unwrap();
    assert_has(&errors(&[("BATTLESHIP_MAX_GAMES", "lots")]), "variable BATTLESHIP_MAX_GAMES");
    assert_has(&errors(&[("BATTLESHIP_LAN", "maybe")]), "variable BATTLESHIP_LAN");
    let warnings = errors(&[("BATTLESHIP_PASSWORD", "x"), ("BATTLESHIP_PASSWORD_FILE", "missing")]);
    assert_has(&warnings, "BATTLESHIP_PASSWORD is not a setting");
    assert_eq!(warnings.matches("is not a setting").count(), 1, "{warnings}");
}

fn choose_the_browser(home: &Home, port: u16) -> Terminal {
    let mut command = terminal::command(home, &[]);
    command.env("PORT", port.to_string());
    command.env("PATH", home.path());
    let mut terminal = Terminal::running(command, 80, 24);
    terminal.wait_for("Play in a browser");
    terminal.click("Play in a browser", 0, 0);
    terminal
}

// Elsewhere, the system's real browser would open.
#[cfg(target_os = "linux")]
#[test]
fn the_menu_serves_the_page_and_opens_it_until_the_screen_is_left() {
    let home = Home::new();
    let (opener, opened) = (home.path().join("xdg-open"), home.path().join("opened"));
    home.write("xdg-open", format!("#!/bin/sh\necho \"$1\" >'{}'", opened.display()));
    std::fs::set_permissions(opener, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let mut terminal = choose_the_browser(&home, 0);
    terminal.wait_for("Press p to let phones");
    let address = || std::fs::read_to_string(&opened).unwrap_or_default().trim().to_owned();
    terminal
        .wait_until("the browser", |it| address().len() > 1 && it.screen().contains(&address()));
    let connect = || std::net::TcpStream::connect(format!("127.0.0.1:{}", port_of(&address())));
    assert!(connect().is_ok());
    terminal.press("\x1b");
    terminal.wait_for("New game");
    assert!(connect().is_err());
}

#[test]
fn the_menu_says_where_the_page_is_if_another_window_has_its_port() {
    let (home, other) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = other.local_addr().unwrap().port();
    choose_the_browser(&home, port).wait_for(&format!("http://127.0.0.1:{port}/ is in use"));
}
