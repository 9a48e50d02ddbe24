//! Seeds for the parts of a game, worked out from one seed for the whole.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct Seeds(Xoshiro256PlusPlus);

impl Seeds {
    /// The seeds of game number `game` in a series.
    pub fn new(seed: u64, game: u64) -> Self {
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled.wrapping_add(game)))
    }

    /// Small enough for any language, and for JSON.
    pub fn for_player(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn for_layout(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// The user's seed, or a fresh one: too large for a bot to guess, and small enough for JSON.
pub fn or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| rand::random::<u64>() >> 11)
}
