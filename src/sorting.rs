//! Stable sorts that add little to a download.
//!
//! Each use of the standard library's sorts is compiled afresh, to about 1 kB of compressed
//! WebAssembly. So on that target, all of these share one sort of positions.

use std::cmp::Ordering;

const SHARES_ONE_SORT: bool = cfg!(target_family = "wasm");

pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

pub(crate) fn sort_by<T>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    if SHARES_ONE_SORT { sort_by_positions(items, order) } else { items.sort_by(order) }
}

/// The item that sorting would put at `index`. No item before it then comes later in that order.
pub(crate) fn nth_by<T>(items: &mut [T], index: usize, order: impl Fn(&T, &T) -> Ordering) -> &T {
    if SHARES_ONE_SORT {
        sort_by_positions(items, order);
    } else {
        items.select_nth_unstable_by(index, order);
    }
    &items[index]
}

/// The first `count` of the `items` in that order, which must have no ties.
pub(crate) fn first_by<T>(
    mut items: Vec<T>,
    count: usize,
    order: impl Fn(&T, &T) -> Ordering,
) -> Vec<T> {
    if count < items.len() {
        nth_by(&mut items, count, &order);
        items.truncate(count);
    }
    sort_by(&mut items, order);
    items
}

fn sort_by_positions<T>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps_that_sort(items.len(), &|a, b| order(&items[a], &items[b]));
    swaps.into_iter().enumerate().for_each(|(to, from)| items.swap(to, from));
}

/// For each position in turn, the one to swap it with.
#[inline(never)]
fn swaps_that_sort(count: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| order(a, b));
    for to in 0..count {
        // An item that began in a position already filled has been swapped onward.
        while sources[to] < to {
            sources[to] = sources[sources[to]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_shared_sort_is_the_stable_one(mut pairs in prop::collection::vec((0..8u8, 0..99u8), 0..60)) {
            let mut expected: Vec<(u8, u8)> = pairs.clone();
            expected.sort_by_key(|&(key, _)| key);
            sort_by_positions(&mut pairs, |a, b| a.0.cmp(&b.0));
            prop_assert_eq!(pairs, expected);
        }
    }
}
