//! What the trainer in `tools/` needs of `hard`: its network, and its view of a position.

use super::belief::{Belief, Unfound};
use super::cell_maps::CellMaps;
use super::map::Map;
pub use super::network::{CELL_INPUTS, INPUTS, Layer, Network, POSITION_INPUTS, UNITS, inputs};
use super::prior::Prior;
pub use super::shortlist::Shortlist;
use crate::odds::candidates::Candidates;
use crate::{Cell, View};

/// A position as `hard` sees it, assuming uniform placement.
pub struct Position {
    /// What the network is given.
    pub shortlist: Shortlist,
    belief: Belief,
    maps: CellMaps,
}

/// The unfound ships of one length.
#[derive(Clone, Copy)]
pub struct UnfoundShips {
    /// In cells.
    pub length: usize,
    /// Not a whole number, where hits do not name their ship.
    pub expected_ships: f32,
    /// The chance that one of them is on the cell that was asked about.
    pub chance: f32,
    /// The chance that one of them is on their likeliest cell.
    pub best_chance: f32,
    /// About how many cells one could still be on.
    pub spread: f32,
}

impl Position {
    /// `None` on a board too large for the network.
    pub fn new(view: &View, seed: u64) -> Option<Self> {
        let belief = Belief::new(&Candidates::new(view), 1, &Prior::EVEN)?;
        let (maps, [tie_noise, _]) = (CellMaps::new(&belief), super::noise_maps(view, seed));
        Some(Self { shortlist: Shortlist::new(&belief, &maps, &tie_noise), belief, maps })
    }

    /// Whether the chances are too rough to tell luck from skill, as estimates under `no-touch` are.
    pub fn is_rough(&self) -> bool {
        self.belief.is_estimate && !self.belief.may_touch
    }

    /// The cell that is likeliest to be a hit.
    pub fn likeliest(&self) -> Cell {
        self.maps.chance().best(1, 0.0)[0]
    }

    /// The unfound ships by length, with their chances at `cell`.
    pub fn unfound_ships(&self, cell: Cell) -> Vec<UnfoundShips> {
        let of_length = |(&Unfound { length, .. }, density): (&Unfound, &Map)| UnfoundShips {
            length,
            expected_ships: density.sum() / length as f32,
            chance: density[cell],
            best_chance: density.peak(),
            spread: density.scaled().map(f32::sqrt).sum(),
        };
        self.belief.unfound.iter().zip(&self.maps.densities).map(of_length).collect()
    }

    /// How many ships are expected to be hit but afloat, and the chances of one at `cell` and at the best cell.
    pub fn wounded(&self, cell: Cell) -> (f32, f32, f32) {
        (self.maps.wounded, self.maps.wound[cell], self.maps.wound.peak())
    }
}
