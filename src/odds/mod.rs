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

pub(crate) mod density;
mod exact;
mod findings;
mod kernel;
mod lanes;
mod parts;
pub(crate) mod puzzle;
mod sampling;
pub(crate) mod survey;
#[cfg(test)]
mod tests;
mod trio;

use crate::{Cell, Grid, View};
pub use findings::Findings;
use puzzle::Puzzle;
use survey::Survey;

/// Each cell's chance of holding a ship, counted exactly where a fixed budget of work allows.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub(crate) layouts: Option<u128>,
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

/// For each spot of a puzzle, the chance that a ship lies exactly there.
pub(crate) struct Solution {
    pub layouts: Option<u128>,
    pub shares: Vec<f64>,
}

impl Budget {
    const FULL: Self = Self { counting: 200_000_000, sampling: 200_000_000 };
    const QUICK: Self = Self { counting: 60_000_000, sampling: 25_000_000 };
}

impl Solution {
    pub fn of(puzzle: &Puzzle, budget: Budget) -> Result<Self, OddsError> {
        match exact::count(puzzle, budget.counting) {
            Some(Self { layouts: Some(0), .. }) => Err(OddsError::Impossible),
            Some(counted) => Ok(counted),
            None => sampling::estimate(puzzle, budget.sampling).ok_or(OddsError::NoneFound),
        }
    }
}

impl Odds {
    /// Counts the layouts or, beyond its budget, samples them. It takes under a second.
    pub fn new(view: &View) -> Result<Self, OddsError> {
        Self::within(view, Budget::FULL, Puzzle::MOST_SPOTS)
    }

    /// Like [`Odds::in_game`], for when many positions are wanted. Classic ones are still exact.
    pub fn quick(view: &View) -> Self {
        const MOST_SPOTS: usize = 10_000;
        Self::within(view, Budget::QUICK, MOST_SPOTS)
            .unwrap_or_else(|_| Self::rough(&Survey::new(view)))
    }

    fn within(view: &View, budget: Budget, most_spots: usize) -> Result<Self, OddsError> {
        let survey = Survey::new(view);
        if survey.is_contradictory() {
            return Err(OddsError::Impossible);
        }
        let Some(puzzle) = Puzzle::new(&survey, most_spots) else {
            return Ok(Self::rough(&survey));
        };
        let solution = match Solution::of(&puzzle, budget) {
            Err(OddsError::NoneFound) if view.config().ships().len() > MOST_SHIPS_SAMPLED => {
                return Ok(Self::rough(&survey));
            }
            solved => solved?,
        };
        let mut chances = puzzle.per_cell(&solution.shares);
        if solution.layouts.is_none() {
            // That no sample covers a cell does not rule it out.
            let density = density::density(&survey);
            view.unfired().for_each(|cell| {
                chances[cell] = chances[cell].max(UNSAMPLED * density[cell].min(1.0))
            });
        }
        Ok(Self::from_chances(view, solution.layouts, chances))
    }

    /// For a view that [`Odds::new`] refuses: the index of the first shot after which no layout
    /// is left, or none is found.
    pub fn first_bad_shot(view: &View) -> usize {
        let has_a_layout = |&shots: &usize| {
            let earlier = view.after(shots);
            let survey = Survey::new(&earlier);
            let puzzle = Puzzle::new(&survey, Puzzle::MOST_SPOTS);
            !survey.is_contradictory()
                && puzzle.is_none_or(|puzzle| Solution::of(&puzzle, Budget::QUICK).is_ok())
        };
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

    /// From 0 to 1 for each cell. A hit is 1, and a miss 0.
    pub fn chances(&self) -> &Grid<f64> {
        &self.chances
    }

    /// The likeliest cell not yet fired at, and the first of equals; `None` once the fleet is sunk.
    pub fn likeliest(&self) -> Option<Cell> {
        self.likeliest
    }

    fn rough(survey: &Survey) -> Self {
        let mut density = density::density(survey);
        // Summed over ships that would be in each other's way, a density can pass 1.
        let peak = survey.view.unfired().map(|cell| density[cell] / 0.99).fold(1.0, f64::max);
        survey.view.unfired().for_each(|cell| density[cell] /= peak);
        Self::from_chances(survey.view, None, density)
    }

    fn from_chances(view: &View, layouts: Option<u128>, mut chances: Grid<f64>) -> Self {
        for cell in chances.size().cells() {
            chances[cell] = match view.outcome_at(cell) {
                Some(outcome) => f64::from(outcome.is_hit()),
                None if chances[cell] > 1.0 - ROUNDING => 1.0,
                None => chances[cell],
            };
        }
        let likeliest =
            best_cells(view.unfired(), &chances).next().filter(|_| !view.is_fleet_sunk());
        Self { layouts, chances, likeliest }
    }
}

/// With more ships, so few samples fit the budget that finding none says nothing.
const MOST_SHIPS_SAMPLED: usize = 200;
/// The share of its density that a cell keeps when no sample covers it.
const UNSAMPLED: f64 = 1e-4;
/// Sums of the same terms in another order differ by less than this share.
const ROUNDING: f64 = 1e-13;

/// Those of `cells` that share the highest score.
pub(crate) fn best_cells(
    cells: impl Iterator<Item = Cell> + Clone,
    scores: &Grid<f64>,
) -> impl Iterator<Item = Cell> {
    let best = cells.clone().map(|cell| scores[cell]).fold(0.0, f64::max);
    cells.filter(move |&cell| scores[cell] >= best * (1.0 - ROUNDING))
}
