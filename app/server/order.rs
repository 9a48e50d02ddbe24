//! What passes between a socket's task and its game's.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use battleship::analysis::Finished;
use battleship::online::{Denial, Token};
use battleship::room::Action;
use serde::Serialize;
use tokio::sync::{mpsc, oneshot};

use super::rate_limit::Permit;

/// Tells one socket from the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GuestId(pub u64);

pub enum Order {
    Arrive(Arrival),
    /// It gets one answer. A socket has one of these under way at most, which bounds the queue.
    Ask(GuestId, Wish),
    /// For the game, if it is over.
    Lend(oneshot::Sender<Option<Arc<Finished>>>),
    Leave(GuestId),
}

pub struct Arrival {
    pub id: GuestId,
    pub token: Option<Token>,
    pub is_page: bool,
    /// The game's link, as this guest should pass it on.
    pub link: Option<String>,
    pub outbox: mpsc::Sender<Outgoing>,
}

pub enum Wish {
    Join(Token),
    /// A question comes with its place in the queue.
    Act {
        after: u64,
        action: Action,
        place: Option<Permit>,
    },
    Say {
        text: String,
        tag: Option<u32>,
    },
    Rematch {
        round: u32,
    },
}

#[derive(Clone)]
pub enum Outgoing {
    Tell(Utf8Bytes),
    Answer(Result<(), Box<Denial>>),
    Close(Box<Denial>),
}

pub fn to_json(message: &impl Serialize) -> Utf8Bytes {
    serde_json::to_string(message).expect("a message has only plain data").into()
}
