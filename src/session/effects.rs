//! What a transport gives a session, and what it gets back.

use std::ops::Range;

use super::denial::{Denial, Reason};
use super::ids::{ClientId, Token};
use super::messages::{ClientMessage, SeatAccess, ServerMessage};
use super::status::ChatLine;
use super::task::{Task, TaskResult};
use crate::Side;
use crate::analysis::Lesson;

pub enum Input {
    /// Answered like a message, or else with `Closed`.
    Connect(Client),
    Disconnect(ClientId),
    Message(ClientId, ClientMessage),
    TaskResult(TaskResult),
    /// The player's earlier games, the oldest first, when the session wants them for the rival.
    Lessons(Vec<Lesson>),
    /// The time of `Session::next_tick` may have come.
    Tick,
}

#[derive(Clone)]
pub struct Client {
    pub id: ClientId,
    pub credentials: Credentials,
    /// The game's link, as this client should pass it on.
    pub link: Option<String>,
    /// Whether it is sent each position ready to be drawn, as the page is.
    pub wants_views: bool,
    /// The newer rules that it can play, by name. `None` for a client of this very release.
    pub knows: Option<Vec<String>>,
}

#[derive(Clone, Copy)]
pub enum Credentials {
    /// On one device, where a seat needs no proof.
    Seat(Side),
    Token(Token),
    /// Is offered this token while a seat is free.
    Watcher {
        offer: Token,
    },
    /// A player who is elsewhere, and is sent only summaries.
    Follower(SeatAccess),
}

/// What a transport must now do, in this order.
#[derive(Default)]
#[must_use]
pub struct Effects {
    /// Nothing may be sent that a crash could still lose.
    pub store: Option<Change>,
    /// A client that is sent `Closed` is no longer connected.
    pub send: Vec<(Vec<ClientId>, ServerMessage)>,
    /// Each is run on any thread, and its result is the session's next [`Input::TaskResult`].
    pub tasks: Vec<Task>,
}

/// What has changed. `Session::writes` spells it out for a store that appends.
#[derive(Default, PartialEq)]
pub struct Change {
    /// Whether the saved game differs, for a store that holds nothing else.
    pub is_save_changed: bool,
    pub is_new_round: bool,
    /// Whether more has changed than the moves and the chat.
    pub(super) is_head_changed: bool,
    pub(super) new_moves: Range<usize>,
    pub(super) new_chat: Option<ChatLine>,
}

impl Client {
    pub fn local(seat: Side, wants_views: bool) -> Self {
        let credentials = Credentials::Seat(seat);
        Self { id: seat.into(), credentials, link: None, wants_views, knows: None }
    }
}

impl Credentials {
    /// How such a client is turned away. A follower's socket goes on, for its other games.
    pub fn refusal(self, denial: Denial) -> ServerMessage {
        match self {
            Self::Follower(SeatAccess { id, .. })
                if matches!(denial.reason, Reason::NoSuchGame | Reason::WrongToken) =>
            {
                ServerMessage::Summary { id, summary: None }
            }
            _ => ServerMessage::Closed(denial),
        }
    }
}

impl Effects {
    /// Takes out the messages to [local](Client::local) clients, each with its seat.
    pub fn take_local_messages(&mut self) -> impl Iterator<Item = (Side, ServerMessage)> + use<> {
        std::mem::take(&mut self.send).into_iter().flat_map(|(clients, message)| {
            let copies = std::iter::repeat_n(message, clients.len());
            Side::BOTH.into_iter().filter(move |&seat| clients.contains(&seat.into())).zip(copies)
        })
    }
}
