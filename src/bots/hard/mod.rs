//! The strongest shooter. `docs/bots.md` explains the method.
//!
//! The likeliest cell is not the best shot: what counts is how few shots will cover all that is
//! left. A hand-made score picks a shortlist of cells, and a small network ranks them. Only the
//! four operations and square roots are used, which give the same result on every machine.

mod belief;
mod features;
mod lattice;
mod map;
mod network;
mod outlook;

use crate::dice::Dice;
use crate::odds::density::density;
use crate::odds::survey::Survey;
use crate::{Cell, Rule, View};
use belief::Belief;
use features::Features;
use map::Map;
use outlook::Outlook;

const SHORTLIST: usize = 20;
/// Of the best score, the share that a cell needs to be shortlisted.
const SHORTLIST_FLOOR: f32 = 0.35;
const CERTAIN: f32 = 0.9999;
/// The seed's say in a rating. It has more in the opening, where shots differ least.
const VARIETY: f32 = 4.0;
const OPENING_VARIETY: f32 = 10.0;
const OPENING_SHOTS: usize = 3;

/// Up to `shots` cells; fewer if no more can hold a ship.
pub(super) fn volley(view: &View, shots: usize, seed: u64) -> Vec<Cell> {
    let survey = Survey::new(view);
    // The same all game, so that a seed keeps to the pattern that it began.
    let mut dice = Dice::new(seed, u64::MAX - 1);
    let [ties, taste] =
        [(); 2].map(|()| Map::from_fn(view.config().size(), |_| dice.fraction() as f32));
    let Some(mut belief) = Belief::new(&survey, shots) else {
        return on_a_wide_sea(&survey, shots, &ties);
    };
    let mut volley = Vec::new();
    while volley.len() < shots
        && let Some(cell) = best_shot(&belief, view.config().has(Rule::Salvo), &ties, &taste)
    {
        belief.note_aimed(cell);
        volley.push(cell);
    }
    volley
}

fn best_shot(belief: &Belief, is_salvo: bool, ties: &Map, taste: &Map) -> Option<Cell> {
    let outlook = Outlook::new(belief);
    if let Some(cell) = belief.size.cells().find(|&cell| outlook.wound[cell] > CERTAIN) {
        return Some(cell);
    }
    if is_salvo {
        return outlook.haste(taste).best(1, 0.0).first().copied();
    }
    let score = outlook.score(ties);
    let features = Features::new(belief, &outlook, &score);
    let variety = if belief.shots_fired < OPENING_SHOTS { OPENING_VARIETY } else { VARIETY };
    let rating = |cell: Cell| network::rate(&features.of(cell)) + variety * taste[cell];
    let shortlist = score.best(SHORTLIST, SHORTLIST_FLOOR).into_iter();
    shortlist
        .map(|cell| (rating(cell), cell))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, cell)| cell)
}

/// With too many placements to list: plain density, kept to a lattice that no unfound ship can
/// slip through.
fn on_a_wide_sea(survey: &Survey, shots: usize, ties: &Map) -> Vec<Cell> {
    const LATTICE_BONUS: f32 = 1.0;
    let (view, density) = (survey.view, density(survey));
    let unfired = |cell| if view.outcome_at(cell).is_none() { density[cell] as f32 } else { 0.0 };
    let density = Map::from_fn(density.size(), unfired);
    let unfound = survey.groups.iter().filter(|group| group.named.is_none());
    let spacing = unfound.map(|group| group.length).min().unwrap_or(1);
    let lattice = lattice::blend(spacing, &density.map(|share| f32::from(share > 0.0)));
    let score = density.zip(&lattice, |share, on| share * (1.0 + LATTICE_BONUS * on));
    score.jittered(ties).best(shots, 0.0)
}
