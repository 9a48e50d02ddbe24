//! The board as one line of cells, in reading order along its shorter side. A set of cells ahead is
//! a *mask*, whose lowest bit is the cell at hand.

use crate::odds::problem::Problem;
use crate::rules::area::Area;
use crate::{Cell, Size};

const MASK_BITS: usize = u64::BITS as usize;

/// What the sweep needs at one cell. There is an extra one past the end.
#[derive(Clone, Default)]
pub(super) struct SweepCell {
    pub starts: Vec<SpotMasks>,
    pub is_required: bool,
    /// The cells that a ship starting here or later could cover.
    coverable: u64,
    /// The cells after this one at which there is something to decide.
    decisions: u64,
    /// The first such cell beyond the reach of a mask.
    next_beyond: usize,
}

/// A spot, as seen from its first cell.
#[derive(Clone, Copy)]
pub(super) struct SpotMasks {
    pub body: u64,
    /// The body and the gap around it.
    pub with_gap: u64,
    pub choice: u16,
    pub spot: u16,
}

pub(super) struct CellOrder {
    pub cells: Vec<SweepCell>,
}

impl CellOrder {
    /// `None` if a ship reaches further ahead than a mask does.
    pub fn new(problem: &Problem) -> Option<Self> {
        let Size { rows, cols } = problem.size;
        let end = rows * cols;
        let place =
            |Cell { row, col }| if cols <= rows { row * cols + col } else { col * rows + row };
        let mut cells = vec![SweepCell::default(); end + 1];
        for (choice, spots) in (0..).zip(&problem.choices) {
            for &spot in &spots.spots {
                let body = problem.area(spot);
                let first = place(body.placement().start);
                let mask = |area: Area| {
                    let ahead = area.cells().filter_map(|cell| place(cell).checked_sub(first));
                    ahead.map(|step| 1u64.checked_shl(step as u32)).sum::<Option<u64>>()
                };
                let with_gap = mask(body.surroundings(problem.gap, problem.size))?;
                let spot = spot.id.try_into().ok()?;
                cells[first].starts.push(SpotMasks { body: mask(body)?, with_gap, choice, spot });
            }
        }
        for &cell in problem.required.iter().chain(problem.anchors.iter().flatten()) {
            cells[place(cell)].is_required = true;
        }
        let decides = |here: &SweepCell| here.is_required || !here.starts.is_empty();
        for at in (0..end).rev() {
            let (next, own) = (&cells[at + 1], &cells[at]);
            let bodies =
                own.starts.iter().fold(u64::from(own.is_required), |all, start| all | start.body);
            let coverable = next.coverable << 1 | bodies;
            let decisions = (next.decisions | u64::from(decides(next))) << 1;
            let next_beyond =
                (at + MASK_BITS..end).find(|&far| decides(&cells[far])).unwrap_or(end);
            let here = &mut cells[at];
            (here.coverable, here.decisions, here.next_beyond) =
                (coverable, decisions, next_beyond);
        }
        Some(Self { cells })
    }

    /// From `at` with `blocked` cells ahead: the next free cell with a decision, and the mask there.
    #[inline]
    pub fn advance(&self, at: usize, blocked: u64) -> (usize, u64) {
        match self.cells[at].decisions & !blocked {
            0 => (self.cells[at].next_beyond, 0),
            free => {
                let step = free.trailing_zeros() as usize;
                (at + step, blocked >> step & self.cells[at + step].coverable)
            }
        }
    }
}
