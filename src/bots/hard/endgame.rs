//! The endgame on a crowded board: list the layouts that are left, and play each good shot out in
//! all of them.

use super::belief::Belief;
use super::bit_set::{BitSet, members};
use super::map::Map;
use crate::rules::area::Area;
use crate::{Cell, Config};

/// Playing one shot out in this many layouts takes about 5 ms.
const MAX_LAYOUTS: usize = 12_000;
/// The search for layouts gives up after this many branches.
const MAX_BRANCHES: usize = 10 * MAX_LAYOUTS;
/// How many shots are played out, and the share of the best chance that each needs.
const SHOTS_PLAYED_OUT: usize = 8;
const MIN_SHARE: f32 = 0.75;
/// Layouts are equally likely here, so the search is skipped if the prior moves a chance by more
/// than this.
const MAX_PRIOR_SHIFT: f32 = 0.1;

#[derive(Clone, Copy)]
struct Layout {
    cells: BitSet,
    candidates: BitSet,
}

/// A placement that is still possible.
struct Candidate {
    length: usize,
    cells: BitSet,
    /// The candidates that are far enough away to share a layout with this one.
    allows: BitSet,
}

/// The shortlisted cell that leads to the fewest misses, if later shots take the likeliest cell.
/// `None` if there is no real choice, or there are too many layouts.
pub(super) fn best_shot(
    belief: &Belief,
    config: &Config,
    chance: &Map,
    shortlist: &[Cell],
) -> Option<Cell> {
    let size = belief.size;
    let wounded = belief.wounded.iter().map(|&(area, _)| area);
    let unfound = belief.unfound.iter().flat_map(|ships| &ships.placements).map(|&(area, _)| area);
    let areas: Vec<Area> = wounded.chain(unfound).collect();
    let likely = shortlist
        .iter()
        .copied()
        .take_while(|&cell| chance[cell] >= MIN_SHARE * chance[shortlist[0]]);
    let shots: Vec<Cell> = likely.take(SHOTS_PLAYED_OUT).collect();
    if shots.len() < 2 || areas.len().max(size.area()) > BitSet::BITS as usize {
        return None;
    }
    let bit = |cell: Cell| -> BitSet { 1 << (cell.row * size.cols + cell.col) };
    let candidate = |area: &Area| {
        let near = area.surroundings(config.gap(), size);
        let clear = areas.iter().enumerate().filter(|(_, other)| !other.overlaps(near));
        Candidate {
            length: area.len(),
            cells: area.cells().map(bit).sum(),
            allows: clear.map(|(index, _)| 1 << index).sum(),
        }
    };
    let candidates: Vec<Candidate> = areas.iter().map(candidate).collect();
    let fired: BitSet = size.cells().filter(|&cell| belief.is_fired[cell]).map(bit).sum();
    let mut layouts = LayoutSearch::of(&candidates, config.lengths().collect(), fired)?;

    let share = |cell| {
        layouts.iter().filter(|it| it.cells & bit(cell) != 0).count() as f32 / layouts.len() as f32
    };
    let is_even = shots.iter().all(|&cell| (share(cell) - chance[cell]).abs() <= MAX_PRIOR_SHIFT);
    shots
        .into_iter()
        .filter(|_| is_even)
        .min_by_key(|&cell| misses_from(bit(cell), &mut layouts, fired, &candidates))
}

/// The total misses over `layouts`, if the next shot is at `cell`.
fn misses_from(
    cell: BitSet,
    layouts: &mut [Layout],
    fired: BitSet,
    candidates: &[Candidate],
) -> usize {
    let mut hits = 0;
    for index in 0..layouts.len() {
        let is_hit = layouts[index].cells & cell != 0;
        layouts.swap(hits, index);
        hits += usize::from(is_hit);
    }
    let (hit, missed) = layouts.split_at_mut(hits);
    missed.len() + misses(missed, fired, candidates) + misses(hit, fired, candidates)
}

/// The total misses over `layouts`, if each shot is at the likeliest cell.
fn misses(layouts: &mut [Layout], fired: BitSet, candidates: &[Candidate]) -> usize {
    if layouts.len() < 2 {
        return 0;
    }
    let (mut certain, mut usual, mut possible) = (BitSet::MAX, BitSet::MAX, 0);
    for layout in layouts.iter() {
        (certain, usual, possible) =
            (certain & layout.cells, usual & layout.candidates, possible | layout.candidates);
    }
    // Certain hits cost nothing, and the sinkings among them tell layouts apart.
    let fired = fired | certain;
    let sunk: BitSet = members(possible & !usual)
        .filter(|&candidate| candidates[candidate].cells & !fired == 0)
        .map(|candidate| 1 << candidate)
        .sum();
    if sunk != 0 {
        layouts.sort_by_key(|layout| layout.candidates & sunk);
        let alike = layouts.chunk_by_mut(|a, b| a.candidates & sunk == b.candidates & sunk);
        return alike.map(|layouts| misses(layouts, fired, candidates)).sum();
    }
    let mut counts = [0u32; BitSet::BITS as usize];
    layouts
        .iter()
        .flat_map(|layout| members(layout.cells & !fired))
        .for_each(|cell| counts[cell] += 1);
    let open = layouts.iter().fold(0, |open, layout| open | layout.cells) & !fired;
    members(open)
        .max_by_key(|&cell| counts[cell])
        .map_or(0, |cell| misses_from(1 << cell, layouts, fired, candidates))
}

/// A backtracking search that lists the layouts.
struct LayoutSearch<'a> {
    candidates: &'a [Candidate],
    /// The lengths of the ships still to place, in rising order.
    lengths: Vec<usize>,
    layouts: Vec<Layout>,
    branches_left: usize,
}

impl<'a> LayoutSearch<'a> {
    /// `None` if there are too many, or none.
    fn of(
        candidates: &'a [Candidate],
        mut lengths: Vec<usize>,
        fired: BitSet,
    ) -> Option<Vec<Layout>> {
        lengths.sort();
        let mut search =
            Self { candidates, lengths, layouts: Vec::new(), branches_left: MAX_BRANCHES };
        let hits = candidates.iter().fold(0, |hits, candidate| hits | candidate.cells) & fired;
        search.extend(
            Layout { cells: 0, candidates: 0 },
            (0..candidates.len()).map(|candidate| 1 << candidate).sum(),
            hits,
        )?;
        Some(search.layouts).filter(|layouts| !layouts.is_empty())
    }

    /// Covers the `hits` first, and then places the longest ship left.
    fn extend(&mut self, so_far: Layout, mut open: BitSet, hits: BitSet) -> Option<()> {
        let Some(&longest) = self.lengths.last() else {
            self.layouts.extend((hits == 0).then_some(so_far));
            return (self.layouts.len() <= MAX_LAYOUTS).then_some(());
        };
        self.branches_left = self.branches_left.checked_sub(1)?;
        for index in members(open) {
            let candidate = &self.candidates[index];
            let is_next = members(hits)
                .next()
                .map_or(candidate.length == longest, |hit| candidate.cells >> hit & 1 == 1);
            if is_next && let Ok(ship) = self.lengths.binary_search(&candidate.length) {
                open &= !(1 << index);
                self.lengths.remove(ship);
                let layout = Layout {
                    cells: so_far.cells | candidate.cells,
                    candidates: so_far.candidates | 1 << index,
                };
                self.extend(layout, open & candidate.allows, hits & !candidate.cells)?;
                self.lengths.insert(ship, candidate.length);
            }
        }
        Some(())
    }
}
