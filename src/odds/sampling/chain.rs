//! A Markov chain over layouts, for crowded boards.
//!
//! A ship is removed and tries random placements. If exactly one other ship is in its way, it
//! displaces that one, which then looks for a place in turn, until a ship finds free water. Every
//! step is reversible, so in the long run all layouts are equally likely.
//!
//! Required cells may be uncovered for a while. Covering them is favoured, and only layouts that
//! cover them all are sampled.

use super::ship_index::{Overlap, ShipIndex};
use super::space::{Pick, Space};
use crate::random::Rng;

/// Of a ship's tries, at least this share goes to its listed placements.
const TRIES_ON_HITS: f64 = 0.25;
/// How many times the cover bonus is tuned during burn-in.
const TUNINGS: u64 = 6;
/// The cover bonus is tuned until all required cells are covered for this share of the time.
const TIME_COVERED: std::ops::Range<f64> = 0.25..0.75;
const BONUS_STEP: f64 = 2.0;
const STEPS_TO_DECIDE: u64 = 15;

pub(super) struct Chain<'a> {
    space: &'a Space,
    pub layout: Vec<Pick>,
    pub steps: u64,
    placed: ShipIndex,
    /// The ships that have more than one placement.
    movable: Vec<usize>,
    /// One for each group.
    proposals: Vec<Proposal>,
    cells_covered: usize,
    /// How much likelier a state is for each required cell that it covers.
    cover_bonus: f64,
    rng: Rng,
}

/// How a group's ships choose a placement to try.
struct Proposal {
    share_listed: f64,
    /// The Hastings correction: how much less often a listed placement is tried than one in open water.
    proposal_ratio: f64,
}

impl<'a> Chain<'a> {
    /// `None` if some ship has no placement.
    pub fn new(space: &'a Space, rng: Rng) -> Option<Self> {
        let proposals = space.groups.iter().map(|group| {
            let (listed, open) = (group.listed.len() as f64, group.open() as f64);
            if listed == 0.0 || open == 0.0 {
                return Proposal { share_listed: f64::from(open == 0.0), proposal_ratio: 1.0 };
            }
            let share_listed = (listed / (listed + open)).max(TRIES_ON_HITS);
            let proposal_ratio = ((1.0 - share_listed) / open) / (share_listed / listed);
            Proposal { share_listed, proposal_ratio }
        });
        space.groups.iter().all(|group| group.placements() > 0).then(|| Self {
            space,
            layout: Vec::new(),
            steps: 0,
            placed: ShipIndex::new(space.size, space.ships()),
            movable: Vec::new(),
            proposals: proposals.collect(),
            cells_covered: 0,
            cover_bonus: 1.0,
            rng,
        })
    }

    /// Restarts from `layout`, or else from an empty board, and burns in until step `until`.
    pub fn restart(&mut self, layout: Option<&[Pick]>, until: u64) -> Option<()> {
        let space = self.space;
        self.placed.clear();
        self.cells_covered = 0;
        self.cover_bonus = space.sparsity * space.required.len().max(1) as f64;
        if let Some(layout) = layout {
            self.layout = layout.to_vec();
            (0..layout.len()).for_each(|ship| self.insert(ship, layout[ship]));
        } else {
            let each = |index: usize| vec![space.pick(index, 0); space.groups[index].ships];
            self.layout = (0..space.groups.len()).flat_map(each).collect();
            (0..self.layout.len()).try_for_each(|ship| self.reinsert(ship, until))?;
        }
        let can_move = |pick: Pick| space.groups[usize::from(pick.group)].placements() > 1;
        self.movable = (0..self.layout.len()).filter(|&ship| can_move(self.layout[ship])).collect();
        let window = until.saturating_sub(self.steps) / TUNINGS;
        (0..TUNINGS).try_for_each(|_| self.tune(self.steps + window))
    }

    /// Advances to a layout that covers all required cells. `None` if there is none before step
    /// `until`.
    pub fn next(&mut self, until: u64) -> Option<()> {
        /// Successive layouts are much alike, so one ship in this many is moved between samples.
        const SHIPS_PER_MOVE: usize = 4;
        while self.steps < until {
            (0..self.movable.len() / SHIPS_PER_MOVE + 1).try_for_each(|_| self.make_move())?;
            if self.covers_all() {
                return Some(());
            }
        }
        None
    }

    /// About how many tries a ship needs to give up half its hits, which other ships may need.
    pub fn mixing_time(&self) -> f64 {
        self.bonus_for(self.layout.iter().map(|pick| pick.covers).max().unwrap_or(0) / 2)
    }

    /// The bonus for this many required cells. It may be infinite, which makes a move certain or
    /// impossible.
    fn bonus_for(&self, cells: u16) -> f64 {
        (0..cells).fold(1.0, |cover_bonus, _| cover_bonus * self.cover_bonus)
    }

    fn covers_all(&self) -> bool {
        self.cells_covered == self.space.required.len()
    }

    fn tune(&mut self, until: u64) -> Option<()> {
        let (mut moves, mut whole) = (0.0, 0.0);
        while self.steps < until {
            self.make_move()?;
            moves += 1.0;
            whole += f64::from(self.covers_all());
        }
        if whole < TIME_COVERED.start * moves {
            self.cover_bonus *= BONUS_STEP;
        } else if whole > TIME_COVERED.end * moves {
            self.cover_bonus = (self.cover_bonus / BONUS_STEP).max(1.0);
        }
        Some(())
    }

    /// One move: a ship jumps to a free placement, or is removed and reinserted. `None` if
    /// reinserting takes far too long.
    fn make_move(&mut self) -> Option<()> {
        /// A few milliseconds. A fleet that is stuck for longer is taken to be jammed.
        const MAX_REINSERT_STEPS: u64 = 5_000_000;
        self.steps += STEPS_TO_DECIDE;
        let Some(&ship) = self.movable.get(self.rng.below(self.movable.len())) else {
            return Some(());
        };
        let old = self.layout[ship];
        if self.rng.below(2) == 0 {
            let (new, overlap) = self.propose(ship);
            let is_free = matches!(overlap, Overlap::Nothing) || overlap == Overlap::One(ship);
            if is_free && self.accepts(Some(new), Some(old)) {
                self.remove(ship);
                self.insert(ship, new);
            }
        } else if self.accepts(None, Some(old)) {
            self.remove(ship);
            return self.reinsert(ship, self.steps + MAX_REINSERT_STEPS);
        }
        Some(())
    }

    fn reinsert(&mut self, mut ship: usize, until: u64) -> Option<()> {
        while self.steps < until {
            match self.propose(ship) {
                (new, Overlap::Nothing) if self.accepts(Some(new), None) => {
                    self.insert(ship, new);
                    return Some(());
                }
                (new, Overlap::One(other)) if self.accepts(Some(new), Some(self.layout[other])) => {
                    self.remove(other);
                    self.insert(ship, new);
                    ship = other;
                }
                _ => {}
            }
        }
        None
    }

    #[inline]
    fn propose(&mut self, ship: usize) -> (Pick, Overlap) {
        self.steps += self.placed.lookup_steps;
        let index = usize::from(self.layout[ship].group);
        let (group, share) = (&self.space.groups[index], self.proposals[index].share_listed);
        let number = if share > 0.0 && self.rng.fraction() < share {
            self.rng.below(group.listed.len())
        } else {
            group.listed.len() + self.rng.below(group.open())
        };
        let pick = self.space.pick(index, number);
        (pick, self.placed.overlap(self.space.footprint(pick)))
    }

    /// The Metropolis rule, for adding one placement and removing another.
    #[inline]
    fn accepts(&mut self, gained: Option<Pick>, lost: Option<Pick>) -> bool {
        let [(gain, more), (loss, less)] = [gained, lost].map(|pick| match pick {
            Some(pick) if !self.space.is_open(pick) => {
                (self.proposals[usize::from(pick.group)].proposal_ratio, pick.covers)
            }
            _ => (1.0, 0),
        });
        let favoured = |weight: f64, cells: u16| weight * self.bonus_for(cells);
        let odds =
            favoured(gain, more.saturating_sub(less)) / favoured(loss, less.saturating_sub(more));
        odds >= 1.0 || self.rng.fraction() < odds
    }

    fn insert(&mut self, ship: usize, pick: Pick) {
        self.steps += self.placed.insert_steps;
        self.placed.insert(ship, self.space.footprint(pick));
        self.layout[ship] = pick;
        self.cells_covered += usize::from(pick.covers);
    }

    fn remove(&mut self, ship: usize) {
        self.placed.remove(ship);
        self.cells_covered -= usize::from(self.layout[ship].covers);
    }
}
