//! A Markov chain over layouts, for crowded boards.
//!
//! A ship is removed and tries random placements. If exactly one other ship is in its way, it
//! displaces that one, which then looks for a place in turn, until a ship finds free water. Every
//! step is reversible, so in the long run all layouts are equally likely.
//!
//! Required cells may be uncovered for a while. Covering them is favoured, and only layouts that
//! cover them all are sampled.

use super::moorings::{InTheWay, Moorings};
use super::stock::{Pick, Stock};
use crate::random::Rng;

/// Of a ship's tries, at least this share goes to its listed placements.
const TRIES_ON_HITS: f64 = 0.25;
/// How many times the cover bonus is tuned during burn-in.
const TUNINGS: u64 = 6;
/// The cover bonus is tuned until all required cells are covered for this share of the time.
const TIME_WHOLE: std::ops::Range<f64> = 0.25..0.75;
const FAVOUR_STEP: f64 = 2.0;
const STEPS_TO_DECIDE: u64 = 15;

pub(super) struct Chain<'a> {
    stock: &'a Stock,
    pub layout: Vec<Pick>,
    pub steps: u64,
    moorings: Moorings,
    /// The ships that have more than one placement.
    movable: Vec<usize>,
    /// One for each group.
    habits: Vec<Habit>,
    cells_covered: usize,
    /// How much likelier a state is for each required cell that it covers.
    favour: f64,
    rng: Rng,
}

/// How a group's ships choose a placement to try.
struct Habit {
    share_listed: f64,
    /// The Hastings correction: how much less often a listed placement is tried than one in open water.
    listed_neglect: f64,
}

impl<'a> Chain<'a> {
    /// `None` if some ship has no placement.
    pub fn new(stock: &'a Stock, rng: Rng) -> Option<Self> {
        let habits = stock.supplies.iter().map(|supply| {
            let (listed, open) = (supply.listed.len() as f64, supply.open() as f64);
            if listed == 0.0 || open == 0.0 {
                return Habit { share_listed: f64::from(open == 0.0), listed_neglect: 1.0 };
            }
            let share_listed = (listed / (listed + open)).max(TRIES_ON_HITS);
            let listed_neglect = ((1.0 - share_listed) / open) / (share_listed / listed);
            Habit { share_listed, listed_neglect }
        });
        stock.supplies.iter().all(|supply| supply.placements() > 0).then(|| Self {
            stock,
            layout: Vec::new(),
            steps: 0,
            moorings: Moorings::new(stock.size, stock.ships()),
            movable: Vec::new(),
            habits: habits.collect(),
            cells_covered: 0,
            favour: 1.0,
            rng,
        })
    }

    /// Restarts from `layout`, or else from an empty board, and burns in until step `until`.
    pub fn restart(&mut self, layout: Option<&[Pick]>, until: u64) -> Option<()> {
        let stock = self.stock;
        self.moorings.lift_all();
        self.cells_covered = 0;
        self.favour = stock.rarity * stock.required.len().max(1) as f64;
        if let Some(layout) = layout {
            self.layout = layout.to_vec();
            (0..layout.len()).for_each(|ship| self.moor(ship, layout[ship]));
        } else {
            let each = |index: usize| vec![stock.pick(index, 0); stock.supplies[index].ships];
            self.layout = (0..stock.supplies.len()).flat_map(each).collect();
            (0..self.layout.len()).try_for_each(|ship| self.settle(ship, until))?;
        }
        let can_move = |pick: Pick| stock.supplies[usize::from(pick.supply)].placements() > 1;
        self.movable = (0..self.layout.len()).filter(|&ship| can_move(self.layout[ship])).collect();
        let window = until.saturating_sub(self.steps) / TUNINGS;
        (0..TUNINGS).try_for_each(|_| self.tune(self.steps + window))
    }

    /// Advances to a layout that covers all required cells. `None` if there is none before step
    /// `until`.
    pub fn next(&mut self, until: u64) -> Option<()> {
        /// Successive layouts are much alike, so one ship in this many is moved between samples.
        const ONE_IN: usize = 4;
        while self.steps < until {
            (0..self.movable.len() / ONE_IN + 1).try_for_each(|_| self.stir())?;
            if self.is_whole() {
                return Some(());
            }
        }
        None
    }

    /// About how many tries a ship needs to give up half its hits, which other ships may need.
    pub fn stiffness(&self) -> f64 {
        self.favour_of(self.layout.iter().map(|pick| pick.covers).max().unwrap_or(0) / 2)
    }

    /// The bonus for this many required cells. It may be infinite, which makes a move certain or
    /// impossible.
    fn favour_of(&self, cells: u16) -> f64 {
        (0..cells).fold(1.0, |favour, _| favour * self.favour)
    }

    fn is_whole(&self) -> bool {
        self.cells_covered == self.stock.required.len()
    }

    fn tune(&mut self, until: u64) -> Option<()> {
        let (mut moves, mut whole) = (0.0, 0.0);
        while self.steps < until {
            self.stir()?;
            moves += 1.0;
            whole += f64::from(self.is_whole());
        }
        if whole < TIME_WHOLE.start * moves {
            self.favour *= FAVOUR_STEP;
        } else if whole > TIME_WHOLE.end * moves {
            self.favour = (self.favour / FAVOUR_STEP).max(1.0);
        }
        Some(())
    }

    /// One move: a ship jumps to a free placement, or is removed and reinserted. `None` if
    /// reinserting takes far too long.
    fn stir(&mut self) -> Option<()> {
        /// A few milliseconds. A fleet that is stuck for longer is taken to be jammed.
        const MOST_STEPS_ADRIFT: u64 = 5_000_000;
        self.steps += STEPS_TO_DECIDE;
        let Some(&ship) = self.movable.get(self.rng.below(self.movable.len())) else {
            return Some(());
        };
        let old = self.layout[ship];
        if self.rng.below(2) == 0 {
            let (new, in_the_way) = self.try_for(ship);
            let is_free =
                matches!(in_the_way, InTheWay::Nothing) || in_the_way == InTheWay::One(ship);
            if is_free && self.accepts(Some(new), Some(old)) {
                self.lift(ship);
                self.moor(ship, new);
            }
        } else if self.accepts(None, Some(old)) {
            self.lift(ship);
            return self.settle(ship, self.steps + MOST_STEPS_ADRIFT);
        }
        Some(())
    }

    fn settle(&mut self, mut adrift: usize, until: u64) -> Option<()> {
        while self.steps < until {
            match self.try_for(adrift) {
                (new, InTheWay::Nothing) if self.accepts(Some(new), None) => {
                    self.moor(adrift, new);
                    return Some(());
                }
                (new, InTheWay::One(other))
                    if self.accepts(Some(new), Some(self.layout[other])) =>
                {
                    self.lift(other);
                    self.moor(adrift, new);
                    adrift = other;
                }
                _ => {}
            }
        }
        None
    }

    #[inline]
    fn try_for(&mut self, ship: usize) -> (Pick, InTheWay) {
        self.steps += self.moorings.steps_to_look;
        let index = usize::from(self.layout[ship].supply);
        let (supply, share) = (&self.stock.supplies[index], self.habits[index].share_listed);
        let number = if share > 0.0 && self.rng.fraction() < share {
            self.rng.below(supply.listed.len())
        } else {
            supply.listed.len() + self.rng.below(supply.open())
        };
        let pick = self.stock.pick(index, number);
        (pick, self.moorings.in_the_way(self.stock.footprint(pick)))
    }

    /// The Metropolis rule, for adding one placement and removing another.
    #[inline]
    fn accepts(&mut self, gained: Option<Pick>, lost: Option<Pick>) -> bool {
        let [(gain, more), (loss, less)] = [gained, lost].map(|pick| match pick {
            Some(pick) if !self.stock.is_open(pick) => {
                (self.habits[usize::from(pick.supply)].listed_neglect, pick.covers)
            }
            _ => (1.0, 0),
        });
        let favoured = |weight: f64, cells: u16| weight * self.favour_of(cells);
        let odds =
            favoured(gain, more.saturating_sub(less)) / favoured(loss, less.saturating_sub(more));
        odds >= 1.0 || self.rng.fraction() < odds
    }

    fn moor(&mut self, ship: usize, pick: Pick) {
        self.steps += self.moorings.steps_to_moor;
        self.moorings.moor(ship, self.stock.footprint(pick));
        self.layout[ship] = pick;
        self.cells_covered += usize::from(pick.covers);
    }

    fn lift(&mut self, ship: usize) {
        self.moorings.lift(ship);
        self.cells_covered -= usize::from(self.layout[ship].covers);
    }
}
