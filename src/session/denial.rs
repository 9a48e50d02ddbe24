//! Why a session or a server says no.

use serde::{Deserialize, Deserializer, Serialize};

use crate::room::Refusal;

/// Has a message as well as a reason, so that a client can explain a reason that is newer than itself.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{message}")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Denial {
    pub reason: Reason,
    pub message: String,
    /// With [`Reason::Rules`].
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_known")]
    #[cfg_attr(test, ts(skip))]
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Reason {
    Version,
    Malformed,
    NoSuchGame,
    WrongToken,
    /// The server has a password, and it is missing or wrong.
    Password,
    SeatTaken,
    Watching,
    /// The action follows another event than the latest.
    Stale,
    Rules,
    NotAllowed,
    TooLarge,
    /// The same seat was opened in too many other places.
    Replaced,
    TooFast,
    /// The server has all the games, sockets, watchers or work that it takes.
    Full,
    /// The disk failed, and nothing was changed.
    Storage,
    Stopping,
    #[serde(other)]
    Other,
}

impl Reason {
    pub fn because(self, message: impl Into<String>) -> Denial {
        Denial { reason: self, message: message.into(), refusal: None }
    }

    /// Whether the very same request may succeed later.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::TooFast | Self::Full | Self::Storage | Self::Stopping)
    }
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self { reason: Reason::Rules, message: refusal.to_string(), refusal: Some(refusal) }
    }
}

fn if_known<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Refusal>, D::Error> {
    Ok(Refusal::deserialize(serde_json::Value::deserialize(from)?).ok())
}
