//! The true odds of a position, from one player's view.
//!
//! A *layout* is a placement of the whole fleet that agrees with every answer so far. A cell's
//! *chance* is the share of layouts that put a ship on it.
//!
//! ```
//! use battleship::{Cell, Config, View, odds::Odds};
//!
//! let odds = Odds::new(&View::new(&Config::classic()))?;
//! assert_eq!(odds.layouts(), Some(30_093_975_536));
//! assert_eq!(odds.likeliest(), Some(Cell::new(4, 4)));
//! # Ok::<(), battleship::odds::OddsError>(())
//! ```

mod branching;
pub(crate) mod candidates;
pub(crate) mod density;
mod exact;
mod findings;
pub(crate) mod first_order;
mod four_ships;
mod lanes;
mod parts;
pub(crate) mod problem;
mod rough;
mod sampling;
mod sweep;
#[cfg(test)]
mod tests;
mod three_ships;
pub(crate) mod uniform;
pub(crate) mod wrecks;

use crate::{Cell, Grid, View};
use candidates::{Candidates, has_too_many_hits};
pub use findings::Findings;
use problem::{Problem, Solution};
use sampling::Estimate;

/// Each cell's chance of holding a ship, counted exactly where a fixed budget of work allows.
///
/// ```
/// # use battleship::odds::Odds;
/// # use battleship::{Cell, Config, Size, View};
/// let config = Config::new(Size::new(1, 3), [("Tug", 2)])?;
/// let odds = Odds::new(&View::new(&config))?;
/// assert_eq!(odds.layouts(), Some(2));
/// assert_eq!(odds.chances()[Cell::new(0, 1)], 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "crate::notation::json::OddsForm"))]
pub struct Odds {
    pub(crate) layouts: Option<u128>,
    pub(crate) margin: Option<f64>,
    pub(crate) chances: Grid<f64>,
    pub(crate) likeliest: Option<Cell>,
}

/// Why a position has no odds.
///
/// ```
/// # use battleship::odds::{Odds, OddsError};
/// # use battleship::{Cell, Config, Outcome, Shot, Size, View};
/// let mut view = View::new(&Config::new(Size::new(1, 3), [("Tug", 2)])?);
/// view.record(Shot { cell: Cell::new(0, 1), outcome: Outcome::Miss })?;
/// assert_eq!(Odds::new(&view), Err(OddsError::Impossible));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// The answers contradict each other.
    #[error("no layout agrees with the shots")]
    Impossible,
    /// There were too many layouts to rule out, and sampling met none that agrees.
    #[error("no layout was found that agrees with the shots")]
    NoneFound,
}

/// Limits on work, in steps of about a nanosecond, so that results are the same on any machine.
/// Steps are `u64` throughout: on a large board they pass what a 32-bit `usize` holds.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub counting: u64,
    pub sampling: u64,
}

/// How hard to try.
#[derive(Clone, Copy)]
struct Effort {
    budget: Budget,
    /// With more placements than this, no count is tried.
    max_spots: usize,
    /// Sampling may stop early at this margin.
    target_margin: f64,
}

impl Effort {
    /// For odds that were asked for: under a second.
    const FULL: Self = Self {
        budget: Budget { counting: 200_000_000, sampling: 250_000_000 },
        max_spots: Problem::MAX_SPOTS,
        target_margin: 0.0,
    };
    /// For odds during a game: about a third of that.
    const QUICK: Self = Self {
        budget: Budget { counting: 60_000_000, sampling: 70_000_000 },
        max_spots: 10_000,
        target_margin: 0.04,
    };
}

/// Like [`shares`], but `None` unless branching can count them within `steps`.
pub(crate) fn quick_shares(problem: &Problem, steps: u64) -> Option<Vec<f64>> {
    branching::count(problem, steps).filter(|solution| solution.layouts > 0).map(|it| it.shares)
}

/// For each spot, the chance that a ship lies exactly there.
pub(crate) fn shares(
    candidates: &Candidates,
    problem: &Problem,
    budget: Budget,
) -> Option<Vec<f64>> {
    match exact::count(problem, budget.counting) {
        Some(solution) => (solution.layouts > 0).then_some(solution.shares),
        None => sampling::shares(candidates, problem, budget.sampling),
    }
}

impl Odds {
    /// Counts the layouts or, beyond its budget, samples them. It takes under a second.
    pub fn new(view: &View) -> Result<Self, OddsError> {
        Self::within(view, Effort::FULL)
    }

    /// Like [`Odds::in_game`], for when many positions are wanted. Classic ones are still exact.
    pub fn quick(view: &View) -> Self {
        Self::within(view, Effort::QUICK).unwrap_or_else(|_| Self::rough(&Candidates::new(view)))
    }

    fn within(view: &View, effort: Effort) -> Result<Self, OddsError> {
        let candidates = checked_candidates(view)?;
        if let Some((problem, solution)) = count(&candidates, effort)? {
            return Ok(Self::counted(view, solution.layouts, problem.per_cell(&solution.shares)));
        }
        match sample(&candidates, effort) {
            Some(estimate) => Ok(Self::estimated(&candidates, estimate)),
            None if is_beyond_sampling(&candidates) => Ok(Self::rough(&candidates)),
            None => Err(OddsError::NoneFound),
        }
    }

    /// For a view that [`Odds::new`] refuses: the index of the first shot after which no layout
    /// is left, or none is found.
    pub fn first_bad_shot(view: &View) -> usize {
        let any_layout =
            Effort { max_spots: Problem::MAX_SPOTS, target_margin: 1.0, ..Effort::QUICK };
        let is_solved = |candidates: Candidates| match count(&candidates, any_layout) {
            Ok(None) => {
                is_beyond_sampling(&candidates) || sample(&candidates, any_layout).is_some()
            }
            counted => counted.is_ok(),
        };
        let has_a_layout =
            |&shots: &usize| checked_candidates(&view.after(shots)).is_ok_and(is_solved);
        (1..view.shots().len()).collect::<Vec<_>>().partition_point(has_a_layout)
    }

    /// For a real game, where a layout is known to exist: if none is found, it gives a rough
    /// estimate that takes no account of ships being in each other's way.
    pub fn in_game(view: &View) -> Self {
        Self::new(view).unwrap_or_else(|_| Self::rough(&Candidates::new(view)))
    }

    /// The number of layouts, or `None` if the chances are an estimate.
    pub fn layouts(&self) -> Option<u128> {
        self.layouts
    }

    /// How far the chances may be off: 19 times in 20, no cell's error is larger than this.
    ///
    /// It is 0 for a count, and `None` for an estimate too rough to tell.
    pub fn margin(&self) -> Option<f64> {
        self.margin
    }

    /// From 0 to 1 for each cell. It is 0 or 1 only where that is proved, as for a miss or a hit.
    pub fn chances(&self) -> &Grid<f64> {
        &self.chances
    }

    /// The likeliest cell not yet fired at, and the first of equals; `None` once the fleet is sunk.
    pub fn likeliest(&self) -> Option<Cell> {
        self.likeliest
    }

    fn counted(view: &View, layouts: u128, mut chances: Grid<f64>) -> Self {
        view.unfired().for_each(|cell| {
            if chances[cell] > 1.0 - ROUNDING {
                chances[cell] = 1.0;
            }
        });
        Self::from_chances(view, Some(layouts), Some(0.0), chances)
    }

    fn rough(candidates: &Candidates) -> Self {
        Self::estimated(candidates, Estimate { chances: rough::chances(candidates), margin: None })
    }

    /// Samples that all agree on a cell prove nothing, so only the candidates can make it certain.
    fn estimated(candidates: &Candidates, Estimate { mut chances, margin }: Estimate) -> Self {
        let (view, density) = (candidates.view, density::density(candidates));
        let possible = view.unfired().filter(|&cell| density[cell] > 0.0);
        let hits = view.shots().iter().filter(|shot| shot.outcome.is_hit()).count();
        let needs_all = hits + possible.clone().count() == view.config().lengths().sum::<usize>();
        possible.for_each(|cell| {
            let clamped = chances[cell]
                .clamp(MIN_UNCERTAINTY * density[cell].min(1.0), 1.0 - MIN_UNCERTAINTY);
            chances[cell] = if needs_all { 1.0 } else { clamped };
        });
        candidates.certain_cells().for_each(|cell| chances[cell] = 1.0);
        Self::from_chances(view, None, margin.map(|margin| margin.max(MIN_UNCERTAINTY)), chances)
    }

    fn from_chances(
        view: &View,
        layouts: Option<u128>,
        margin: Option<f64>,
        mut chances: Grid<f64>,
    ) -> Self {
        view.shots().iter().for_each(|shot| chances[shot.cell] = f64::from(shot.outcome.is_hit()));
        let best = view.unfired().map(|cell| chances[cell]).fold(0.0, f64::max);
        let is_best = |&cell: &Cell| chances[cell] >= best * (1.0 - ROUNDING);
        let likeliest = view.unfired().find(is_best).filter(|_| !view.is_fleet_sunk());
        Self { layouts, margin, chances, likeliest }
    }
}

pub(crate) fn checked_candidates(view: &View) -> Result<Candidates<'_>, OddsError> {
    let candidates = (!has_too_many_hits(view)).then(|| Candidates::new(view));
    candidates.filter(|candidates| !candidates.is_contradictory()).ok_or(OddsError::Impossible)
}

/// `None` if counting would exceed the budget.
fn count(
    candidates: &Candidates,
    effort: Effort,
) -> Result<Option<(Problem, Solution)>, OddsError> {
    let Some(problem) = Problem::new(candidates, effort.max_spots) else { return Ok(None) };
    match exact::count(&problem, effort.budget.counting) {
        Some(Solution { layouts: 0, .. }) => Err(OddsError::Impossible),
        solution => Ok(solution.map(|solution| (problem, solution))),
    }
}

fn sample(candidates: &Candidates, effort: Effort) -> Option<Estimate> {
    if candidates.is_partial {
        return None;
    }
    sampling::estimate(candidates, effort.budget.sampling, effort.target_margin, 0)
}

/// Whether so few samples fit the budget that finding no layout means nothing.
fn is_beyond_sampling(candidates: &Candidates) -> bool {
    /// One sample of a larger fleet takes much of the budget.
    const MAX_SHIPS: usize = 200;
    candidates.is_partial || candidates.view.config().ships().len() > MAX_SHIPS
}

/// Keeps an estimate away from 0 and 1, which are reserved for what is proved.
const MIN_UNCERTAINTY: f64 = 1e-4;
/// Sums of the same terms in another order differ by less than this share.
pub(crate) const ROUNDING: f64 = 1e-13;
