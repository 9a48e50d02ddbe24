//! Each placement's chance if all layouts are equally likely: counted, or estimated where that will do.

use crate::odds::puzzle::Puzzle;
use crate::odds::survey::Survey;
use crate::odds::{self, Budget, first_order};
use crate::{Config, Rule, Size, View};

/// Enough to count any classic position, with or without house rules.
const FOR_A_FEW_SHIPS: Budget = Budget { counting: 60_000_000, sampling: 4_000_000 };
const A_FEW_SHIPS: usize = 5;
/// Branching over more ships mostly fails, so it is given up early. A sweep is still tried.
const FOR_MANY_SHIPS: Budget = Budget { counting: 2_000_000, ..FOR_A_FEW_SHIPS };
/// Rating one shot walks the cells of every placement about twenty times.
const MOST_CELLS_TO_WALK: u64 = 400_000;
/// Rating one shot also fills about this many maps of the board.
const MAPS_FOR_A_SHOT: u64 = 20;
/// Computing the chances costs as much as rating this many shots.
const LEAST_SHOTS_CHARGED: usize = 4;
/// A fleet that takes more of the board than this, gaps included, is always counted exactly.
const ROOMY_SHARE: f64 = 0.55;
/// With this few placements left, a count is quick, and rules out cells that an estimate would not.
const FEW_SPOTS: usize = 40;
/// Under `no-touch` ships block each other more, so counting starts sooner.
const FEW_SPOTS_APART: usize = 200;

/// Every placement, and its chance if all layouts are equally likely.
pub(super) fn even_shares(survey: &Survey, shots: usize) -> Option<(Puzzle, Vec<f64>)> {
    let config = survey.view.config();
    let cells = survey
        .groups
        .iter()
        .map(|group| (group.on_hits.len() + survey.open_count(group)) as u64 * group.length as u64);
    let for_a_shot = cells.sum::<u64>() + MAPS_FOR_A_SHOT * config.size().area() as u64;
    if for_a_shot.saturating_mul(shots.max(LEAST_SHOTS_CHARGED) as u64) > MOST_CELLS_TO_WALK {
        return None;
    }
    let puzzle = Puzzle::new(survey, usize::MAX)?;
    let budget =
        if survey.view.ships_afloat() <= A_FEW_SHIPS { FOR_A_FEW_SHIPS } else { FOR_MANY_SHIPS };
    let quick = if is_worth_counting(survey.view, &puzzle) {
        None
    } else {
        first_order::shares(survey, &puzzle)
    };
    let shares = quick.or_else(|| odds::shares(survey, &puzzle, budget))?;
    Some((puzzle, shares))
}

pub(super) fn is_worth_counting(view: &View, puzzle: &Puzzle) -> bool {
    let few = if view.config().has(Rule::NoTouch) { FEW_SPOTS_APART } else { FEW_SPOTS };
    !is_roomy(view.config()) || (puzzle.areas.len() <= few && view.ships_afloat() > 1)
}

/// Whether its ships must keep apart, with little room to do so.
pub(super) fn is_crowded(config: &Config) -> bool {
    config.has(Rule::NoTouch) && !is_roomy(config)
}

fn is_roomy(config: &Config) -> bool {
    let (gap, Size { rows, cols }) = (config.gap(), config.size());
    let taken: usize = config.lengths().map(|length| (length + gap) * (1 + gap)).sum();
    taken as f64 <= ROOMY_SHARE * ((rows + gap) * (cols + gap)) as f64
}
