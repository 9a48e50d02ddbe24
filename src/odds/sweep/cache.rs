//! The latest sweeps. A hint, `hard`'s shot and the review all need the count of the same position.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use crate::odds::problem::{Problem, Solution};

/// About the games of Sea Battle that a class has under way.
const MAX_BYTES: usize = 16 << 20;
/// What an entry takes besides its shares.
const ENTRY_BYTES: usize = 128;

static CACHE: Mutex<Cache> =
    Mutex::new(Cache { by_hash: BTreeMap::new(), oldest_first: VecDeque::new(), bytes: 0 });

struct Cache {
    by_hash: BTreeMap<u64, Option<Solution>>,
    oldest_first: VecDeque<u64>,
    bytes: usize,
}

pub(super) fn get_or_count(
    problem: &Problem,
    count: impl FnOnce() -> Option<Solution>,
) -> Option<Solution> {
    let (lock, mut hasher) =
        (|| CACHE.lock().unwrap_or_else(PoisonError::into_inner), DefaultHasher::new());
    problem.hash(&mut hasher);
    let cached = lock().by_hash.get(&hasher.finish()).cloned();
    cached.unwrap_or_else(|| {
        let solution = count();
        lock().insert(hasher.finish(), solution.clone());
        solution
    })
}

impl Cache {
    fn insert(&mut self, hash: u64, solution: Option<Solution>) {
        let size = |solution: &Option<Solution>| {
            ENTRY_BYTES + solution.as_ref().map_or(0, |it| size_of_val(&it.shares[..]))
        };
        let bytes = size(&solution);
        if self.by_hash.insert(hash, solution).is_none() {
            self.oldest_first.push_back(hash);
            self.bytes += bytes;
        }
        while self.bytes > MAX_BYTES
            && let Some(oldest) = self.oldest_first.pop_front()
        {
            self.bytes -= self.by_hash.remove(&oldest).as_ref().map_or(0, size);
        }
    }
}
