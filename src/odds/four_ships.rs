//! Counts the layouts of up to four ships in closed form, using the narrowest vector lanes that fit.

use std::cell::RefCell;
use std::num::Wrapping;

use super::parts::Parts;
use super::problem::{Choice, Problem, Spot};
use super::three_ships::{Tables, Trio, weigh};
use crate::rules::area::Area;

/// The most ships that one count takes.
pub(super) const SHIPS: usize = 4;
/// Keeps the tables under 100 MB.
const MAX_PARTS: usize = 250_000;
/// The placements that are worked on at once: as many 16-bit or 32-bit counts as fill 512 bits.
const NARROW_LANES: usize = 32;
const WIDE_LANES: usize = 16;
/// A model of cache misses: a step costs one unit more for every this many parts, up to a limit.
const PARTS_PER_CACHE: u64 = 450;
const MAX_SLOWDOWN: u64 = 4;
/// What a batch costs for each part of the grid, and for each part of a placement.
const STEPS_PER_PART: u64 = 4;
const STEPS_PER_PLACED_PART: u64 = 6;
/// Stands in for a missing ship: it has one placement, which is in nobody's way.
const NO_SHIP: &[Spot] =
    &[Spot { footprint: Area { top: 0, left: 0, bottom: 0, right: 0 }, id: u32::MAX }];

pub(super) struct FourShipCounter {
    /// The width and area of the grid of parts.
    width: usize,
    parts: usize,
}

#[derive(Default)]
struct Workspace {
    narrow: Tables<Wrapping<u16>, NARROW_LANES>,
    wide: Tables<Wrapping<u32>, WIDE_LANES>,
}

thread_local! {
    /// Kept from one count to the next: allocators cannot reuse such aligned blocks well, and over a
    /// long game's counts the holes that they leave add up to gigabytes.
    static WORKSPACE: RefCell<Workspace> = RefCell::default();
}

pub(super) struct Plan<'a> {
    first: &'a [Spot],
    trio: [&'a [Spot]; 3],
    is_narrow: bool,
    pub steps: u64,
}

impl FourShipCounter {
    pub fn new(problem: &Problem) -> Self {
        let [height, width] =
            [problem.size.rows, problem.size.cols].map(|side| 2 * (side + problem.gap) - 1);
        Self { width, parts: height * width }
    }

    /// `None` if there are too many ships, or their counts could overflow a lane.
    pub fn plan<'a>(&self, choices: &'a [Choice]) -> Option<Plan<'a>> {
        let each_ship = |choice: &'a Choice| std::iter::repeat_n(&choice.spots[..], choice.ships);
        let (mut lists, mut ships) = ([NO_SHIP; SHIPS], choices.iter().flat_map(each_ship));
        lists.iter_mut().rev().zip(ships.by_ref()).for_each(|(list, spots)| *list = spots);
        if ships.next().is_some() || self.parts > MAX_PARTS {
            return None;
        }
        lists.sort_by_key(|spots| spots.len());
        let [first, mut trio @ ..] = lists;
        let max_layouts = u32::try_from(trio[1].len().checked_mul(trio[2].len())?).ok()?;
        let is_narrow = max_layouts <= u16::MAX.into();
        if std::ptr::eq(trio[0], trio[1]) {
            trio.swap(0, 2);
        }
        let parts = |spots: &&[Spot]| {
            spots.len() as u64 * Parts::of(spots[0].footprint, self.width).len() as u64
        };
        let batches =
            first.len().div_ceil(if is_narrow { NARROW_LANES } else { WIDE_LANES }) as u64;
        let slowdown = 1 + (self.parts as u64 / PARTS_PER_CACHE).min(MAX_SLOWDOWN);
        let steps = batches
            * slowdown
            * (STEPS_PER_PART * self.parts as u64
                + STEPS_PER_PLACED_PART * trio.iter().map(parts).sum::<u64>());
        Some(Plan { first, trio, is_narrow, steps })
    }

    /// Returns the number of layouts, and tells `credit` how many use each spot of each ship.
    pub fn count(&self, plan: &Plan, mut credit: impl FnMut(Spot, u64)) -> u128 {
        let distinct = if std::ptr::eq(plan.trio[1], plan.trio[2]) { 2 } else { 3 };
        let with_parts = |spot: &Spot| (spot.footprint, Parts::of(spot.footprint, self.width));
        let ships =
            plan.trio[..distinct].iter().map(|spots| spots.iter().map(with_parts).collect());
        let trio = Trio { ships: ships.collect(), parts: self.parts };
        let weights = WORKSPACE.with_borrow_mut(|Workspace { narrow, wide }| {
            if plan.is_narrow {
                weigh(narrow, plan.first, &trio)
            } else {
                weigh(wide, plan.first, &trio)
            }
        });
        for (spots, weights) in [plan.first].iter().chain(&plan.trio).zip(&weights) {
            let real = spots.iter().zip(weights).filter(|(spot, _)| spot.id != NO_SHIP[0].id);
            real.for_each(|(&spot, &layouts)| credit(spot, layouts));
        }
        weights[0].iter().copied().map(u128::from).sum()
    }
}
