//! What a game's task sends to a socket's.

use axum::extract::ws::Utf8Bytes;
use battleship::session::{Denial, ServerMessage};
use serde::Serialize;
use tokio::sync::mpsc;

/// Messages that may wait for a socket before it counts as one that does not read.
pub const SIZE: usize = 256;

pub type Outbox = mpsc::Sender<Outgoing>;

/// A message is turned into JSON once, however many sockets it goes to.
#[derive(Clone)]
pub enum Outgoing {
    Message { text: Utf8Bytes, is_answer: bool },
    Close(Box<Denial>),
}

impl From<ServerMessage> for Outgoing {
    fn from(message: ServerMessage) -> Self {
        match message {
            ServerMessage::Closed(denial) => Self::Close(denial.into()),
            _ => Self::Message { text: to_json(&message), is_answer: message.is_answer() },
        }
    }
}

pub fn to_json(message: &impl Serialize) -> Utf8Bytes {
    serde_json::to_string(message).expect("a message has only plain data").into()
}
