//! A client such as a stranger would write: it knows `docs/protocol.md`, and none of our types.

use std::net::TcpStream;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::TIMEOUT;

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    /// All but the pings.
    pub received: Vec<Value>,
    pub welcome: Value,
    pub status: Value,
    pub number: Value,
    /// Since the welcome, and with its own.
    pub events: Vec<Value>,
    pub access: GameAccess,
}

/// What it takes to open a game. A watcher's has no token.
#[derive(Clone, Default)]
pub struct GameAccess {
    pub id: Value,
    pub token: Value,
}

/// With one ship, of two cells.
pub fn board(side: usize) -> Value {
    json!({"config": {"rows": side, "cols": side, "ships": [{"name": "Tug", "length": 2}]}})
}

pub fn create_message(game: Value, terms: Value) -> Value {
    json!({"type": "create", "game": game, "terms": terms})
}

/// The tug, lying across from this cell.
pub fn tug_at(row: usize, col: usize) -> Value {
    json!({"place_ship": {"start": [row, col], "vertical": false}})
}

/// A message that names only the round.
pub fn in_round(round: u32, kind: &str) -> Value {
    json!({"type": kind, "round": round})
}

/// A token of the client's own choice.
pub fn token(number: u8) -> Value {
    format!("{number:032x}").into()
}

pub fn shot(row: usize, col: usize) -> Value {
    json!({"fire": [[row, col]]})
}

/// The host and the guest, with nothing done yet.
pub fn seated(port: u16, create_message: Value) -> [Client; 2] {
    let host = Client::host(port, create_message);
    let mut guest = Client::watching(port, &host.access);
    done(guest.join());
    [host, guest]
}

/// Whoever fires first, and the other. Each has the tug in the bottom right corner.
pub fn in_battle(port: u16, side: usize, terms: Value) -> [Client; 2] {
    place_fleets(seated(port, create_message(board(side), terms)), side)
}

pub fn place_fleets(mut players: [Client; 2], side: usize) -> [Client; 2] {
    for (player, name) in players.iter_mut().zip(["Ada", "Bo"]) {
        if player.duty() == "name" {
            done(player.act(json!({"name": name})));
        }
        done(player.act(tug_at(side - 1, side - 2)));
    }
    players[0].wait_until(|it| {
        it.news("duties").last().unwrap().as_array().unwrap().contains(&json!("fire"))
    });
    if players[1].duty() == "fire" {
        players.reverse();
    }
    players
}

#[track_caller]
pub fn done(answer: Value) {
    assert_eq!(answer, json!({"type": "done"}));
}

#[track_caller]
pub fn refused(answer: Value, reason: &str) -> String {
    assert_eq!(answer["reason"], reason, "{answer}");
    answer["message"].as_str().unwrap().to_owned()
}

impl GameAccess {
    pub fn open_message(&self) -> Value {
        json!({"type": "open", "id": self.id, "token": self.token})
    }

    pub fn to_watch(&self) -> Self {
        Self { id: self.id.clone(), token: Value::Null }
    }

    pub fn link(&self, port: u16) -> String {
        let token = self.token.as_str().map_or(String::new(), |token| format!("#{token}"));
        format!("http://127.0.0.1:{port}/g/{}{token}", self.id.as_str().unwrap())
    }

    pub fn of_link(link: &str) -> Self {
        Self { id: link.trim().rsplit('/').next().unwrap().into(), token: Value::Null }
    }
}

impl Client {
    pub fn connect(port: u16) -> Self {
        Self::try_connecting(port, "/socket?version=1", &[]).unwrap()
    }

    pub fn try_connecting(port: u16, path: &str, headers: &[(&'static str, &str)]) -> Option<Self> {
        let stream = TcpStream::connect(("127.0.0.1", port)).ok()?;
        stream.set_read_timeout(Some(TIMEOUT)).ok()?;
        stream.set_nodelay(true).ok()?;
        let mut request = format!("ws://127.0.0.1:{port}{path}").into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let (socket, _) = tungstenite::client(request, stream).ok()?;
        let (received, welcome, status, number, events, access) = Default::default();
        Some(Self { socket, received, welcome, status, number, events, access })
    }

    pub fn host(port: u16, create_message: Value) -> Self {
        let created = Self::connect(port).ask(create_message);
        assert_eq!(created["type"], "created", "{created}");
        Self::open(port, &GameAccess { id: created["id"].clone(), token: created["token"].clone() })
    }

    pub fn watching(port: u16, access: &GameAccess) -> Self {
        Self::open(port, &access.to_watch())
    }

    #[track_caller]
    pub fn open(port: u16, access: &GameAccess) -> Self {
        let mut client = Self { access: access.clone(), ..Self::connect(port) };
        done(client.ask(access.open_message()));
        client
    }

    pub fn join(&mut self) -> Value {
        self.access.token = self.welcome["offer"].clone();
        self.ask(json!({"type": "join", "token": self.access.token}))
    }

    pub fn act_message(&self, action: Value) -> Value {
        json!({"type": "act", "after": self.number, "action": action})
    }

    pub fn act(&mut self, action: Value) -> Value {
        self.ask(self.act_message(action))
    }

    /// Once it has the turn.
    #[track_caller]
    pub fn fire(&mut self, row: usize, col: usize) {
        self.wait_until(|client| client.duty() == "fire");
        done(self.act(shot(row, col)));
    }

    pub fn say(&mut self, text: &str) -> Value {
        self.ask(json!({"type": "say", "text": text}))
    }

    pub fn ask(&mut self, message: Value) -> Value {
        self.send(&message);
        self.answer().expect("the connection was lost")
    }

    pub fn send(&mut self, message: &Value) {
        // A broken connection shows in what is read next.
        let _ = self.socket.send(Message::text(message.to_string()));
    }

    pub fn answer(&mut self) -> Option<Value> {
        let answers = ["done", "refused", "created", "closed"];
        std::iter::from_fn(|| self.receive())
            .find(|it| answers.iter().any(|&kind| it["type"] == kind))
    }

    /// `None` once the connection is lost.
    pub fn receive(&mut self) -> Option<Value> {
        let message: Value = match self.socket.read() {
            Ok(Message::Text(text)) => serde_json::from_str(&text).unwrap(),
            Err(tungstenite::Error::Io(error))
                if error.kind() == std::io::ErrorKind::WouldBlock =>
            {
                panic!("the server is silent after {:?}", self.received.last())
            }
            _ => return None,
        };
        match message["type"].as_str().unwrap() {
            "ping" => {
                self.send(&json!({"type": "pong"}));
                return Some(message);
            }
            "welcome" => {
                (self.welcome, self.status) = (message.clone(), message["status"].clone());
                self.events.clear();
            }
            "status" => self.status = message.clone(),
            _ => {}
        }
        if let Some(events) = message["events"].as_array() {
            self.events.extend(events.clone());
            self.number = message["number"].clone();
        }
        self.received.push(message.clone());
        Some(message)
    }

    #[track_caller]
    pub fn wait_until(&mut self, condition: impl Fn(&Self) -> bool) {
        while !condition(self) {
            assert!(
                self.receive().is_some(),
                "the connection was lost after {:?}",
                self.received.last()
            );
        }
    }

    /// The latest message of that type, once there is one.
    #[track_caller]
    pub fn wait_for(&mut self, kind: &str) -> Value {
        self.wait_until(|client| client.received.iter().any(|message| message["type"] == kind));
        self.received.iter().rfind(|message| message["type"] == kind).unwrap().clone()
    }

    /// Reads all that the game has sent so far, by asking for what is always refused.
    pub fn catch_up(&mut self) {
        let answer = self.ask(json!({"type": "act", "after": u64::MAX, "action": "resign"}));
        assert_eq!(answer["type"], "refused");
        self.received.pop();
    }

    pub fn news(&self, kind: &str) -> Vec<&Value> {
        self.events.iter().filter_map(|event| event["news"].get(kind)).collect()
    }

    /// From 0.
    pub fn seat(&self) -> usize {
        self.welcome["seat"].as_u64().unwrap() as usize - 1
    }

    pub fn duty(&self) -> &str {
        match self.news("ended").is_empty() {
            true => self.news("duties").last().unwrap()[self.seat()].as_str().unwrap(),
            false => "over",
        }
    }

    pub fn presence_of_other(&self) -> &Value {
        &self.status["presence"][1 - self.seat()]
    }
}
