//! Ids, tokens and seeds, all from the system's random source.

use battleship::session::{GameId, Token};
use sha2::{Digest, Sha256};

pub fn new_seed() -> u64 {
    getrandom::u64().expect("the server checked for a random source when it started")
}

pub fn new_id() -> GameId {
    GameId(new_seed())
}

pub fn new_token() -> Token {
    Token(u128::from(new_seed()) << 64 | u128::from(new_seed()))
}

/// What is stored in a token's place. A token is too random to need a salt or a slow hash.
pub fn hash_token(token: Token) -> String {
    Sha256::digest(token.to_string()).iter().map(|byte| format!("{byte:02x}")).collect()
}
