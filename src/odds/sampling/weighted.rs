//! Layouts drawn afresh, by sequential importance sampling.
//!
//! A draw covers the required cells first and then adds the other ships, each among the placements
//! that still fit. Weighting it by how much choice there was at every step undoes the bias of that
//! order. On a roomy sea the weights are nearly equal; on a crowded one a single draw outweighs all.

use std::cmp::Reverse;

use super::ship_index::{Overlap, ShipIndex};
use super::space::{Pick, Space};
use crate::random::Rng;
use crate::rules::area::Area;

/// A ship with no more placements than this goes first, so that others do not take its room.
const MAX_PLACEMENTS_PINNED: usize = 4;
/// More placements than this are not searched whole: a few trials stand for them.
const LONGEST_SEARCHED: usize = 64;
const MAX_TRIALS: usize = 24;
/// Trials for each overlap that a draw with a single trial would be expected to meet.
const TRIALS_PER_OVERLAP: f64 = 5.0;
/// A placement is boosted for at most this many required cells.
const MAX_BOOSTED_CELLS: u16 = 12;
const STEPS_TO_CHOOSE: u64 = 20;

/// A number of any size, since a product of a thousand factors leaves a float's range.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Weight {
    exponent: i64,
    /// From 1 up to 2.
    fraction: f64,
}

pub(super) struct WeightedSampler<'a> {
    space: &'a Space,
    /// The last draw.
    pub layout: Vec<Pick>,
    pub steps: u64,
    placed: ShipIndex,
    ships_left: Vec<usize>,
    options: Vec<Candidate>,
    trials: usize,
    /// The order in which the required cells are covered, as indices.
    order: Vec<usize>,
    /// One for each choice of a draw.
    sequences: Vec<WeylSequence>,
    rng: Rng,
}

/// A placement that fits.
struct Candidate {
    pick: Pick,
    /// How many ships or placements it stands for.
    times: f64,
    /// Its weight in the choice: plain, and boosted for the required cells that it covers.
    share: f64,
    boosted: f64,
}

/// Numbers from 0 to 1 that spread more evenly than random ones, so that estimates converge sooner.
/// The start is random, which keeps them unbiased.
struct WeylSequence {
    at: f64,
    /// Irrational, and different for each sequence.
    increment: f64,
}

impl Weight {
    pub const ONE: Self = Self { exponent: 0, fraction: 1.0 };
    const BIAS: i64 = f64::MAX_EXP as i64 - 1;
    const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;

    /// The ratio of two weights, clamped so that its square fits a float.
    pub fn over(self, other: Self) -> f64 {
        let exponent = (self.exponent - other.exponent).clamp(-Self::BIAS / 3, Self::BIAS / 3);
        self.fraction / other.fraction * Self::power_of_two(exponent)
    }

    fn times(self, factor: f64) -> Self {
        let product = self.fraction * factor;
        let exponent = (product.to_bits() >> Self::FRACTION_BITS) as i64 - Self::BIAS;
        Self {
            exponent: self.exponent + exponent,
            fraction: product / Self::power_of_two(exponent),
        }
    }

    fn power_of_two(exponent: i64) -> f64 {
        f64::from_bits(((exponent + Self::BIAS) as u64) << Self::FRACTION_BITS)
    }
}

impl<'a> WeightedSampler<'a> {
    pub fn new(space: &'a Space, rng: Rng) -> Self {
        /// Two ships of lengths a and b clash in about (a + 2)(b + 2) / 2 of their places, and each pair is counted twice.
        const OVERCOUNT: usize = 4;
        let reach: usize = space.groups.iter().map(|group| group.ships * (group.length + 2)).sum();
        let clashes = reach as f64 * reach as f64 / (OVERCOUNT * space.size.area()) as f64;
        let is_prime = |&number: &usize| (2..=number.isqrt()).all(|factor| number % factor != 0);
        let sequence =
            |prime: usize| WeylSequence { at: 0.0, increment: (prime as f64).sqrt().fract() };
        let mut sampler = Self {
            sequences: (2..).filter(is_prime).take(space.ships()).map(sequence).collect(),
            space,
            order: (0..space.required.len()).collect(),
            layout: Vec::new(),
            steps: 0,
            placed: ShipIndex::new(space.size, space.ships()),
            ships_left: Vec::new(),
            options: Vec::new(),
            trials: ((TRIALS_PER_OVERLAP * clashes) as usize + 1).min(MAX_TRIALS),
            rng,
        };
        sampler.restart();
        sampler
    }

    /// Makes later draws independent of earlier ones.
    pub fn restart(&mut self) {
        self.sequences.iter_mut().for_each(|sequence| sequence.at = self.rng.fraction());
        // A long row of hits needs a long ship, so it is covered before those are used up.
        let longest =
            |index: usize| self.space.required[index].1.iter().map(|pick| pick.covers).max();
        self.order.sort_by_cached_key(|&index| (Reverse(longest(index)), self.rng.below(1 << 30)));
    }

    /// Fills `layout` and returns its weight, or `None` if no draw came out before step `until`.
    pub fn next(&mut self, until: u64) -> Option<Weight> {
        while self.steps < until {
            if let Some(weight) = self.draw() {
                return Some(weight);
            }
        }
        None
    }

    /// `None` at a dead end.
    fn draw(&mut self) -> Option<Weight> {
        let space = self.space;
        for WeylSequence { at, increment } in &mut self.sequences {
            *at += *increment;
            *at -= f64::from(*at >= 1.0);
        }
        self.layout.clear();
        self.placed.clear();
        self.ships_left.clear();
        self.ships_left.extend(space.groups.iter().map(|group| group.ships));
        let mut weight = Weight::ONE;
        for (index, group) in space.groups.iter().enumerate() {
            if group.ships == 1 && group.placements() <= MAX_PLACEMENTS_PINNED {
                weight = weight.times(self.place_one_of(index)?);
            }
        }
        for step in 0..self.order.len() {
            let (cell, picks) = &space.required[self.order[step]];
            self.steps += self.placed.lookup_steps;
            if self.placed.overlap(Area::from(*cell)) == Overlap::Nothing {
                for &pick in picks {
                    self.add_option(pick, self.ships_left[usize::from(pick.group)] as f64);
                }
                weight = weight.times(self.choose_option()?);
            }
        }
        for index in 0..space.groups.len() {
            while self.ships_left[index] > 0 {
                weight = weight.times(self.place_one_of(index)?);
            }
        }
        Some(weight)
    }

    fn place_one_of(&mut self, index: usize) -> Option<f64> {
        let group = &self.space.groups[index];
        let placements = group.placements();
        if placements <= LONGEST_SEARCHED || group.open() == 0 {
            (0..placements).for_each(|number| self.add_option(self.space.pick(index, number), 1.0));
        } else {
            for _ in 0..self.trials {
                let pick = self.space.pick(index, self.rng.below(placements));
                self.add_option(pick, placements as f64 / self.trials as f64);
            }
        }
        self.choose_option()
    }

    fn add_option(&mut self, pick: Pick, times: f64) {
        self.steps += self.placed.lookup_steps;
        if times > 0.0 && self.placed.overlap(self.space.footprint(pick)) == Overlap::Nothing {
            let share = times / self.space.groups[usize::from(pick.group)].placements() as f64;
            self.options.push(Candidate { pick, times, share, boosted: share * self.boost(pick) });
        }
    }

    /// Each required cell that a placement covers saves needing another ship there, which is unlikely.
    fn boost(&self, pick: Pick) -> f64 {
        (0..pick.covers.min(MAX_BOOSTED_CELLS)).fold(1.0, |boost, _| boost * self.space.sparsity)
    }

    /// Returns the factor that this step adds to the draw's weight.
    fn choose_option(&mut self) -> Option<f64> {
        let at = self.sequences.get(self.layout.len())?.at;
        let [shares, boosts] = self.options.iter().fold([0.0; 2], |[shares, boosts], option| {
            [shares + option.share, boosts + option.boosted]
        });
        // Covering few hits now may leave the rest to a single ship, which the boost cannot
        // foresee. So the boost is ignored about once a draw.
        let plain = 1.0 / (self.order.len() + 1) as f64;
        let [per_share, per_boost] = [plain / shares, (1.0 - plain) / boosts];
        let (mut left, mut taken) = (at, None);
        for Candidate { pick, times, share, boosted } in self.options.drain(..) {
            let chance = share * per_share + boosted * per_boost;
            taken = if left >= 0.0 { Some((pick, times / chance)) } else { taken };
            left -= chance;
        }
        self.steps += STEPS_TO_CHOOSE + self.placed.insert_steps;
        let (pick, factor) = taken?;
        self.ships_left[usize::from(pick.group)] -= 1;
        self.placed.insert(self.layout.len(), self.space.footprint(pick));
        self.layout.push(pick);
        Some(factor)
    }
}
