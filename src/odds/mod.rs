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
pub(crate) mod density;
pub(crate) mod even;
mod exact;
mod findings;
pub(crate) mod first_order;
mod kernel;
mod lanes;
mod parts;
pub(crate) mod puzzle;
mod rough;
mod sampling;
pub(crate) mod survey;
mod sweep;
#[cfg(test)]
mod tests;
mod trio;
pub(crate) mod wrecks;

use crate::{Cell, Grid, View};
pub use findings::Findings;
use puzzle::{Puzzle, Solution};
use sampling::Estimate;
use survey::{Survey, has_too_many_hits};

/// Each cell's chance of holding a ship, counted exactly where a fixed budget of work allows.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "crate::notation::json::OddsForm"))]
pub struct Odds {
    pub(crate) layouts: Option<u128>,
    pub(crate) margin: Option<f64>,
    pub(crate) chances: Grid<f64>,
    pub(crate) likeliest: Option<Cell>,
}

/// Why a position has no odds.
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
    most_spots: usize,
    /// Sampling may stop early at this margin.
    good_enough: f64,
}

impl Effort {
    /// For odds that were asked for: under a second.
    const FULL: Self = Self {
        budget: Budget { counting: 200_000_000, sampling: 250_000_000 },
        most_spots: Puzzle::MOST_SPOTS,
        good_enough: 0.0,
    };
    /// For odds during a game: about a third of that.
    const QUICK: Self = Self {
        budget: Budget { counting: 60_000_000, sampling: 70_000_000 },
        most_spots: 10_000,
        good_enough: 0.04,
    };
}

/// Like [`shares`], but `None` unless branching can count them within `steps`.
pub(crate) fn quick_shares(puzzle: &Puzzle, steps: u64) -> Option<Vec<f64>> {
    branching::count(puzzle, steps).filter(|solution| solution.layouts > 0).map(|it| it.shares)
}

/// For each spot, the chance that a ship lies exactly there.
pub(crate) fn shares(survey: &Survey, puzzle: &Puzzle, budget: Budget) -> Option<Vec<f64>> {
    match exact::count(puzzle, budget.counting) {
        Some(solution) => (solution.layouts > 0).then_some(solution.shares),
        None => sampling::shares(survey, puzzle, budget.sampling),
    }
}

impl Odds {
    /// Counts the layouts or, beyond its budget, samples them. It takes under a second.
    pub fn new(view: &View) -> Result<Self, OddsError> {
        Self::within(view, Effort::FULL)
    }

    /// Like [`Odds::in_game`], for when many positions are wanted. Classic ones are still exact.
    pub fn quick(view: &View) -> Self {
        Self::within(view, Effort::QUICK).unwrap_or_else(|_| Self::rough(&Survey::new(view)))
    }

    fn within(view: &View, effort: Effort) -> Result<Self, OddsError> {
        let survey = sound_survey(view)?;
        if let Some((puzzle, solution)) = count(&survey, effort)? {
            return Ok(Self::counted(view, solution.layouts, puzzle.per_cell(&solution.shares)));
        }
        match sample(&survey, effort) {
            Some(estimate) => Ok(Self::estimated(&survey, estimate)),
            None if is_beyond_sampling(&survey) => Ok(Self::rough(&survey)),
            None => Err(OddsError::NoneFound),
        }
    }

    /// For a view that [`Odds::new`] refuses: the index of the first shot after which no layout
    /// is left, or none is found.
    pub fn first_bad_shot(view: &View) -> usize {
        let any_layout =
            Effort { most_spots: Puzzle::MOST_SPOTS, good_enough: 1.0, ..Effort::QUICK };
        let is_solved = |survey: Survey| match count(&survey, any_layout) {
            Ok(None) => is_beyond_sampling(&survey) || sample(&survey, any_layout).is_some(),
            counted => counted.is_ok(),
        };
        let has_a_layout = |&shots: &usize| sound_survey(&view.after(shots)).is_ok_and(is_solved);
        (1..view.shots().len()).collect::<Vec<_>>().partition_point(has_a_layout)
    }

    /// For a real game, where a layout is known to exist: if none is found, it gives a rough
    /// estimate that takes no account of ships being in each other's way.
    pub fn in_game(view: &View) -> Self {
        Self::new(view).unwrap_or_else(|_| Self::rough(&Survey::new(view)))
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

    fn rough(survey: &Survey) -> Self {
        Self::estimated(survey, Estimate { chances: rough::chances(survey), margin: None })
    }

    /// Samples that all agree on a cell prove nothing, so only the candidates can make it certain.
    fn estimated(survey: &Survey, Estimate { mut chances, margin }: Estimate) -> Self {
        let (view, density) = (survey.view, density::density(survey));
        let possible = view.unfired().filter(|&cell| density[cell] > 0.0);
        let hits = view.shots().iter().filter(|shot| shot.outcome.is_hit()).count();
        let needs_all = hits + possible.clone().count() == view.config().lengths().sum::<usize>();
        possible.for_each(|cell| {
            let doubtful = chances[cell].clamp(DOUBT * density[cell].min(1.0), 1.0 - DOUBT);
            chances[cell] = if needs_all { 1.0 } else { doubtful };
        });
        survey.certain_cells().for_each(|cell| chances[cell] = 1.0);
        Self::from_chances(view, None, margin.map(|margin| margin.max(DOUBT)), chances)
    }

    fn from_chances(
        view: &View,
        layouts: Option<u128>,
        margin: Option<f64>,
        mut chances: Grid<f64>,
    ) -> Self {
        view.shots().iter().for_each(|shot| chances[shot.cell] = f64::from(shot.outcome.is_hit()));
        let likeliest =
            best_cells(view.unfired(), &chances).next().filter(|_| !view.is_fleet_sunk());
        Self { layouts, margin, chances, likeliest }
    }
}

pub(crate) fn sound_survey(view: &View) -> Result<Survey<'_>, OddsError> {
    let survey = (!has_too_many_hits(view)).then(|| Survey::new(view));
    survey.filter(|survey| !survey.is_contradictory()).ok_or(OddsError::Impossible)
}

/// `None` if counting would exceed the budget.
fn count(survey: &Survey, effort: Effort) -> Result<Option<(Puzzle, Solution)>, OddsError> {
    let Some(puzzle) = Puzzle::new(survey, effort.most_spots) else { return Ok(None) };
    match exact::count(&puzzle, effort.budget.counting) {
        Some(Solution { layouts: 0, .. }) => Err(OddsError::Impossible),
        solution => Ok(solution.map(|solution| (puzzle, solution))),
    }
}

fn sample(survey: &Survey, effort: Effort) -> Option<Estimate> {
    let estimate = || sampling::estimate(survey, effort.budget.sampling, effort.good_enough, 0);
    if survey.is_partial { None } else { estimate() }
}

/// Whether so few samples fit the budget that finding no layout means nothing.
fn is_beyond_sampling(survey: &Survey) -> bool {
    /// One sample of a larger fleet takes much of the budget.
    const MOST_SHIPS: usize = 200;
    survey.is_partial || survey.view.config().ships().len() > MOST_SHIPS
}

/// Keeps an estimate away from 0 and 1, which are reserved for what is proved.
const DOUBT: f64 = 1e-4;
/// Sums of the same terms in another order differ by less than this share.
pub(crate) const ROUNDING: f64 = 1e-13;

/// Those of `cells` that share the highest score.
fn best_cells(
    cells: impl Iterator<Item = Cell> + Clone,
    scores: &Grid<f64>,
) -> impl Iterator<Item = Cell> {
    let best = cells.clone().map(|cell| scores[cell]).fold(0.0, f64::max);
    cells.filter(move |&cell| scores[cell] >= best * (1.0 - ROUNDING))
}
