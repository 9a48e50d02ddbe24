//! Keeping track of how many ships of each kind are placed.
//!
//! Those counts make one number in a mixed radix. Its low digits pick a *slot* in a block of numbers
//! that are added all at once. Its high digits pick the *block*, and blocks that hold nothing are left out.

use crate::odds::problem::Problem;

/// The counts in a block, which should fit a few vector registers.
pub(super) const MAX_SLOTS: usize = 20;
const MAX_BLOCKS: usize = u64::BITS as usize;

pub(super) struct ShipCounts {
    /// One for each of the problem's choices, and a last one for leaving a cell empty.
    pub increments: Vec<Increment>,
    pub slots: usize,
    pub blocks: usize,
    /// How many layouts of named ships each layout of unnamed ones stands for.
    pub permutations: u128,
}

/// What placing one more ship of a kind does to the number.
#[derive(Clone)]
pub(super) struct Increment {
    pub block_step: usize,
    pub slot_step: usize,
    /// The blocks that have such a ship left, a bit each.
    pub from_blocks: u64,
    /// 1 for each slot that has such a ship left, else 0.
    pub from_slots: [f64; MAX_SLOTS],
    /// The same for the slots that they lead to.
    pub to_slots: [f64; MAX_SLOTS],
}

impl Increment {
    const NONE: Self = Self {
        block_step: 0,
        slot_step: 0,
        from_blocks: !0,
        from_slots: [1.0; MAX_SLOTS],
        to_slots: [1.0; MAX_SLOTS],
    };
}

impl ShipCounts {
    /// `None` if the fleet has too many kinds of ship.
    pub fn new(problem: &Problem) -> Option<Self> {
        let increments = vec![Increment::NONE; problem.choices.len() + 1];
        let mut fleet = Self { increments, slots: 1, blocks: 1, permutations: 1 };
        // Short ships come last and get the slots. Their counts vary most within a state, so the
        // slots are well filled.
        for (index, choice) in problem.choices.iter().enumerate().rev() {
            // A ship with an anchor is placed just once without being counted.
            if problem.anchors[index].is_some() {
                continue;
            }
            fleet.permutations =
                (1..=choice.ships as u128).try_fold(fleet.permutations, u128::checked_mul)?;
            let (radix, increment) = (choice.ships + 1, &mut fleet.increments[index]);
            if fleet.slots * radix <= MAX_SLOTS {
                let digit = |slot: usize| slot / fleet.slots % radix;
                increment.from_slots =
                    std::array::from_fn(|slot| f64::from(digit(slot) < choice.ships));
                increment.to_slots = std::array::from_fn(|slot| f64::from(digit(slot) > 0));
                increment.slot_step = fleet.slots;
                fleet.slots *= radix;
            } else if fleet.blocks * radix <= MAX_BLOCKS {
                let has_one_left = |block: &usize| block / fleet.blocks % radix < choice.ships;
                increment.from_blocks =
                    (0..MAX_BLOCKS).filter(has_one_left).map(|block| 1 << block).sum();
                increment.block_step = fleet.blocks;
                fleet.blocks *= radix;
            } else {
                return None;
            }
        }
        Some(fleet)
    }
}
