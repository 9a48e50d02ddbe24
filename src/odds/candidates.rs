//! The placements that each ship could have, given the answers but ignoring overlaps.

use std::collections::BTreeMap;

use crate::rules::area::Area;
use crate::{Cell, Grid, Orientation, Outcome, Placement, View};

/// About the most cells to visit in listing the placements on unassigned hits.
const MAX_CELLS_LISTED: u64 = 10_000_000;

pub(crate) struct Candidates<'a> {
    pub view: &'a View,
    /// The ships that answers have named, one to a group, then the rest by length, longest first.
    pub groups: Vec<Group>,
    /// For each cell, the ship that is proved to cover it.
    pub owners: Grid<Option<u16>>,
    /// Hits that are not proved to be any one ship's.
    pub unassigned_hits: Vec<Cell>,
    /// Whether there were too many unassigned hits to list. The older ones then count as open
    /// water, so less is ruled out.
    pub is_partial: bool,
    /// The stretches of water in which a ship that has no hit could lie.
    pub open_runs: Vec<(Placement, usize)>,
}

/// Ships that the answers do not tell apart.
pub(crate) struct Group {
    pub length: usize,
    pub ships: usize,
    /// The ship's number, if an answer named it. Only unnamed ships can lie in open water.
    pub named: Option<usize>,
    /// The placements that cover a hit and agree with the answers.
    pub on_hits: Vec<Area>,
}

/// What all the placements that cover an unassigned hit have in common.
#[derive(Clone, Copy)]
struct HitCoverage {
    only_group: Option<usize>,
    cells: Area,
}

impl<'a> Candidates<'a> {
    pub fn new(view: &'a View) -> Self {
        let mut named_cells = vec![Vec::new(); view.config().ships().len()];
        let mut unassigned_hits = Vec::new();
        for shot in view.shots().iter().filter(|shot| shot.outcome.is_hit()) {
            shot.outcome
                .ship()
                .map_or(&mut unassigned_hits, |ship| &mut named_cells[ship])
                .push(shot.cell);
        }
        let mut groups = Vec::new();
        let mut unnamed: BTreeMap<usize, usize> = BTreeMap::new();
        for (ship, (length, cells)) in view.config().lengths().zip(&named_cells).enumerate() {
            let Some(&anchor) = cells.first() else {
                *unnamed.entry(length).or_default() += 1;
                continue;
            };
            let on_hits = placements_through(view, anchor, length)
                .filter(|&area| cells.iter().all(|&cell| area.contains(cell)))
                .filter(|&area| fits_answers(view, area, Some(ship)));
            groups.push(Group { length, ships: 1, named: Some(ship), on_hits: on_hits.collect() });
        }
        let owners = Grid::filled(view.config().size(), None);
        let mut candidates = Self {
            view,
            groups,
            owners,
            unassigned_hits,
            is_partial: false,
            open_runs: Vec::new(),
        };
        while candidates.mark_certain_cells() {}
        candidates.add_unnamed(&unnamed);
        while candidates.mark_certain_cells() | candidates.assign_hits() {}
        candidates.open_runs = candidates.open_water().runs();
        candidates
    }

    /// Whether some ship has nowhere to be, or some hit has no ship.
    pub fn is_contradictory(&self) -> bool {
        self.groups.iter().any(|group| self.placement_count(group) < group.ships)
            || self.hit_coverage().iter().any(Option::is_none)
    }

    /// The cells that a ship must cover, as far as that is plain without a count.
    pub fn certain_cells(&self) -> impl Iterator<Item = Cell> {
        let owned = self.owners.size().cells().filter(|&cell| self.owners[cell].is_some());
        owned.chain(
            self.hit_coverage().into_iter().flatten().flat_map(|coverage| coverage.cells.cells()),
        )
    }

    /// The runs that a group's ships could lie in, each with its number of placements.
    pub fn runs_for(&self, group: &Group) -> impl Iterator<Item = (Placement, usize)> {
        let runs = if group.named.is_none() { &self.open_runs[..] } else { &[] };
        runs.iter()
            .map(|&(start, run)| (start, placements_in(run, start.orientation, group.length)))
            .filter(|&(_, placements)| placements > 0)
    }

    /// A group's placements in open water.
    pub fn open_areas(&self, group: &Group) -> impl Iterator<Item = Area> {
        self.runs_for(group).flat_map(move |(run, placements)| {
            let area = move |start| Area::of(Placement::new(start, run.orientation), group.length);
            run.cells(placements).map(area)
        })
    }

    /// How many placements a group has in open water.
    pub fn open_count(&self, group: &Group) -> usize {
        self.runs_for(group).map(|(_, placements)| placements).sum()
    }

    /// How many placements a group has in all.
    pub fn placement_count(&self, group: &Group) -> usize {
        group.on_hits.len() + self.open_count(group)
    }

    /// About how many cells of the board there are for each that a ship covers.
    pub fn sparsity(&self) -> f64 {
        let config = self.view.config();
        config.water_cells() as f64 / config.lengths().sum::<usize>() as f64
    }

    /// How many unassigned hits an area covers.
    pub fn unassigned_hits_in(&self, area: Area) -> usize {
        let is_unassigned = |&cell: &Cell| self.owners[cell].is_none() && is_hit(self.view, cell);
        area.cells().filter(is_unassigned).count()
    }

    /// Adds a group for each length. `unnamed` maps a length to its number of ships.
    fn add_unnamed(&mut self, unnamed: &BTreeMap<usize, usize>) {
        let cells_per_hit: u64 = unnamed.keys().map(|&length| 2 * (length * length) as u64).sum();
        let max_hits = (MAX_CELLS_LISTED / cells_per_hit.max(1)).max(1) as usize;
        let dropped = self.unassigned_hits.len().saturating_sub(max_hits);
        self.unassigned_hits.drain(..dropped);
        self.is_partial = dropped > 0;
        for (&length, &ships) in unnamed.iter().rev() {
            let mut on_hits: Vec<Area> = self
                .unassigned_hits
                .iter()
                .flat_map(|&hit| placements_through(self.view, hit, length))
                .collect();
            on_hits.sort();
            on_hits.dedup();
            on_hits.retain(|&area| fits_answers(self.view, area, None));
            self.groups.push(Group { length, ships, named: None, on_hits });
        }
    }

    /// A named ship owns the cells that all its placements share, which rules out others there.
    fn mark_certain_cells(&mut self) -> bool {
        for group in &self.groups {
            let core = group.on_hits.iter().copied().reduce(Area::common);
            if let (Some(ship), Some(core)) = (group.named, core) {
                core.cells().for_each(|cell| self.owners[cell] = Some(ship as u16));
            }
        }
        self.unassigned_hits.retain(|&hit| self.owners[hit].is_none());
        let (size, gap) = (self.view.config().size(), self.view.config().gap());
        let mut changed = false;
        for group in &mut self.groups {
            let is_free =
                |cell| self.owners[cell].is_none_or(|ship| group.named == Some(ship.into()));
            let before = group.on_hits.len();
            group.on_hits.retain(|area| area.surroundings(gap, size).cells().all(is_free));
            changed |= group.on_hits.len() < before;
        }
        changed
    }

    /// A hit that only one named ship can reach is that ship's.
    fn assign_hits(&mut self) -> bool {
        let mut changed = false;
        for (&hit, coverage) in self.unassigned_hits.iter().zip(self.hit_coverage()) {
            if let Some(HitCoverage { only_group: Some(only), .. }) = coverage
                && self.groups[only].named.is_some()
            {
                self.groups[only].on_hits.retain(|area| area.contains(hit));
                changed = true;
            }
        }
        changed
    }

    /// One for each unassigned hit; `None` if no placement covers it.
    fn hit_coverage(&self) -> Vec<Option<HitCoverage>> {
        if self.unassigned_hits.is_empty() {
            return Vec::new();
        }
        let mut by_shot: Vec<Option<HitCoverage>> = vec![None; self.view.shots().len()];
        for (index, group) in self.groups.iter().enumerate() {
            for &area in &group.on_hits {
                for shot in area.cells().filter_map(|cell| self.view.shot_index(cell)) {
                    let coverage = by_shot[shot]
                        .get_or_insert(HitCoverage { only_group: Some(index), cells: area });
                    coverage.only_group = coverage.only_group.filter(|&only| only == index);
                    coverage.cells = coverage.cells.common(area);
                }
            }
        }
        self.unassigned_hits.iter().map(|&hit| by_shot[self.view.shot_index(hit)?]).collect()
    }

    fn open_water(&self) -> Grid<bool> {
        let (size, gap) = (self.view.config().size(), self.view.config().gap());
        let mut open = Grid::filled(size, true);
        let misses = self.view.shots().iter().filter(|shot| !shot.outcome.is_hit());
        misses.for_each(|shot| open[shot.cell] = false);
        self.view.config().islands().iter().for_each(|&island| open[island] = false);
        let owned = size.cells().filter(|&cell| self.owners[cell].is_some());
        for taken in owned.chain(self.unassigned_hits.iter().copied()) {
            Area::from(taken).surroundings(gap, size).cells().for_each(|cell| open[cell] = false);
        }
        open
    }
}

/// Whether the fleet is plainly too small for the hits. It is quick, however many there are.
pub(super) fn has_too_many_hits(view: &View) -> bool {
    let hits = view.shots().iter().filter(|shot| shot.outcome.is_hit()).map(|shot| shot.cell);
    let config = view.config();
    if hits.clone().count() > config.lengths().sum() {
        return true;
    }
    let longest = config.lengths().max().unwrap_or(0);
    let could_share_a_ship = |a: Cell, b: Cell| {
        (a.row == b.row || a.col == b.col)
            && a.row.abs_diff(b.row) + a.col.abs_diff(b.col) < longest
    };
    let mut apart: Vec<Cell> = Vec::new();
    hits.into_iter().any(|hit| {
        if !apart.iter().any(|&other| could_share_a_ship(hit, other)) {
            apart.push(hit);
        }
        apart.len() > config.ships().len()
    })
}

/// How many ways a ship can lie in a run of cells.
pub(super) fn placements_in(run: usize, way: Orientation, length: usize) -> usize {
    let counts = Orientation::distinct_for(length).contains(&way);
    if counts { (run + 1).saturating_sub(length) } else { 0 }
}

/// Every placement on the board that covers `cell`.
fn placements_through(view: &View, cell: Cell, length: usize) -> impl Iterator<Item = Area> {
    let size = view.config().size();
    Orientation::distinct_for(length).iter().flat_map(move |&way| {
        (0..length).filter_map(move |back| {
            let start = match way {
                Orientation::Horizontal => Cell::new(cell.row, cell.col.checked_sub(back)?),
                Orientation::Vertical => Cell::new(cell.row.checked_sub(back)?, cell.col),
            };
            let placement = Placement::new(start, way);
            size.contains(placement.cell(length - 1)).then(|| Area::of(placement, length))
        })
    })
}

/// Whether the shots on `area` would have been answered as they were, had `ship` lain there.
/// In particular it was sunk by its last cell to be hit, and by no other.
fn fits_answers(view: &View, area: Area, ship: Option<usize>) -> bool {
    let (mut latest, mut sunk_by, mut is_all_hit) = (0, None, true);
    for cell in area.cells() {
        let Some(index) = view.shot_index(cell) else {
            if view.config().is_island(cell) {
                return false;
            }
            is_all_hit = false;
            continue;
        };
        match view.shots()[index].outcome {
            Outcome::Hit(_) if view.is_nameless_sinking(cell) => {
                if sunk_by.replace(index).is_some() {
                    return false;
                }
            }
            Outcome::Hit(named) if named.is_none() || named == ship => {}
            Outcome::Sunk(named) if Some(named) == ship && sunk_by.is_none() => {
                sunk_by = Some(index)
            }
            _ => return false,
        }
        latest = latest.max(index);
    }
    let mut nearby = area.surroundings(view.config().gap(), view.config().size()).cells();
    let may_be_untold = sunk_by.is_none() && !view.config().mechanics().sinkings_are_told;
    (may_be_untold || sunk_by == is_all_hit.then_some(latest))
        && !nearby.any(|cell| !area.contains(cell) && is_hit(view, cell))
}

fn is_hit(view: &View, cell: Cell) -> bool {
    view.outcome_at(cell).is_some_and(Outcome::is_hit)
}
