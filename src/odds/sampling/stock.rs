//! The placements that a sample is drawn from. Those in open water are not listed, so that the
//! largest board costs no more than its area.

use crate::odds::puzzle::required;
use crate::odds::survey::{Group, Survey};
use crate::rules::area::Area;
use crate::{Cell, Grid, Orientation, Placement, Size};

/// A fleet that needs every cell has all its placements listed, if they cover no more cells than this.
const MOST_CELLS_LISTED: u64 = 1_000_000;

pub(in crate::odds) struct Stock {
    pub size: Size,
    pub rarity: f64,
    /// In the order of [`Candidates::groups`].
    pub supplies: Vec<Supply>,
    /// Each cell that some ship must cover, with the placements that do.
    pub required: Vec<(Cell, Vec<Pick>)>,
    gap: usize,
    /// For each orientation, the cells of open water, those with the most room ahead first. So a
    /// ship's placements are the start of each list.
    starts: [Vec<(u16, u16)>; 2],
}

/// Interchangeable ships. Their placements are numbered: the listed ones, then those in open water.
pub(in crate::odds) struct Supply {
    pub ships: usize,
    pub length: usize,
    pub listed: Vec<Pick>,
    /// The number of placements in open water, for each orientation.
    open: [usize; 2],
}

/// A placement for a ship of one group.
#[derive(Clone, Copy)]
pub(in crate::odds) struct Pick {
    pub supply: u16,
    /// How many required cells it covers.
    pub covers: u16,
    pub number: u32,
    pub area: Area,
}

impl Supply {
    pub fn open(&self) -> usize {
        self.open[0] + self.open[1]
    }

    pub fn placements(&self) -> usize {
        self.listed.len() + self.open()
    }
}

impl Stock {
    pub fn new(survey: &Survey) -> Self {
        let (config, mut required) = (survey.view.config(), required(survey));
        let cells = |group: &Group| survey.open_count(group) as u64 * group.length as u64;
        let lists_all = required.len() > survey.stray_hits.len()
            && survey.groups.iter().map(cells).sum::<u64>() <= MOST_CELLS_LISTED;
        if !lists_all {
            required.clone_from(&survey.stray_hits);
        }
        let mut stock = Self {
            size: config.size(),
            rarity: survey.rarity(),
            supplies: Vec::new(),
            required: required.into_iter().map(|cell| (cell, Vec::new())).collect(),
            gap: config.gap(),
            starts: Orientation::BOTH.map(|way| starts(survey, way)),
        };
        let mut slots = Grid::filled(stock.size, 0u32);
        (1..).zip(&stock.required).for_each(|(slot, (cell, _))| slots[*cell] = slot);
        for group in &survey.groups {
            let (mut areas, mut open) = (group.on_hits.clone(), [0; 2]);
            if lists_all {
                areas.extend(survey.open_areas(group));
            } else {
                survey
                    .runs_for(group)
                    .for_each(|(run, count)| open[run.orientation as usize] += count);
            }
            let listed = (0..).zip(areas).map(|(number, area)| stock.list(number, area, &slots));
            let listed = listed.collect();
            stock.supplies.push(Supply { ships: group.ships, length: group.length, listed, open });
        }
        stock
    }

    pub fn ships(&self) -> usize {
        self.supplies.iter().map(|supply| supply.ships).sum()
    }

    #[inline]
    pub fn pick(&self, index: usize, number: usize) -> Pick {
        let supply = &self.supplies[index];
        let Some(open) = number.checked_sub(supply.listed.len()) else {
            return supply.listed[number];
        };
        let is_vertical = open >= supply.open[0];
        let (top, left) =
            self.starts[usize::from(is_vertical)][open - usize::from(is_vertical) * supply.open[0]];
        let length = supply.length as u16;
        let (down, across) = if is_vertical { (length, 1) } else { (1, length) };
        let area = Area { top, left, bottom: top + down, right: left + across };
        Pick { supply: index as u16, covers: 0, number: number as u32, area }
    }

    pub fn is_open(&self, pick: Pick) -> bool {
        pick.number as usize >= self.supplies[usize::from(pick.supply)].listed.len()
    }

    #[inline]
    pub fn footprint(&self, pick: Pick) -> Area {
        pick.area.grown(self.gap)
    }

    /// Lists a placement of the group that is being added. `slots` numbers the required cells from 1.
    fn list(&mut self, number: u32, area: Area, slots: &Grid<u32>) -> Pick {
        let covered = area.cells().filter_map(|cell| slots[cell].checked_sub(1));
        let (supply, covers) = (self.supplies.len() as u16, covered.clone().count() as u16);
        let pick = Pick { supply, covers, number, area };
        covered.for_each(|slot| self.required[slot as usize].1.push(pick));
        pick
    }
}

fn starts(survey: &Survey, way: Orientation) -> Vec<(u16, u16)> {
    let mut runs: Vec<(Placement, usize)> =
        survey.open_runs.iter().copied().filter(|(run, _)| run.orientation == way).collect();
    runs.sort_by_key(|&(_, length)| std::cmp::Reverse(length));
    let mut starts = Vec::with_capacity(runs.iter().map(|&(_, length)| length).sum());
    for room in (1..=runs.first().map_or(0, |&(_, length)| length)).rev() {
        let long_enough = runs.iter().take_while(|&&(_, length)| length >= room);
        let cells = long_enough.map(|&(run, length)| run.cell(length - room));
        starts.extend(cells.map(|cell| (cell.row as u16, cell.col as u16)));
    }
    starts
}
