//! Counting the graph's paths: forward the ways to reach each state, and backward the ways to finish.
//!
//! The counts are floats, for their fast arithmetic. None that matters exceeds the total, so while
//! that is below 2⁵³ they are all exact, on every processor.

use multiversion::multiversion;

use super::graph::Graph;
use super::ship_counts::{Increment, MAX_SLOTS, ShipCounts};
use crate::odds::problem::Solution;

/// Keeps the counts within 100 MiB.
const MAX_COUNTS: usize = 13_000_000;
const EXACT_BELOW: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
/// Slots are read at an offset, so the first block and the last need neighbours.
const PADDING: usize = MAX_SLOTS;

/// The narrower widths that the loop is compiled for, so that a small fleet adds up few zeros.
const FEW_SLOTS: usize = 4;
const SOME_SLOTS: usize = 12;

/// `None` if there are too many to count exactly, or in the memory allowed.
pub(super) fn count(graph: &Graph, fleet: &ShipCounts, spots: usize) -> Option<Solution> {
    match fleet.slots {
        slots if slots <= FEW_SLOTS => in_blocks_of::<FEW_SLOTS>(graph, fleet, spots),
        slots if slots <= SOME_SLOTS => in_blocks_of::<SOME_SLOTS>(graph, fleet, spots),
        _ => in_blocks_of::<MAX_SLOTS>(graph, fleet, spots),
    }
}

#[multiversion(targets("x86_64+avx2+popcnt+bmi1+bmi2"))]
fn in_blocks_of<const N: usize>(
    graph: &Graph,
    fleet: &ShipCounts,
    spots: usize,
) -> Option<Solution> {
    let mut offsets = Vec::with_capacity(graph.states.len());
    let mut end = PADDING;
    for state in &graph.states {
        offsets.push(end as u32);
        end += N * state.blocks.count_ones() as usize;
        if end > MAX_COUNTS {
            return None;
        }
    }
    if end == PADDING {
        return Some(Solution { layouts: 0, shares: vec![0.0; spots] });
    }
    // `vec![0.0; n]` would get untouched pages, which the system maps twice: on reading, then on
    // writing.
    let mut counts = Vec::new();
    counts.resize(end + PADDING, std::hint::black_box(0.0));
    let last = graph.states.len() - 1;

    counts[PADDING] = 1.0;
    for (from, state) in graph.states.iter().enumerate() {
        for edge in graph.edges_from(from) {
            let (increment, to) =
                (&fleet.increments[usize::from(edge.increment)], edge.to as usize);
            let is_open = block::<N>(&increment.to_slots, 0);
            for (source, target) in block_pairs(state.blocks, graph.states[to].blocks, increment) {
                let ways =
                    block(&counts, offsets[from] as usize + N * source - increment.slot_step);
                let at = offsets[to] as usize + N * target;
                let sums = plus_product(block(&counts, at), ways, is_open);
                counts[at..at + N].copy_from_slice(&sums);
            }
        }
    }
    let whole_fleet = offsets[last] as usize + fleet.slots - 1;
    let total = Some(counts[whole_fleet]).filter(|&total| total < EXACT_BELOW)?;

    // Each state's ways to finish take the place of its ways to be reached, once those are used.
    counts[offsets[last] as usize..].fill(0.0);
    counts[whole_fleet] = 1.0;
    // The last is for the edges without a spot.
    let mut through_spot = vec![[0.0; N]; spots + 1];
    let mut finishes = [[0.0; N]; u64::BITS as usize];
    for (from, state) in graph.states[..last].iter().enumerate().rev() {
        let finishes = &mut finishes[..state.blocks.count_ones() as usize];
        finishes.fill([0.0; N]);
        for edge in graph.edges_from(from) {
            let (increment, to) =
                (&fleet.increments[usize::from(edge.increment)], edge.to as usize);
            let is_open = block::<N>(&increment.from_slots, 0);
            let through = &mut through_spot[usize::from(edge.spot).min(spots)];
            for (source, target) in block_pairs(state.blocks, graph.states[to].blocks, increment) {
                let rest = block(&counts, offsets[to] as usize + N * target + increment.slot_step);
                let rest = product(rest, is_open);
                let ways = block(&counts, offsets[from] as usize + N * source);
                finishes[source] = plus_product(finishes[source], rest, is_open);
                *through = plus_product(*through, ways, rest);
            }
        }
        let finishes = finishes.as_flattened();
        counts[offsets[from] as usize..][..finishes.len()].copy_from_slice(finishes);
    }
    let shares =
        through_spot[..spots].iter().map(|slots| slots.iter().sum::<f64>() / total).collect();
    Some(Solution { layouts: (total as u128).checked_mul(fleet.permutations)?, shares })
}

// Blocks are passed by value, so that the compiler keeps them in vector registers.
#[inline(always)]
fn product<const N: usize>(mut a: [f64; N], b: [f64; N]) -> [f64; N] {
    for slot in 0..N {
        a[slot] *= b[slot];
    }
    a
}

#[inline(always)]
fn plus_product<const N: usize>(mut sum: [f64; N], a: [f64; N], b: [f64; N]) -> [f64; N] {
    for slot in 0..N {
        sum[slot] += a[slot] * b[slot];
    }
    sum
}

#[inline(always)]
fn block<const N: usize>(counts: &[f64], at: usize) -> [f64; N] {
    *counts[at..].first_chunk().expect("the counts are padded")
}

/// The blocks that an edge joins, each by its rank among those that its state keeps.
#[inline(always)]
fn block_pairs(from: u64, to: u64, increment: &Increment) -> impl Iterator<Item = (usize, usize)> {
    let (mut left, on) =
        (from & increment.from_blocks & to >> increment.block_step, increment.block_step);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let lowest = Some(left & left.wrapping_neg()).filter(|&bit| bit != 0)?;
            left ^= lowest;
            let rank = |blocks: u64, bit: u64| (blocks & (bit - 1)).count_ones() as usize;
            Some((rank(from, lowest), rank(to, lowest << on)))
        },
    )
}
