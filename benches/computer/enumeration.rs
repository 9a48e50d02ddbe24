//! The baseline for speed: try every placement of four ships, and count the fifth's with bit sets.
//! It knows only five ships on 10×10, with no hits.

use battleship::{Cell, Orientation, Outcome, Placement, View};
use multiversion::multiversion;

/// A bit for each placement of one ship.
type Set = [u64; 3];

/// The placements of a ship whose cells are all unfired, or have an answer that is `allowed`.
pub fn placements(view: &View, length: usize, allowed: impl Fn(Outcome) -> bool) -> Vec<Vec<Cell>> {
    let size = view.config().size();
    let all =
        size.cells().flat_map(|start| Orientation::BOTH.map(|way| Placement::new(start, way)));
    let fits = |cell| size.contains(cell) && view.outcome_at(cell).is_none_or(&allowed);
    all.filter(|placement| placement.cells(length).all(fits))
        .map(|placement| placement.cells(length).collect())
        .collect()
}

/// The layouts, and how many of them cover each cell.
pub fn count(view: &View) -> (u64, [u64; 100]) {
    let masks = |length| {
        let bodies = placements(view, length, |_| false).into_iter();
        bodies
            .map(|body| body.iter().map(|cell| 1u128 << (10 * cell.row + cell.col)).sum())
            .collect()
    };
    let mut ships: Vec<Vec<u128>> =
        view.config().ships().iter().rev().map(|ship| masks(ship.length())).collect();
    let (mut layouts, mut covering) = (0, [0; 100]);
    // The ship that is only counted gets its weights in a second pass.
    for credited in [0..4, 3..4] {
        let weights = weigh(&ships);
        layouts = weights[0].iter().sum();
        for (mask, weight) in credited.flat_map(|ship| ships[ship].iter().zip(&weights[ship])) {
            (0..100).filter(|cell| mask >> cell & 1 == 1).for_each(|cell| covering[cell] += weight);
        }
        ships.swap(3, 4);
    }
    (layouts, covering)
}

#[multiversion(targets = "simd")]
fn weigh(ships: &[Vec<u128>]) -> Vec<Vec<u64>> {
    let clear_of = |taken: &u128| -> [Set; 5] {
        std::array::from_fn(|ship| {
            let mut set = [0; 3];
            for (index, _) in ships[ship].iter().enumerate().filter(|(_, mask)| *mask & taken == 0)
            {
                set[index / 64] |= 1 << (index % 64);
            }
            set
        })
    };
    let clear: Vec<Vec<[Set; 5]>> =
        ships.iter().map(|masks| masks.iter().map(clear_of).collect()).collect();
    let mut weights: Vec<Vec<u64>> = ships.iter().map(|masks| vec![0; masks.len()]).collect();
    for (a, after_a) in clear[0].iter().enumerate() {
        for b in members(after_a[1]) {
            let after_b: [Set; 5] =
                std::array::from_fn(|ship| both(after_a[ship], clear[1][b][ship]));
            for c in members(after_b[2]) {
                let last = both(after_b[4], clear[2][c][4]);
                let mut below = 0;
                for d in members(both(after_b[3], clear[2][c][3])) {
                    let [x, y, z] = both(last, clear[3][d][4]);
                    let layouts = u64::from(x.count_ones() + y.count_ones() + z.count_ones());
                    weights[3][d] += layouts;
                    below += layouts;
                }
                for (ship, placement) in [a, b, c].into_iter().enumerate() {
                    weights[ship][placement] += below;
                }
            }
        }
    }
    weights
}

#[inline(always)]
fn both(a: Set, b: Set) -> Set {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2]]
}

#[inline(always)]
fn members([mut low, mut middle, mut high]: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let (first, word) = match (low, middle, high) {
            (1.., ..) => (0, &mut low),
            (_, 1.., _) => (64, &mut middle),
            (.., 1..) => (128, &mut high),
            _ => return None,
        };
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(first + bit)
    })
}
