//! A spatial index of a sample's ships. Four look-ups find those that overlap a rectangle.

use crate::Size;
use crate::rules::area::Area;

const SHIPS_PER_WORD: usize = u64::BITS as usize;

/// The cost of a look-up: a fixed part, and a part for each word of ships.
const LOOKUP_STEPS: u64 = 10;
const STEPS_PER_WORD: u64 = 3;
/// The cost of an insertion: a fixed part, and one step for every few rows and columns.
const INSERT_STEPS: u64 = 60;
const LINES_PER_STEP: u64 = 5;

pub(super) struct ShipIndex {
    chunks: Vec<Chunk>,
    /// A removed ship keeps its last footprint, so that inserting it again only updates the difference.
    footprints: Vec<Area>,
    /// The cost of a look-up, and of an insertion.
    pub lookup_steps: u64,
    pub insert_steps: u64,
}

/// Up to 64 ships, a bit each. The tables say, for each row or column, which ships have an edge
/// before or after it.
#[derive(Clone)]
struct Chunk {
    present: u64,
    top_before: Vec<u64>,
    left_before: Vec<u64>,
    bottom_after: Vec<u64>,
    right_after: Vec<u64>,
}

#[derive(PartialEq, Eq)]
pub(super) enum Overlap {
    Nothing,
    One(usize),
    Several,
}

impl ShipIndex {
    pub fn new(size: Size, ships: usize) -> Self {
        // Footprints reach one past the board, and their far edges one more.
        let [rows, cols] = [size.rows, size.cols].map(|side| side + 2);
        let before = |lines: usize| (0..lines).map(|line| if line > 0 { !0 } else { 0 }).collect();
        let chunk = Chunk {
            present: 0,
            top_before: before(rows),
            left_before: before(cols),
            bottom_after: vec![0; rows],
            right_after: vec![0; cols],
        };
        let words = ships.div_ceil(SHIPS_PER_WORD);
        Self {
            chunks: vec![chunk; words],
            footprints: vec![Area::default(); ships],
            lookup_steps: LOOKUP_STEPS + STEPS_PER_WORD * words as u64,
            insert_steps: INSERT_STEPS + (rows + cols) as u64 / LINES_PER_STEP,
        }
    }

    #[inline]
    pub fn overlap(&self, footprint: Area) -> Overlap {
        let mut found = Overlap::Nothing;
        for (word, chunk) in self.chunks.iter().enumerate() {
            let ships = chunk.present
                & chunk.top_before[usize::from(footprint.bottom)]
                & chunk.left_before[usize::from(footprint.right)]
                & chunk.bottom_after[usize::from(footprint.top)]
                & chunk.right_after[usize::from(footprint.left)];
            if ships & ships.wrapping_sub(1) != 0 || (ships != 0 && found != Overlap::Nothing) {
                return Overlap::Several;
            } else if ships != 0 {
                found = Overlap::One(word * SHIPS_PER_WORD + ships.trailing_zeros() as usize);
            }
        }
        found
    }

    pub fn insert(&mut self, ship: usize, at: Area) {
        let (chunk, bit) = (&mut self.chunks[ship / SHIPS_PER_WORD], 1 << (ship % SHIPS_PER_WORD));
        let was = std::mem::replace(&mut self.footprints[ship], at);
        let shift = |table: &mut [u64], from: u16, to: u16| {
            let passed = usize::from(from.min(to))..usize::from(from.max(to));
            table[passed].iter_mut().for_each(|ships| *ships ^= bit);
        };
        shift(&mut chunk.top_before[1..], was.top, at.top);
        shift(&mut chunk.left_before[1..], was.left, at.left);
        shift(&mut chunk.bottom_after, was.bottom, at.bottom);
        shift(&mut chunk.right_after, was.right, at.right);
        chunk.present |= bit;
    }

    pub fn remove(&mut self, ship: usize) {
        self.chunks[ship / SHIPS_PER_WORD].present &= !(1 << (ship % SHIPS_PER_WORD));
    }

    pub fn clear(&mut self) {
        self.chunks.iter_mut().for_each(|chunk| chunk.present = 0);
    }
}
