//! The strongest shooter. `docs/bots.md` explains the method.
//!
//! The likeliest cell is not the best shot: what counts is how few shots will cover all that is
//! left. A hand-made score picks a shortlist of cells, and a small network ranks them. Only the
//! four operations and square roots are used, which give the same result on every machine.

mod belief;
mod endgame;
mod features;
mod lattice;
mod map;
mod network;
mod outlook;
pub(super) mod prior;
mod pursuit;
mod sets;
mod shares;
mod shortlist;
mod thrift;
pub mod training;

use crate::odds::density::density;
use crate::odds::survey::Survey;
use crate::random::Rng;
use crate::{Cell, Config, Rule, View};
use belief::Belief;
use map::Map;
use network::Network;
use outlook::Outlook;
use prior::Prior;
use shortlist::{Shortlist, certain_hit};

/// Noise added to ratings in the opening, where shots differ least, so that games vary. It costs
/// about a hundredth of a shot.
const OPENING_VARIETY: f32 = 0.04;
const OPENING_SHOTS: usize = 2;

/// Up to `shots` cells; fewer if no more can hold a ship.
pub(super) fn volley(view: &View, shots: usize, seed: u64, prior: &Prior) -> Vec<Cell> {
    let (survey, [ties, taste]) = (Survey::new(view), quirks(view, seed));
    let Some(mut belief) = Belief::new(&survey, shots, prior) else {
        return on_a_wide_sea(&survey, shots, &ties);
    };
    let mut volley = Vec::new();
    while volley.len() < shots
        && let Some(cell) = best_shot(&belief, view.config(), &ties, &taste)
    {
        belief.note_aimed(cell);
        volley.push(cell);
    }
    volley
}

/// Noise for breaking ties, and noise for variety. Both last the whole game, so that a seed keeps
/// to one search pattern.
fn quirks(view: &View, seed: u64) -> [Map; 2] {
    let mut rng = Rng::new(seed, u64::MAX - 1);
    [(); 2].map(|()| Map::from_fn(view.config().size(), |_| rng.fraction() as f32))
}

fn best_shot(belief: &Belief, config: &Config, ties: &Map, taste: &Map) -> Option<Cell> {
    let outlook = Outlook::new(belief);
    if config.has(Rule::Salvo) {
        return certain_hit(&outlook)
            .or_else(|| outlook.haste(taste).best(1, 0.0).first().copied());
    }
    let variety = if belief.shots_fired < OPENING_SHOTS { OPENING_VARIETY } else { 0.0 };
    let shortlist = Shortlist::new(belief, &outlook, ties);
    if belief.is_crowded
        && let Some(cell) = endgame::best_shot(belief, config, &outlook.chance(), &shortlist.cells)
    {
        return Some(cell);
    }
    shortlist.best(Network::shipped(config), |cell| variety * taste[cell])
}

/// For boards with too many placements to list: plain density, favouring a lattice that no unfound
/// ship can avoid.
fn on_a_wide_sea(survey: &Survey, shots: usize, ties: &Map) -> Vec<Cell> {
    /// A cell on the lattice counts double.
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
