//! The strongest shooter. `docs/bots.md` explains the method.
//!
//! The likeliest cell is not the best shot: what counts is how few shots will cover all that is
//! left. A hand-made score picks a shortlist of cells, and a small network ranks them. Only the
//! four operations and square roots are used, which give the same result on every machine.

mod belief;
mod bit_set;
mod cell_maps;
mod endgame;
mod features;
mod finishing;
mod lattice;
mod map;
mod network;
pub(super) mod prior;
mod shares;
mod shortlist;
pub mod training;

use crate::odds::candidates::Candidates;
use crate::odds::density::density;
use crate::random::Rng;
use crate::{Cell, Config, View};
use belief::Belief;
use cell_maps::CellMaps;
use map::Map;
use network::Network;
use prior::Prior;
use shortlist::{Shortlist, certain_hit};

/// Noise added to ratings in the opening, where shots differ least, so that games vary. It costs
/// about a hundredth of a shot.
const OPENING_VARIETY: f32 = 0.04;
const OPENING_SHOTS: usize = 2;

/// Up to `shots` cells; fewer if no more can hold a ship.
pub(super) fn volley(view: &View, shots: usize, seed: u64, prior: &Prior) -> Vec<Cell> {
    let (candidates, [tie_noise, variety_noise]) = (Candidates::new(view), noise_maps(view, seed));
    let Some(mut belief) = Belief::new(&candidates, shots, prior) else {
        return large_board_volley(&candidates, shots, &tie_noise);
    };
    let mut volley = Vec::new();
    while volley.len() < shots
        && let Some(cell) = best_shot(&belief, view.config(), &tie_noise, &variety_noise)
    {
        belief.note_aimed(cell);
        volley.push(cell);
    }
    volley
}

/// Noise for breaking ties, and noise for variety. Both last the whole game, so that a seed keeps
/// to one search pattern.
fn noise_maps(view: &View, seed: u64) -> [Map; 2] {
    let mut rng = Rng::new(seed, u64::MAX - 1);
    [(); 2].map(|()| Map::from_fn(view.config().size(), |_| rng.fraction() as f32))
}

fn best_shot(
    belief: &Belief,
    config: &Config,
    tie_noise: &Map,
    variety_noise: &Map,
) -> Option<Cell> {
    let maps = CellMaps::new(belief);
    if config.mechanics().has_volleys() {
        return certain_hit(&maps)
            .or_else(|| maps.salvo_score(variety_noise).best(1, 0.0).first().copied());
    }
    let variety = if belief.shots_fired < OPENING_SHOTS { OPENING_VARIETY } else { 0.0 };
    let shortlist = Shortlist::new(belief, &maps, tie_noise);
    if belief.is_crowded
        && let Some(cell) = endgame::best_shot(belief, config, &maps.chance(), &shortlist.cells)
    {
        return Some(cell);
    }
    shortlist.best(Network::shipped(config), |cell| variety * variety_noise[cell])
}

/// For boards with too many placements to list: plain density, favouring a lattice that no unfound
/// ship can avoid.
fn large_board_volley(candidates: &Candidates, shots: usize, tie_noise: &Map) -> Vec<Cell> {
    /// A cell on the lattice counts double.
    const LATTICE_BONUS: f32 = 1.0;
    let (view, density) = (candidates.view, density(candidates));
    let unfired = |cell| if view.outcome_at(cell).is_none() { density[cell] as f32 } else { 0.0 };
    let density = Map::from_fn(density.size(), unfired);
    let unfound = candidates.groups.iter().filter(|group| group.named.is_none());
    let spacing = unfound.map(|group| group.length).min().unwrap_or(1);
    let lattice = lattice::blend(spacing, &density.map(|share| f32::from(share > 0.0)));
    let score = density.zip(&lattice, |share, on| share * (1.0 + LATTICE_BONUS * on));
    score.jittered(tie_noise).best(shots, 0.0)
}
