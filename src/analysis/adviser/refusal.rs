//! Why an answer is impossible, in words.

use crate::notation::cell::Labels;
use crate::notation::shots::{self, Answer};
use crate::{Outcome, Shot, View, odds};

/// The cause and the cure, for the answer to the shot of this index.
pub fn of_shot(view: &View, shot: usize, is_in_a_volley: bool, labels: Labels) -> String {
    let cure = match view.shots().get(shot) {
        None => "Enlarge the board.",
        Some(shot) if is_in_a_volley && shot.outcome.is_hit() => {
            "Check it, or change an earlier answer. In a volley, give a ship's hits before its sinking."
        }
        Some(_) => "Check it, or change an earlier answer.",
    };
    format!("{}. {cure}", cause(view, shot, labels))
}

/// Given the answers before it.
pub fn cause(view: &View, shot: usize, labels: Labels) -> String {
    let Some(&Shot { cell, outcome }) = view.shots().get(shot) else {
        return "the fleet has no layout".to_owned();
    };
    let is_possible = |answer| {
        let mut earlier = view.after(shot);
        shots::record(&mut earlier, cell, answer).is_ok()
            && odds::checked_candidates(&earlier).is_ok()
    };
    let (at, name) = (labels.cell(cell), |ship: usize| view.config().ships()[ship].name());
    let [may_hit, may_sink] =
        [Answer::Outcome(Outcome::Hit(None)), Answer::NamelessSinking].map(is_possible);
    match outcome {
        Outcome::Miss => {
            format!("{at} cannot be a miss, since the fleet has no layout without it")
        }
        Outcome::Hit(Some(ship)) if view.is_sunk(ship) => {
            format!("{} is sunk", name(ship))
        }
        _ if !may_hit && !may_sink => format!("no ship that is left can lie at {at}"),
        Outcome::Sunk(ship) => {
            format!("{} cannot have sunk at {at} with these hits", name(ship))
        }
        Outcome::Hit(Some(ship)) => {
            format!("{} cannot be hit at {at} and stay afloat", name(ship))
        }
        _ if view.is_nameless_sinking(cell) => {
            format!("no ship that is left can have sunk at {at} with these hits")
        }
        _ if !may_hit => format!("a hit at {at} would have sunk a ship"),
        _ => format!("the fleet has no layout with a ship afloat at {at}"),
    }
}
