//! What the maker of a game chooses, and the limits that hold on every server.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::denial::{Denial, Reason};

/// In characters.
pub const MAX_NAME_CHARS: usize = 40;
pub const MAX_CHAT_CHARS: usize = 500;
pub const CHAT_LINES_KEPT: usize = 200;
/// All that strangers can say, until both allow more.
pub const PHRASES: [&str; 4] = ["Good luck!", "Nice shot", "So close!", "Good game"];
/// After the last change to a game.
pub const DAYS_KEPT: u64 = 90;
pub const DAYS_KEPT_UNJOINED: u64 = 7;
pub(super) const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Terms {
    #[serde(rename = "hints")]
    pub allows_hints: bool,
    /// For each move of the battle.
    #[serde(rename = "time_limit")]
    pub seconds_per_turn: Option<NonZeroU32>,
}

impl Default for Terms {
    fn default() -> Self {
        Self { allows_hints: true, seconds_per_turn: None }
    }
}

impl Terms {
    /// Strangers have no hints, since those would let the computer play in a person's name.
    pub fn for_strangers(time_limit: Option<NonZeroU32>) -> Self {
        const USUAL_SECONDS: NonZeroU32 = NonZeroU32::new(60).unwrap();
        Self { allows_hints: false, seconds_per_turn: time_limit.or(Some(USUAL_SECONDS)) }
    }

    pub fn check(&self) -> Result<(), Denial> {
        let days = self
            .seconds_per_turn
            .map_or(0, |seconds| u64::from(seconds.get()).div_ceil(SECONDS_PER_DAY));
        if days > DAYS_KEPT {
            let message = format!("a time limit is at most {DAYS_KEPT} days. Choose a shorter one");
            return Err(Reason::TooLarge.because(message));
        }
        Ok(())
    }
}

pub fn check_name(name: &str) -> Result<(), Denial> {
    check_length(name, "name", MAX_NAME_CHARS)
}

pub(super) fn check_chat_line(text: &str) -> Result<(), Denial> {
    if text.trim().is_empty() {
        return Err(Reason::Malformed.because("there is nothing to say. Type some words"));
    }
    check_length(text, "line of chat", MAX_CHAT_CHARS)
}

fn check_length(text: &str, what: &str, max_chars: usize) -> Result<(), Denial> {
    match text.chars().nth(max_chars) {
        None => Ok(()),
        Some(_) => Err(Reason::TooLarge
            .because(format!("a {what} has at most {max_chars} characters. Use a shorter one"))),
    }
}
