//! What clients are told around a game: who is there, the clock, the chat, and what they may do.

use serde::{Deserialize, Serialize};

use crate::room::Duty;
use crate::{BySide, Side};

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
    /// Whether each may end the game with no winner.
    #[serde(default)]
    pub may_call_off: BySide<bool>,
    #[serde(default)]
    pub called_off: Option<Side>,
    /// While no clock runs, and whoever is to fire is away or has taken too long.
    #[serde(default)]
    pub claim: Option<Claim>,
    /// Whether somebody without its token asks to be let into each seat.
    #[serde(default)]
    pub asked_for: BySide<bool>,
    /// Whether each may let somebody into the other seat.
    #[serde(default)]
    pub may_let_in: BySide<bool>,
    #[serde(default)]
    pub chat: BySide<ChatLevel>,
    /// Whether the server brought the players together.
    #[serde(default)]
    pub strangers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Claim {
    pub side: Side,
    /// Until that side may claim the win.
    pub ms_left: u64,
}

/// What a player allows in the chat. The stricter of the two holds for both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ChatLevel {
    Muted,
    Phrases,
    #[default]
    Open,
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

/// How a game stands, for a player who is elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub seat: Side,
    pub names: BySide<String>,
    /// The follower's own.
    pub duty: Duty,
    pub winner: Option<Side>,
    /// The latest that the other player has said.
    pub said: Option<ChatLine>,
    /// Without the times left, which would be out of date.
    pub status: Status,
}

impl Status {
    /// The level of a player who unmutes the chat.
    pub fn unmuted(&self) -> ChatLevel {
        if self.strangers { ChatLevel::Phrases } else { ChatLevel::Open }
    }
}
