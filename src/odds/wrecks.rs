//! Works out which ship sank, where an answer did not say.

use super::candidates::Candidates;
use super::exact;
use super::problem::Problem;
use crate::{Outcome, Shot, View};

/// Enough for any classic position.
const BUDGET: u64 = 60_000_000;

/// The view with each nameless sinking put down to a ship, where its length is proved.
///
/// Among ships of one length it takes the first, so the result is for showing, not for counting.
pub(crate) fn with_ships_named(view: &View) -> View {
    if !view.shots().iter().any(|shot| view.is_nameless_sinking(shot.cell)) {
        return view.clone();
    }
    let candidates = Candidates::new(view);
    let problem = Problem::new(&candidates, Problem::MAX_SPOTS);
    let counted =
        problem.as_ref().and_then(|problem| Some((problem, exact::count(problem, BUDGET)?)));
    // A choice lists its placements on hits first.
    let is_possible = |group: usize, placement: usize| {
        counted.as_ref().is_none_or(|(problem, solution)| {
            solution.shares[problem.choices[group].spots[placement].id as usize] > 0.0
        })
    };
    let lengths: Vec<usize> = view.config().lengths().collect();
    let mut is_taken = vec![false; lengths.len()];
    candidates.groups.iter().filter_map(|group| group.named).for_each(|ship| is_taken[ship] = true);
    let mut ship_sunk_at = |cell| {
        let groups = candidates.groups.iter().enumerate().filter(|(index, group)| {
            (0..)
                .zip(&group.on_hits)
                .any(|(at, area)| area.contains(cell) && is_possible(*index, at))
        });
        let [(_, group)] = groups.collect::<Vec<_>>()[..] else { return None };
        let is_free = |&ship: &usize| !is_taken[ship] && lengths[ship] == group.length;
        let ship = group.named.or_else(|| (0..lengths.len()).find(is_free))?;
        is_taken[ship] = true;
        Some(ship)
    };
    let mut known = View::new(view.config());
    for &Shot { cell, outcome } in view.shots() {
        match view.is_nameless_sinking(cell).then(|| ship_sunk_at(cell)) {
            None => known.record(Shot { cell, outcome }),
            Some(Some(ship)) => known.record(Shot { cell, outcome: Outcome::Sunk(ship) }),
            Some(None) => known.record_nameless_sinking(cell),
        }
        .expect("it was recorded before");
    }
    known
}
