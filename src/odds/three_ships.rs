//! The closed form for three ships, the *trio*, beside a first ship that has one placement in each
//! vector lane. `docs/odds.md` derives it.
//!
//! All that `weigh` calls is inlined, so that it is compiled anew for each kind of processor.

use multiversion::multiversion;

use super::lanes::{Lanes, Word};
use super::parts::Parts;
use super::problem::Spot;
use crate::rules::area::Area;

/// For each ship of the trio, the other two.
const OTHERS: [[usize; 2]; 3] = [[1, 2], [2, 0], [0, 1]];

pub(super) struct Trio {
    /// Each ship's placements. If the last two ships are twins, the last is left out.
    pub ships: Vec<Vec<(Area, Parts)>>,
    /// The size of the grid of parts.
    pub parts: usize,
}

/// Working memory for each ship of the trio, kept from one count to the next.
#[derive(Default)]
pub(super) struct Tables<W, const N: usize> {
    /// By part: the placements that cover it.
    cover: [Vec<Lanes<W, N>>; 3],
    /// By part: the terms that correct for the other two ships overlapping each other.
    correction: [Vec<Lanes<W, N>>; 3],
    /// By placement: all ones in the lanes where the first ship leaves it free.
    is_free: [Vec<Lanes<W, N>>; 3],
    /// By placement: the ways to place the other two beside it, if they could overlap each other.
    pairs: [Vec<Lanes<W, N>>; 3],
}

/// For the first ship and then the trio, the layouts that use each placement.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub(super) fn weigh<W: Word, const N: usize>(
    tables: &mut Tables<W, N>,
    first: &[Spot],
    trio: &Trio,
) -> Vec<Vec<u64>> {
    let mut weights = vec![Vec::with_capacity(first.len())];
    weights.extend(trio.ships.iter().map(|placements| vec![0; placements.len()]));
    for ship in 0..3 {
        let placements = trio.ships.get(ship).map_or(0, Vec::len);
        tables.cover[ship].resize(trio.parts, Lanes::zero());
        tables.correction[ship].resize(trio.parts, Lanes::zero());
        tables.is_free[ship].resize(placements, Lanes::zero());
        tables.pairs[ship].resize(placements, Lanes::zero());
    }
    for batch in first.chunks(N) {
        let free = tables.tally_cover(batch, trio);
        let clashes = tables.tally_overlaps(trio, free);
        let by_lane = tables.add_weights(trio, clashes, &mut weights[1..]);
        weights[0].extend(by_lane[..batch.len()].iter().map(|&layouts| layouts.into()));
    }
    if trio.has_twins() {
        weights.push(weights[2].clone());
    }
    weights
}

impl Trio {
    fn has_twins(&self) -> bool {
        self.ships.len() == 2
    }

    /// The ship whose tallies stand for this one's.
    fn alias(&self, ship: usize) -> usize {
        ship.min(self.ships.len() - 1)
    }
}

impl<W: Word, const N: usize> Tables<W, N> {
    /// Returns how many free placements each ship has.
    #[inline(always)]
    fn tally_cover(&mut self, batch: &[Spot], trio: &Trio) -> [Lanes<W, N>; 3] {
        let [mut top, mut left, mut bottom, mut right] = [[0; N]; 4];
        let mut is_used = Lanes::zero();
        for (lane, Spot { footprint: area, .. }) in batch.iter().enumerate() {
            (top[lane], left[lane], bottom[lane], right[lane]) =
                (area.top, area.left, area.bottom, area.right);
            is_used.0[lane] = W::mask(true);
        }
        let mut free = [Lanes::zero(); 3];
        for (ship, placements) in trio.ships.iter().enumerate() {
            let cover = &mut self.cover[ship][..];
            for count in &mut *cover {
                *count = Lanes::zero();
            }
            for (&(area, parts), is_free) in placements.iter().zip(&mut self.is_free[ship]) {
                let mut mask = Lanes::zero();
                for lane in 0..N {
                    let first = Area {
                        top: top[lane],
                        left: left[lane],
                        bottom: bottom[lane],
                        right: right[lane],
                    };
                    mask.0[lane] = W::mask(!first.overlaps(area));
                }
                let mask = mask & is_used;
                *is_free = mask;
                // All ones is −1, so subtracting a mask counts it.
                free[ship] = free[ship] - mask;
                parts.for_each(
                    #[inline(always)]
                    |part| cover[part] = cover[part] - mask,
                );
            }
        }
        free[2] = free[trio.alias(2)];
        free
    }

    /// Returns, for each ship, how many placements of the other two overlap each other.
    #[inline(always)]
    fn tally_overlaps(&mut self, trio: &Trio, free: [Lanes<W, N>; 3]) -> [Lanes<W, N>; 3] {
        for (correction, [b, c]) in self.correction.iter_mut().zip(OTHERS) {
            let covers = self.cover[trio.alias(b)].iter().zip(&self.cover[trio.alias(c)]);
            for (correction, (&b, &c)) in correction.iter_mut().zip(covers) {
                *correction = Lanes::zero() - b * c;
            }
        }
        let mut clashes = [Lanes::zero(); 3];
        for (ship, placements) in trio.ships.iter().enumerate() {
            let [b, c] = OTHERS[ship];
            let [correct_b, correct_c] =
                self.correction.get_disjoint_mut([b, c]).expect("two of three");
            let (correct_b, correct_c) =
                (&mut correct_b[..trio.parts], &mut correct_c[..trio.parts]);
            let cover_b = &self.cover[trio.alias(b)][..trio.parts];
            let cover_c = &self.cover[trio.alias(c)][..trio.parts];
            let stands_for_twin = trio.has_twins() && ship == 1;
            let mut with_b = Lanes::zero();
            let rows = placements.iter().zip(&self.is_free[ship]).zip(&mut self.pairs[ship]);
            for ((&(_, parts), &is_free), pairs) in rows {
                let (mut meets_b, mut meets_c) = (Lanes::zero(), Lanes::zero());
                parts.for_each(
                    #[inline(always)]
                    |part| (meets_b, meets_c) = (cover_b[part] - meets_b, cover_c[part] - meets_c),
                );
                let (meets_b, meets_c) = (meets_b & is_free, meets_c & is_free);
                *pairs = (free[b] - meets_b) * (free[c] - meets_c);
                with_b = with_b + meets_b;
                let meets_b = if stands_for_twin { meets_b + meets_b } else { meets_b };
                parts.for_each(
                    #[inline(always)]
                    |part| {
                        correct_b[part] = correct_b[part] + meets_c;
                        correct_c[part] = correct_c[part] + meets_b;
                    },
                );
            }
            clashes[c] = with_b;
        }
        if trio.has_twins() {
            // The omitted twin's table received both twins' terms, so it serves for the other.
            self.correction.swap(1, 2);
            clashes[1] = clashes[2];
        }
        clashes
    }

    /// Returns the layouts in each lane.
    #[inline(always)]
    fn add_weights(
        &self,
        trio: &Trio,
        clashes: [Lanes<W, N>; 3],
        weights: &mut [Vec<u64>],
    ) -> [W::Sum; N] {
        let mut by_lane = [W::Sum::default(); N];
        for (ship, placements) in trio.ships.iter().enumerate() {
            let correction = &self.correction[ship][..];
            let rows = placements.iter().zip(&self.is_free[ship]).zip(&self.pairs[ship]);
            for (((&(_, parts), &is_free), &pairs), weight) in rows.zip(&mut weights[ship]) {
                let mut corrected = Lanes::zero();
                parts.for_each(
                    #[inline(always)]
                    |part| corrected = correction[part] - corrected,
                );
                let layouts = (pairs - clashes[ship] + corrected) & is_free;
                *weight += layouts.sum();
                if ship == 0 {
                    for (sum, layouts) in by_lane.iter_mut().zip(layouts.0) {
                        *sum = *sum + layouts.widened();
                    }
                }
            }
        }
        by_lane
    }
}
