//! Layouts drawn afresh, by sequential importance sampling.
//!
//! A draw covers the required cells first and then adds the other ships, each among the placements
//! that still fit. Weighting it by how much choice there was at every step undoes the bias of that
//! order. On a roomy sea the weights are nearly equal; on a crowded one a single draw outweighs all.

use std::cmp::Reverse;

use super::moorings::{InTheWay, Moorings};
use super::stock::{Pick, Stock};
use crate::random::Rng;
use crate::rules::area::Area;

/// A ship with no more placements than this goes first, so that others do not take its room.
const MOST_PLACEMENTS_PINNED: usize = 4;
/// More placements than this are not searched whole: a few trials stand for them.
const LONGEST_SEARCHED: usize = 64;
const MOST_TRIALS: usize = 24;
/// Trials for each overlap that a draw with a single trial would be expected to meet.
const TRIALS_A_CLASH: f64 = 5.0;
/// A placement is boosted for at most this many required cells.
const MOST_CELLS_PULLING: u16 = 12;
const STEPS_TO_CHOOSE: u64 = 20;

/// A number of any size, since a product of a thousand factors leaves a float's range.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Weight {
    exponent: i64,
    /// From 1 up to 2.
    fraction: f64,
}

pub(super) struct Drawer<'a> {
    stock: &'a Stock,
    /// The last draw.
    pub layout: Vec<Pick>,
    pub steps: u64,
    moorings: Moorings,
    ships_left: Vec<usize>,
    options: Vec<Offer>,
    trials: usize,
    /// The order in which the required cells are covered, as indices.
    order: Vec<usize>,
    /// One for each choice of a draw.
    spinners: Vec<Spinner>,
    rng: Rng,
}

/// A placement that fits.
struct Offer {
    pick: Pick,
    /// How many ships or placements it stands for.
    times: f64,
    /// Its weight in the choice: plain, and boosted for the required cells that it covers.
    share: f64,
    pull: f64,
}

/// Numbers from 0 to 1 that spread more evenly than random ones, so that estimates converge sooner.
/// The start is random, which keeps them unbiased.
struct Spinner {
    at: f64,
    /// Irrational, and different for each sequence.
    turn: f64,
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

impl<'a> Drawer<'a> {
    pub fn new(stock: &'a Stock, rng: Rng) -> Self {
        /// Two ships of lengths a and b clash in about (a + 2)(b + 2) / 2 of their places, and each pair is counted twice.
        const OVERCOUNT: usize = 4;
        let reach: usize =
            stock.supplies.iter().map(|supply| supply.ships * (supply.length + 2)).sum();
        let clashes = reach as f64 * reach as f64 / (OVERCOUNT * stock.size.area()) as f64;
        let is_prime = |&number: &usize| (2..=number.isqrt()).all(|factor| number % factor != 0);
        let spinner = |prime: usize| Spinner { at: 0.0, turn: (prime as f64).sqrt().fract() };
        let mut drawer = Self {
            spinners: (2..).filter(is_prime).take(stock.ships()).map(spinner).collect(),
            stock,
            order: (0..stock.required.len()).collect(),
            layout: Vec::new(),
            steps: 0,
            moorings: Moorings::new(stock.size, stock.ships()),
            ships_left: Vec::new(),
            options: Vec::new(),
            trials: ((TRIALS_A_CLASH * clashes) as usize + 1).min(MOST_TRIALS),
            rng,
        };
        drawer.start_afresh();
        drawer
    }

    /// Makes later draws independent of earlier ones.
    pub fn start_afresh(&mut self) {
        self.spinners.iter_mut().for_each(|spinner| spinner.at = self.rng.fraction());
        // A long row of hits needs a long ship, so it is covered before those are used up.
        let longest =
            |index: usize| self.stock.required[index].1.iter().map(|pick| pick.covers).max();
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
        let stock = self.stock;
        for Spinner { at, turn } in &mut self.spinners {
            *at += *turn;
            *at -= f64::from(*at >= 1.0);
        }
        self.layout.clear();
        self.moorings.lift_all();
        self.ships_left.clear();
        self.ships_left.extend(stock.supplies.iter().map(|supply| supply.ships));
        let mut weight = Weight::ONE;
        for (index, supply) in stock.supplies.iter().enumerate() {
            if supply.ships == 1 && supply.placements() <= MOST_PLACEMENTS_PINNED {
                weight = weight.times(self.place_one_of(index)?);
            }
        }
        for step in 0..self.order.len() {
            let (cell, picks) = &stock.required[self.order[step]];
            self.steps += self.moorings.steps_to_look;
            if self.moorings.in_the_way(Area::from(*cell)) == InTheWay::Nothing {
                for &pick in picks {
                    self.offer(pick, self.ships_left[usize::from(pick.supply)] as f64);
                }
                weight = weight.times(self.take_an_option()?);
            }
        }
        for index in 0..stock.supplies.len() {
            while self.ships_left[index] > 0 {
                weight = weight.times(self.place_one_of(index)?);
            }
        }
        Some(weight)
    }

    fn place_one_of(&mut self, index: usize) -> Option<f64> {
        let supply = &self.stock.supplies[index];
        let placements = supply.placements();
        if placements <= LONGEST_SEARCHED || supply.open() == 0 {
            (0..placements).for_each(|number| self.offer(self.stock.pick(index, number), 1.0));
        } else {
            for _ in 0..self.trials {
                let pick = self.stock.pick(index, self.rng.below(placements));
                self.offer(pick, placements as f64 / self.trials as f64);
            }
        }
        self.take_an_option()
    }

    fn offer(&mut self, pick: Pick, times: f64) {
        self.steps += self.moorings.steps_to_look;
        if times > 0.0 && self.moorings.in_the_way(self.stock.footprint(pick)) == InTheWay::Nothing
        {
            let share = times / self.stock.supplies[usize::from(pick.supply)].placements() as f64;
            self.options.push(Offer { pick, times, share, pull: share * self.pull(pick) });
        }
    }

    /// Each required cell that a placement covers saves needing another ship there, which is unlikely.
    fn pull(&self, pick: Pick) -> f64 {
        (0..pick.covers.min(MOST_CELLS_PULLING)).fold(1.0, |pull, _| pull * self.stock.rarity)
    }

    /// Returns the factor that this step adds to the draw's weight.
    fn take_an_option(&mut self) -> Option<f64> {
        let at = self.spinners.get(self.layout.len())?.at;
        let [shares, pulls] = self
            .options
            .iter()
            .fold([0.0; 2], |[shares, pulls], offer| [shares + offer.share, pulls + offer.pull]);
        // Covering few hits now may leave the rest to a single ship, which the boost cannot
        // foresee. So the boost is ignored about once a draw.
        let doubt = 1.0 / (self.order.len() + 1) as f64;
        let [per_share, per_pull] = [doubt / shares, (1.0 - doubt) / pulls];
        let (mut left, mut taken) = (at, None);
        for Offer { pick, times, share, pull } in self.options.drain(..) {
            let chance = share * per_share + pull * per_pull;
            taken = if left >= 0.0 { Some((pick, times / chance)) } else { taken };
            left -= chance;
        }
        self.steps += STEPS_TO_CHOOSE + self.moorings.steps_to_moor;
        let (pick, factor) = taken?;
        self.ships_left[usize::from(pick.supply)] -= 1;
        self.moorings.moor(self.layout.len(), self.stock.footprint(pick));
        self.layout.push(pick);
        Some(factor)
    }
}
