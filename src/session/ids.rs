//! What names a game, and what proves a seat. The server draws both from the system's randomness.

use std::fmt;
use std::str::FromStr;

use crate::Side;

/// Spelt as 16 hexadecimal digits. Whoever knows it can watch, or take a free seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct GameId(pub u64);

/// Spelt as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Token(pub u128);

impl Token {
    /// With a checksum as its last four digits, so that an offer is known again on any socket.
    pub fn as_offer(self) -> Self {
        const PRIME: u128 = 65_521;
        let start = self.0 >> 16;
        Self(start << 16 | (start % PRIME + 1))
    }
}

/// Tells one connection to a session from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientId(pub u64);

/// On one device, each seat is a client.
impl From<Side> for ClientId {
    fn from(side: Side) -> Self {
        Self(side as u64)
    }
}

macro_rules! hex_string {
    ($type:ident, $integer:ty, $digits:literal, $expected:literal) => {
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{:01$x}", self.0, $digits)
            }
        }

        impl FromStr for $type {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let is_whole = text.len() == $digits && text.bytes().all(|b| b.is_ascii_hexdigit());
                let value = <$integer>::from_str_radix(text, 16).ok().filter(|_| is_whole);
                value.map(Self).ok_or(concat!("expected ", $expected))
            }
        }

        serde_plain::derive_serialize_from_display!($type);
        serde_plain::derive_deserialize_from_fromstr!($type, $expected);
    };
}

hex_string!(GameId, u64, 16, "a game's id of 16 hexadecimal digits");
hex_string!(Token, u128, 32, "a token of 32 hexadecimal digits");

impl GameId {
    /// Enough to follow a game through a log, and too little to open it.
    pub fn short(self) -> String {
        format!("{:04x}", self.0 >> 48)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Token(secret)")
    }
}
