//! The recorded games, over a server's sockets. `INSTA_UPDATE=always cargo test` records them anew.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::TIMEOUT;
use super::client::Client;
use super::server::Server;
use crate::recordings::{self, Recording, Transport};

/// After which nothing more is taken to be on its way.
const SILENCE: Duration = Duration::from_millis(200);

struct Sockets {
    server: Server,
    clients: HashMap<String, Client>,
    /// While recording, no message is known to come, so time has to pass by itself.
    is_recording: bool,
}

fn token(seat: &str) -> String {
    seat.repeat(32)
}

impl Sockets {
    /// The game goes straight into the database, since one that is created has random seeds.
    fn new(recording: &Recording, is_recording: bool) -> Self {
        let server = Server::start(&[]);
        let key = |seat| Sha256::digest(token(seat)).iter().map(|it| format!("{it:02x}")).collect();
        let row = [recording.stored_state(["1", "2"].map(key)), recording.game["save"].to_string()];
        let database = rusqlite::Connection::open(server.database()).unwrap();
        database.execute("INSERT INTO series VALUES (1, 4000000000, ?, ?, NULL)", row).unwrap();
        Self { server, clients: HashMap::new(), is_recording }
    }
}

impl Transport for Sockets {
    const IS_ONLINE: bool = true;
    const DRAWS_VIEWS: bool = true;

    fn open(&mut self, name: &str) {
        let site = self.server.get("/site.js", "");
        let page_version =
            site.split("PAGE_VERSION = \"").nth(1).unwrap().split('"').next().unwrap();
        let path = format!("/socket?version=1&page={page_version}");
        let mut client = Client::try_connecting(self.server.port, &path, &[]).unwrap();
        let token = (name != "w").then(|| token(name));
        client.send(&json!({"type": "open", "id": "0000000000000001", "token": token}));
        self.clients.insert(name.to_owned(), client);
    }

    fn close(&mut self, client: &str) {
        self.clients.remove(client);
    }

    fn send(&mut self, client: &str, message: Value) {
        self.clients.get_mut(client).unwrap().send(&message);
    }

    fn receive(&mut self, client: &str, is_expected: bool) -> Option<Value> {
        let socket = &mut self.clients.get_mut(client).unwrap().socket;
        let timeout = if is_expected { TIMEOUT } else { SILENCE };
        socket.get_ref().set_read_timeout(Some(timeout)).unwrap();
        serde_json::from_str(socket.read().ok()?.to_text().ok()?).ok()
    }

    fn wait(&mut self) {
        if self.is_recording {
            std::thread::sleep(Duration::from_secs(1));
        }
    }
}

#[test]
fn a_server_plays_the_recorded_games() {
    for recording in recordings::all(true) {
        match std::env::var("INSTA_UPDATE").as_deref() {
            Ok("always") => recording.record(Sockets::new(&recording, true)),
            _ => recording.replay(Sockets::new(&recording, false)),
        }
    }
}
