//! The placements that a sample is drawn from. Those in open water are not listed, so that the
//! largest board costs no more than its area.

use crate::odds::candidates::{Candidates, Group};
use crate::odds::problem::required;
use crate::rules::area::Area;
use crate::{Cell, Grid, Orientation, Placement, Size};

/// A fleet that needs every cell has all its placements listed, if they cover no more cells than this.
const MAX_CELLS_LISTED: u64 = 1_000_000;

pub(in crate::odds) struct Space {
    pub size: Size,
    pub sparsity: f64,
    /// In the order of [`Candidates::groups`].
    pub groups: Vec<GroupPlacements>,
    /// Each cell that some ship must cover, with the placements that do.
    pub required: Vec<(Cell, Vec<Pick>)>,
    gap: usize,
    /// For each orientation, the cells of open water, those with the most room ahead first. So a
    /// ship's placements are the start of each list.
    starts: [Vec<(u16, u16)>; 2],
}

/// Interchangeable ships. Their placements are numbered: the listed ones, then those in open water.
pub(in crate::odds) struct GroupPlacements {
    pub ships: usize,
    pub length: usize,
    pub listed: Vec<Pick>,
    /// The number of placements in open water, for each orientation.
    open: [usize; 2],
}

/// A placement for a ship of one group.
#[derive(Clone, Copy)]
pub(in crate::odds) struct Pick {
    pub group: u16,
    /// How many required cells it covers.
    pub covers: u16,
    pub number: u32,
    pub area: Area,
}

impl GroupPlacements {
    pub fn open(&self) -> usize {
        self.open[0] + self.open[1]
    }

    pub fn placements(&self) -> usize {
        self.listed.len() + self.open()
    }
}

impl Space {
    pub fn new(candidates: &Candidates) -> Self {
        let (config, mut required) = (candidates.view.config(), required(candidates));
        let cells = |group: &Group| candidates.open_count(group) as u64 * group.length as u64;
        let lists_all = required.len() > candidates.unassigned_hits.len()
            && candidates.groups.iter().map(cells).sum::<u64>() <= MAX_CELLS_LISTED;
        if !lists_all {
            required.clone_from(&candidates.unassigned_hits);
        }
        let mut space = Self {
            size: config.size(),
            sparsity: candidates.sparsity(),
            groups: Vec::new(),
            required: required.into_iter().map(|cell| (cell, Vec::new())).collect(),
            gap: config.gap(),
            starts: Orientation::BOTH.map(|way| starts(candidates, way)),
        };
        let mut slots = Grid::filled(space.size, 0u32);
        (1..).zip(&space.required).for_each(|(slot, (cell, _))| slots[*cell] = slot);
        for group in &candidates.groups {
            let (mut areas, mut open) = (group.on_hits.clone(), [0; 2]);
            if lists_all {
                areas.extend(candidates.open_areas(group));
            } else {
                candidates
                    .runs_for(group)
                    .for_each(|(run, count)| open[run.orientation as usize] += count);
            }
            let listed = (0..).zip(areas).map(|(number, area)| space.list(number, area, &slots));
            let listed = listed.collect();
            space.groups.push(GroupPlacements {
                ships: group.ships,
                length: group.length,
                listed,
                open,
            });
        }
        space
    }

    pub fn ships(&self) -> usize {
        self.groups.iter().map(|group| group.ships).sum()
    }

    #[inline]
    pub fn pick(&self, index: usize, number: usize) -> Pick {
        let group = &self.groups[index];
        let Some(open) = number.checked_sub(group.listed.len()) else {
            return group.listed[number];
        };
        let is_vertical = open >= group.open[0];
        let (top, left) =
            self.starts[usize::from(is_vertical)][open - usize::from(is_vertical) * group.open[0]];
        let length = group.length as u16;
        let (down, across) = if is_vertical { (length, 1) } else { (1, length) };
        let area = Area { top, left, bottom: top + down, right: left + across };
        Pick { group: index as u16, covers: 0, number: number as u32, area }
    }

    pub fn is_open(&self, pick: Pick) -> bool {
        pick.number as usize >= self.groups[usize::from(pick.group)].listed.len()
    }

    #[inline]
    pub fn footprint(&self, pick: Pick) -> Area {
        pick.area.grown(self.gap)
    }

    /// Lists a placement of the group that is being added. `slots` numbers the required cells from 1.
    fn list(&mut self, number: u32, area: Area, slots: &Grid<u32>) -> Pick {
        let covered = area.cells().filter_map(|cell| slots[cell].checked_sub(1));
        let (group, covers) = (self.groups.len() as u16, covered.clone().count() as u16);
        let pick = Pick { group, covers, number, area };
        covered.for_each(|slot| self.required[slot as usize].1.push(pick));
        pick
    }
}

fn starts(candidates: &Candidates, way: Orientation) -> Vec<(u16, u16)> {
    let mut runs: Vec<(Placement, usize)> =
        candidates.open_runs.iter().copied().filter(|(run, _)| run.orientation == way).collect();
    runs.sort_by_key(|&(_, length)| std::cmp::Reverse(length));
    let mut starts = Vec::with_capacity(runs.iter().map(|&(_, length)| length).sum());
    for room in (1..=runs.first().map_or(0, |&(_, length)| length)).rev() {
        let long_enough = runs.iter().take_while(|&&(_, length)| length >= room);
        let cells = long_enough.map(|&(run, length)| run.cell(length - room));
        starts.extend(cells.map(|cell| (cell.row as u16, cell.col as u16)));
    }
    starts
}
