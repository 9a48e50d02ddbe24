//! Who meets whom. The bots sit in a ring, and each meets those at certain distances from it.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

pub const MAX_BOTS_THAT_ALL_MEET: usize = 64;
/// For each bot of a larger field.
pub const SAMPLED_OPPONENTS: usize = 20;

/// Each pair has the lower index first. Most share a bot with the pair before, so that its process
/// is used again.
pub fn draw(bots: usize, seed: u64) -> Vec<[usize; 2]> {
    let (mut ring, mut distances) = (Vec::from_iter(0..bots), Vec::from_iter(1..=bots / 2));
    if bots > MAX_BOTS_THAT_ALL_MEET {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        ring.shuffle(rng);
        // Neighbours always meet, which joins the field up. Half-way round is only one opponent.
        distances.pop();
        distances[1..].shuffle(rng);
        distances.truncate(SAMPLED_OPPONENTS / 2);
    }
    let (mut pairings, mut seen) = (Vec::new(), HashSet::new());
    for distance in distances {
        let pair = |seat: usize| {
            let (one, two) = (ring[seat], ring[(seat + distance) % bots]);
            [one.min(two), one.max(two)]
        };
        for mut seat in 0..bots {
            while seen.insert(pair(seat)) {
                pairings.push(pair(seat));
                seat = (seat + distance) % bots;
            }
        }
    }
    pairings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bot_meets_all_the_others_or_as_many_as_any_other_does() {
        for bots in [2, 3, 4, 6, 9, 64, 65, 100, 500] {
            let pairings = draw(bots, 1);
            assert!(pairings.iter().all(|&[one, two]| one < two && two < bots));
            assert_eq!(HashSet::<_>::from_iter(&pairings).len(), pairings.len());
            let opponents = if bots > 64 { 20 } else { bots - 1 };
            for bot in 0..bots {
                assert_eq!(pairings.iter().filter(|pair| pair.contains(&bot)).count(), opponents);
            }
        }
        assert_ne!(draw(100, 1), draw(100, 2));
    }
}
