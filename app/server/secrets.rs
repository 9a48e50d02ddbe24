//! Ids, tokens and seeds, all from the system's random source.

use std::net::IpAddr;

use battleship::session::{GameId, Token};
use sha2::{Digest, Sha256};

use super::origin::network_of;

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

/// Tells the makers of stored games apart. It is too short to give an address away.
pub fn tag_of(address: IpAddr) -> u32 {
    let hash = Sha256::digest(network_of(address).to_string());
    u32::from_be_bytes([0, hash[0], hash[1], hash[2]])
}
