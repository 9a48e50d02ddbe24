//! A spatial index of a sample's ships. Four look-ups find those that overlap a rectangle.

use crate::Size;
use crate::rules::area::Area;

const SHIPS_A_WORD: usize = u64::BITS as usize;

/// The cost of a look-up: a fixed part, and a part for each word of ships.
const STEPS_TO_LOOK: u64 = 10;
const STEPS_A_WORD: u64 = 3;
/// The cost of an insertion: a fixed part, and one step for every few rows and columns.
const STEPS_TO_MOOR: u64 = 60;
const LINES_A_STEP: u64 = 5;

pub(super) struct Moorings {
    flotillas: Vec<Flotilla>,
    /// A removed ship keeps its last footprint, so that inserting it again only updates the difference.
    footprints: Vec<Area>,
    /// The cost of a look-up, and of an insertion.
    pub steps_to_look: u64,
    pub steps_to_moor: u64,
}

/// Up to 64 ships, a bit each. The tables say, for each row or column, which ships have an edge
/// before or after it.
#[derive(Clone)]
struct Flotilla {
    moored: u64,
    top_before: Vec<u64>,
    left_before: Vec<u64>,
    bottom_after: Vec<u64>,
    right_after: Vec<u64>,
}

#[derive(PartialEq, Eq)]
pub(super) enum InTheWay {
    Nothing,
    One(usize),
    Several,
}

impl Moorings {
    pub fn new(size: Size, ships: usize) -> Self {
        // Footprints reach one past the board, and their far edges one more.
        let [rows, cols] = [size.rows, size.cols].map(|side| side + 2);
        let before = |lines: usize| (0..lines).map(|line| if line > 0 { !0 } else { 0 }).collect();
        let flotilla = Flotilla {
            moored: 0,
            top_before: before(rows),
            left_before: before(cols),
            bottom_after: vec![0; rows],
            right_after: vec![0; cols],
        };
        let words = ships.div_ceil(SHIPS_A_WORD);
        Self {
            flotillas: vec![flotilla; words],
            footprints: vec![Area::default(); ships],
            steps_to_look: STEPS_TO_LOOK + STEPS_A_WORD * words as u64,
            steps_to_moor: STEPS_TO_MOOR + (rows + cols) as u64 / LINES_A_STEP,
        }
    }

    #[inline]
    pub fn in_the_way(&self, footprint: Area) -> InTheWay {
        let mut found = InTheWay::Nothing;
        for (word, flotilla) in self.flotillas.iter().enumerate() {
            let ships = flotilla.moored
                & flotilla.top_before[usize::from(footprint.bottom)]
                & flotilla.left_before[usize::from(footprint.right)]
                & flotilla.bottom_after[usize::from(footprint.top)]
                & flotilla.right_after[usize::from(footprint.left)];
            if ships & ships.wrapping_sub(1) != 0 || (ships != 0 && found != InTheWay::Nothing) {
                return InTheWay::Several;
            } else if ships != 0 {
                found = InTheWay::One(word * SHIPS_A_WORD + ships.trailing_zeros() as usize);
            }
        }
        found
    }

    pub fn moor(&mut self, ship: usize, at: Area) {
        let (flotilla, bit) =
            (&mut self.flotillas[ship / SHIPS_A_WORD], 1 << (ship % SHIPS_A_WORD));
        let was = std::mem::replace(&mut self.footprints[ship], at);
        let shift = |table: &mut [u64], from: u16, to: u16| {
            let passed = usize::from(from.min(to))..usize::from(from.max(to));
            table[passed].iter_mut().for_each(|ships| *ships ^= bit);
        };
        shift(&mut flotilla.top_before[1..], was.top, at.top);
        shift(&mut flotilla.left_before[1..], was.left, at.left);
        shift(&mut flotilla.bottom_after, was.bottom, at.bottom);
        shift(&mut flotilla.right_after, was.right, at.right);
        flotilla.moored |= bit;
    }

    pub fn lift(&mut self, ship: usize) {
        self.flotillas[ship / SHIPS_A_WORD].moored &= !(1 << (ship % SHIPS_A_WORD));
    }

    pub fn lift_all(&mut self) {
        self.flotillas.iter_mut().for_each(|flotilla| flotilla.moored = 0);
    }
}
