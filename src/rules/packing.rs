//! Whether a fleet fits: a backtracking search that settles the cells in reading order.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::area::Area;
use super::{Cell, Grid, Orientation, Placement, Size};

/// Roughly the cells that one search may look at, which takes about 50 ms.
const BUDGET: usize = 12_000_000;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Packing {
    /// A placement for each ship that had none, in the config's order.
    Found(Vec<Placement>),
    Impossible,
    Undecided,
}

/// Ships and grid are grown by the config's gap, so that only overlaps need testing.
#[derive(Clone)]
pub(crate) struct Packer {
    gap: usize,
    taken: Grid<bool>,
    /// Sorted. They are not `taken`, since a ship's gap may lie on one.
    islands: Arc<[Cell]>,
    /// Longest first. Ships of one length are interchangeable, so only one is tried at a cell.
    kinds: Vec<Kind>,
    layout: Vec<Placement>,
    ships_left: usize,
    /// How many more cells may stay empty; `None` if there are too few already.
    spare_cells: Option<usize>,
    steps: usize,
}

#[derive(Clone)]
struct Kind {
    length: usize,
    /// Indices into the layout; the first `placed` of them are on the grid.
    ships: Vec<usize>,
    placed: usize,
}

/// What is being tried at a cell: each kind in both orientations, and last of all nothing.
struct Decision {
    offset: u32,
    first_option: u16,
    options_tried: u16,
}

impl Packer {
    /// A search for the ships that follow those already `placed`.
    pub fn new(
        size: Size,
        gap: usize,
        islands: Arc<[Cell]>,
        lengths: impl Iterator<Item = usize> + Clone,
        placed: &[Placement],
    ) -> Self {
        let Size { rows, cols } = size;
        let mut taken = Grid::filled(Size::new(rows + gap, cols + gap), false);
        for (&placement, length) in placed.iter().zip(lengths.clone()) {
            Area::of(placement, length).grown(gap).cells().for_each(|cell| taken[cell] = true);
        }
        let mut by_length: BTreeMap<Reverse<usize>, Vec<usize>> = BTreeMap::new();
        for (ship, length) in lengths.clone().skip(placed.len()).enumerate() {
            by_length.entry(Reverse(length)).or_default().push(ship);
        }
        let kind = |(Reverse(length), ships)| Kind { length, ships, placed: 0 };
        let needed = lengths.clone().map(|length| (length + gap) * (1 + gap)).sum();
        let ships_left = lengths.count() - placed.len();
        Self {
            gap,
            spare_cells: taken.size().area().checked_sub(needed),
            taken,
            islands,
            kinds: by_length.into_iter().map(kind).collect(),
            layout: vec![Placement::new(Cell::default(), Orientation::Horizontal); ships_left],
            ships_left,
            steps: 0,
        }
    }

    /// Searches with horizontal placements first and, if undecided, with vertical ones first.
    pub fn decide(self) -> Packing {
        if self.too_few_diagonals() {
            return Packing::Impossible;
        }
        match self.clone().search(BUDGET, || 0) {
            Packing::Undecided => self.search(BUDGET, || 1),
            decided => decided,
        }
    }

    /// `first_option` picks which ship and orientation is tried first at each cell.
    pub fn search(mut self, budget: usize, mut first_option: impl FnMut() -> u16) -> Packing {
        let (mut path, mut offset) = (Vec::<Decision>::new(), 0);
        if self.spare_cells.is_none() {
            return Packing::Impossible;
        }
        while self.ships_left > 0 {
            // A free cell remains, since no more than the spare ones are ever skipped.
            while self.taken[self.cell_at(offset)] {
                offset += 1;
                self.steps += 1;
            }
            let mut decision = Decision { offset, first_option: first_option(), options_tried: 0 };
            while !self.try_next_option(&mut decision) {
                let Some(earlier) = path.pop() else { return Packing::Impossible };
                decision = earlier;
                self.set(&decision, false);
                if self.steps > budget {
                    break;
                }
            }
            if self.steps > budget {
                return Packing::Undecided;
            }
            offset = decision.offset + 1;
            path.push(decision);
        }
        Packing::Found(self.layout)
    }

    /// Colour the diagonals with `k` colours in turn: a ship of length `n` takes `n / k` cells of
    /// each colour at least. This settles cases such as 25 ships of length 4 on 10×10 at once.
    fn too_few_diagonals(&self) -> bool {
        let Size { rows, cols } = self.taken.size();
        self.kinds.iter().map(|kind| kind.length + self.gap).any(|colours| {
            let (extra_rows, extra_cols) = (rows % colours, cols % colours);
            // Ships that fit in one direction only are limited line by line, which is stricter.
            let leftover = if colours > rows.min(cols) {
                0
            } else {
                (extra_rows + extra_cols).saturating_sub(colours)
            };
            // Whole strips of `colours` lines hold each colour equally; the corner that is left may not.
            let rarest = (rows * cols - extra_rows * extra_cols) / colours + leftover;
            let of_each = |kind: &Kind| kind.ships.len() * ((kind.length + self.gap) / colours);
            self.kinds.iter().map(of_each).sum::<usize>() * (1 + self.gap) > rarest
        })
    }

    fn try_next_option(&mut self, decision: &mut Decision) -> bool {
        let start = self.cell_at(decision.offset);
        let room = Orientation::BOTH.map(|way| self.room(Placement::new(start, way)));
        while usize::from(decision.options_tried) <= 2 * self.kinds.len() {
            decision.options_tried += 1;
            self.steps += 1;
            let possible = match self.option(decision) {
                Some((kind, way)) => {
                    let Kind { length, ref ships, placed } = self.kinds[kind];
                    let is_a_repeat = length == 1 && way == Orientation::Vertical;
                    placed < ships.len() && length <= room[way as usize] && !is_a_repeat
                }
                None => self.spare_cells > Some(0),
            };
            if possible {
                self.set(decision, true);
                return true;
            }
        }
        false
    }

    /// The longest ship, of those left, that could lie here.
    fn room(&mut self, along: Placement) -> usize {
        let longest = self.kinds.iter().find(|kind| kind.placed < kind.ships.len());
        let is_free = |&cell: &Cell| {
            let mut across = Placement::new(cell, along.orientation.turned()).cells(1 + self.gap);
            across.all(|cell| self.taken.get(cell) == Some(&false))
        };
        let reach = longest.map_or(0, |kind| kind.length) + self.gap;
        let run = along.cells(reach).take_while(is_free).count();
        self.steps += run + 1;
        let is_water = |cell: &Cell| self.islands.binary_search(cell).is_err();
        match run.saturating_sub(self.gap) {
            room if self.islands.is_empty() => room,
            room => along.cells(room).take_while(is_water).count(),
        }
    }

    /// The kind and orientation last tried, or `None` for leaving the cell empty.
    fn option(&self, decision: &Decision) -> Option<(usize, Orientation)> {
        let (options, latest) = (2 * self.kinds.len(), usize::from(decision.options_tried) - 1);
        let option = (usize::from(decision.first_option) + latest) % options;
        (latest < options).then_some((option / 2, Orientation::BOTH[option % 2]))
    }

    /// Carries a decision out, or takes it back.
    fn set(&mut self, decision: &Decision, done: bool) {
        let count_down = |count: usize| if done { count - 1 } else { count + 1 };
        let Some((kind, way)) = self.option(decision) else {
            self.spare_cells = self.spare_cells.map(count_down);
            return;
        };
        let placement = Placement::new(self.cell_at(decision.offset), way);
        let kind = &mut self.kinds[kind];
        if done {
            self.layout[kind.ships[kind.placed]] = placement;
            kind.placed += 1;
        } else {
            kind.placed -= 1;
        }
        self.ships_left = count_down(self.ships_left);
        for cell in Area::of(placement, kind.length).grown(self.gap).cells() {
            self.taken[cell] = done;
            self.steps += 1;
        }
    }

    fn cell_at(&self, offset: u32) -> Cell {
        let cols = self.taken.size().cols;
        Cell::new(offset as usize / cols, offset as usize % cols)
    }
}
