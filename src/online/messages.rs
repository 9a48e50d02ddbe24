//! All that goes over a socket. Later releases may add keys and kinds of message, and no more.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::denial::Denial;
use super::ids::{GameId, Token};
use super::terms::Terms;
use crate::analysis::MatchInfo;
use crate::bots::Occupant;
use crate::notation::json::GameForm;
use crate::page::GameView;
use crate::room::{Action, Event, LocalSeats, OutOfStep, Overview, SeatView, Snapshot};
use crate::{BySide, Config, Side};

/// A client names it in the socket's address.
pub const VERSION: u32 = 1;

/// Each but `Pong` gets one answer, in order: `Created`, `Done` or `Refused`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ClientMessage {
    Create {
        game: GameForm,
        #[serde(default)]
        opponent: Occupant,
        #[serde(default)]
        terms: Terms,
    },
    /// Changes nothing. Without a token, it is to watch.
    Open {
        id: GameId,
        token: Option<Token>,
    },
    /// Takes the free seat, with the token that `Welcome` offered.
    Join {
        token: Token,
    },
    Act {
        /// The latest `number` that the player had seen.
        after: u64,
        action: Action,
    },
    Say {
        text: String,
        /// A line that comes again with the same tag is said once.
        tag: Option<u32>,
    },
    Rematch {
        /// The one that is over.
        round: u32,
    },
    Review,
    Pong,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ServerMessage {
    Created {
        id: GameId,
        token: Token,
    },
    Welcome(Box<Welcome>),
    Events(Events),
    /// To the server's own page alone, after each `Welcome` and each change to the game.
    #[serde(skip_deserializing)]
    GameView(Box<GameView>),
    Status(Status),
    Said(ChatLine),
    /// As `review --json` prints it.
    Review {
        #[cfg_attr(test, ts(type = "unknown"))]
        review: Value,
    },
    Done,
    Refused(Denial),
    /// The last message on a socket.
    Closed(Denial),
    Ping,
    /// From a newer server.
    #[serde(other)]
    Unknown,
}

/// The whole state, in the place of all that a client knew: on opening, joining and a rematch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Welcome {
    /// `None` for a watcher.
    pub seat: Option<Side>,
    /// While a seat is free. It comes before the join, so that a lost answer cannot lose the seat.
    pub offer: Option<Token>,
    /// The invitation, if others reach the server by another address than this client did.
    pub link: Option<String>,
    /// The server is never silent for much over twice as long.
    pub heartbeat_ms: u64,
    pub game: Config,
    pub occupants: BySide<Occupant>,
    pub terms: Terms,
    pub status: Status,
    pub chat: Vec<ChatLine>,
    #[serde(flatten)]
    pub history: Events,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Events {
    /// It rises with each move, and with each change that the seat itself makes.
    pub number: u64,
    pub events: Vec<Event>,
    /// The game as a save file, once it is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "unknown", optional))]
    pub save: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Status {
    /// From 1. Each rematch is the next.
    pub round: u32,
    pub score: BySide<u32>,
    pub presence: BySide<Presence>,
    pub watchers: usize,
    pub wants_rematch: BySide<bool>,
    /// For whoever is to fire, under a time limit.
    pub ms_left: Option<u64>,
    /// When the game is removed if nothing happens in it, in seconds since 1970.
    pub expires: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Presence {
    /// Nobody has taken the seat.
    Free,
    Away,
    Here,
}

/// Only the players are sent these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChatLine {
    /// From 1.
    pub number: u32,
    pub side: Side,
    pub text: String,
    pub tag: Option<u32>,
}

impl Welcome {
    /// What its reader may see of the game.
    pub fn seats(&self) -> Result<LocalSeats, OutOfStep> {
        let (config, occupants, match_info) =
            (self.game.clone(), self.occupants, MatchInfo::default());
        let mut seats = match self.seat {
            None => LocalSeats::watching(Overview::new(&config, occupants, match_info)),
            Some(seat) => {
                let blank =
                    Snapshot { seat, number: 0, config, occupants, match_info, events: Vec::new() };
                LocalSeats::new(SeatView::new(blank)?, None)
            }
        };
        self.history.events.iter().try_for_each(|event| seats.learn(event.clone()))?;
        Ok(seats)
    }
}
