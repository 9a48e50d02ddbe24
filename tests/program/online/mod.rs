//! Servers and their clients, on the loopback address alone.

mod admin;
mod client;
mod coming_and_going;
mod connections;
mod database;
mod full_screen;
mod games;
mod hostile_server;
mod hosting;
mod limits;
mod pairing;
mod password;
mod plain_clients;
mod recorded_games;
mod relay;
mod server;
mod web;

use std::time::Duration;

/// Only a broken program makes a test wait this long.
const TIMEOUT: Duration = Duration::from_secs(60);

#[track_caller]
fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !condition() {
        assert!(began.elapsed() < TIMEOUT, "it never came about that {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
