//! Keeping track of how many ships of each kind are placed.
//!
//! Those counts make one number in a mixed radix. Its low digits pick a *slot* in a block of numbers
//! that are added all at once. Its high digits pick the *block*, and blocks that hold nothing are left out.

use crate::odds::puzzle::Puzzle;

/// The counts in a block, which should fit a few vector registers.
pub(super) const MOST_SLOTS: usize = 20;
const MOST_BLOCKS: usize = u64::BITS as usize;

pub(super) struct Digits {
    /// One for each of the problem's choices, and a last one for leaving a cell empty.
    pub carries: Vec<Carry>,
    pub slots: usize,
    pub blocks: usize,
    /// How many layouts of named ships each layout of unnamed ones stands for.
    pub orders: u128,
}

/// What placing one more ship of a kind does to the number.
#[derive(Clone)]
pub(super) struct Carry {
    pub blocks_on: usize,
    pub slots_on: usize,
    /// The blocks that have such a ship left, a bit each.
    pub from_blocks: u64,
    /// 1 for each slot that has such a ship left, else 0.
    pub from_slots: [f64; MOST_SLOTS],
    /// The same for the slots that they lead to.
    pub to_slots: [f64; MOST_SLOTS],
}

impl Carry {
    const NONE: Self = Self {
        blocks_on: 0,
        slots_on: 0,
        from_blocks: !0,
        from_slots: [1.0; MOST_SLOTS],
        to_slots: [1.0; MOST_SLOTS],
    };
}

impl Digits {
    /// `None` if the fleet has too many kinds of ship.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let carries = vec![Carry::NONE; puzzle.choices.len() + 1];
        let mut digits = Self { carries, slots: 1, blocks: 1, orders: 1 };
        // Short ships come last and get the slots. Their counts vary most within a state, so the
        // slots are well filled.
        for (index, choice) in puzzle.choices.iter().enumerate().rev() {
            // A ship with an anchor is placed just once without being counted.
            if puzzle.anchors[index].is_some() {
                continue;
            }
            digits.orders =
                (1..=choice.ships as u128).try_fold(digits.orders, u128::checked_mul)?;
            let (radix, carry) = (choice.ships + 1, &mut digits.carries[index]);
            if digits.slots * radix <= MOST_SLOTS {
                let digit = |slot: usize| slot / digits.slots % radix;
                carry.from_slots =
                    std::array::from_fn(|slot| f64::from(digit(slot) < choice.ships));
                carry.to_slots = std::array::from_fn(|slot| f64::from(digit(slot) > 0));
                carry.slots_on = digits.slots;
                digits.slots *= radix;
            } else if digits.blocks * radix <= MOST_BLOCKS {
                let has_one_left = |block: &usize| block / digits.blocks % radix < choice.ships;
                carry.from_blocks =
                    (0..MOST_BLOCKS).filter(has_one_left).map(|block| 1 << block).sum();
                carry.blocks_on = digits.blocks;
                digits.blocks *= radix;
            } else {
                return None;
            }
        }
        Some(digits)
    }
}
