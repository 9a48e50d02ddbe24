//! Seeded random numbers, which are the same on every machine and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// Only the generator's raw output is used, since `rand`'s ways of sampling change over time.
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// One seed has many independent streams.
    pub fn new(seed: u64, stream: u64) -> Self {
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled.wrapping_add(stream)))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }
}

/// Seeds for the parts of a game, worked out from one seed for the whole.
pub struct Seeds(Rng);

impl Seeds {
    /// The seeds of game number `game` in a series.
    pub fn new(seed: u64, game: u64) -> Self {
        Self(Rng::new(seed, game))
    }

    /// A player's seed. It has 32 bits, so that any language and JSON can hold it.
    pub fn for_player(&mut self) -> u32 {
        self.0.0.next_u32()
    }

    /// The seed for a random layout.
    pub fn for_layout(&mut self) -> u64 {
        self.0.0.next_u64()
    }
}
