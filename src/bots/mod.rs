//! Computer players. A bot is handed a [`View`] and nothing else, so it cannot cheat, and its
//! move depends on that view and its seed alone.
//!
//! ```
//! use battleship::bots::{Bot, Strategy};
//! use battleship::{Board, Config};
//!
//! let config = Config::classic();
//! let mut board = Board::new(&config);
//! for placement in Bot::new(Strategy::Hard, 1).layout(&config).ok_or("no layout")? {
//!     board.place(placement)?;
//! }
//! let shooter = Bot::new(Strategy::Medium, 2);
//! while !board.incoming().is_fleet_sunk() {
//!     board.receive(&shooter.aim(board.incoming(), 1), 1)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod hard;
mod hiding;
mod occupant;
pub(crate) mod ranked_cells;
mod rival;
mod simple;
mod strategy;

use std::collections::HashSet;

use crate::random::Rng;
use crate::{Board, Cell, Config, Placement, View, layouts};
use hard::prior::Prior;
#[doc(hidden)]
pub use hard::training;
#[doc(hidden)]
pub use occupant::Occupant;
use ranked_cells::RankedCells;
#[doc(hidden)]
pub use rival::{Memory, PastGame};
pub use strategy::Strategy;

/// A strategy and the seed of its random numbers.
///
/// ```
/// # use battleship::bots::{Bot, Strategy};
/// # use battleship::{Config, View};
/// let view = View::new(&Config::classic());
/// let volley = Bot::new(Strategy::Medium, 7).aim(&view, 3);
/// assert_eq!(volley.len(), 3);
/// assert_eq!(volley, Bot::new(Strategy::Medium, 7).aim(&view, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    strategy: Strategy,
    seed: u64,
}

impl Bot {
    /// A bot that plays the same game again whenever it has the same seed and the same answers.
    pub const fn new(strategy: Strategy, seed: u64) -> Self {
        Self { strategy, seed }
    }

    /// How it plays.
    pub const fn strategy(self) -> Strategy {
        self.strategy
    }

    /// A placement for each ship, or `None` if the fleet is so tight that it found no layout.
    pub fn layout(self, config: &Config) -> Option<Vec<Placement>> {
        self.layout_with(&Memory::default(), config)
    }

    /// Only the rival uses the `memory`.
    #[doc(hidden)]
    pub fn layout_with(self, memory: &Memory, config: &Config) -> Option<Vec<Placement>> {
        match self.strategy {
            Strategy::Hard => hiding::layout(config, self.seed),
            Strategy::Rival => memory.layout(config, self.seed),
            _ => layouts::draw(config, &[], self.seed, &|_| 1.0),
        }
    }

    /// The cells to fire at: `shots` different new ones, or all that are left if that is fewer.
    pub fn aim(self, view: &View, shots: usize) -> Vec<Cell> {
        self.aim_with(&Memory::default(), view, shots)
    }

    /// Only the rival uses the `memory`.
    #[doc(hidden)]
    pub fn aim_with(self, memory: &Memory, view: &View, shots: usize) -> Vec<Cell> {
        let hard_with = |prior: &Prior| {
            let volley = hard::volley(view, shots, self.seed, prior);
            let others = if volley.len() < shots {
                simple::densest_possible(view, shots)
            } else {
                Vec::new()
            };
            (volley, others)
        };
        let mut rng = Rng::new(self.seed, view.shots().len() as u64);
        let (mut volley, mut rankings) = match self.strategy {
            Strategy::Random => (Vec::new(), Vec::new()),
            Strategy::Density => (Vec::new(), simple::densest(view, shots)),
            Strategy::Gentle => (Vec::new(), simple::gentle(view)),
            Strategy::Easy => (Vec::new(), simple::easy(view)),
            Strategy::Medium => (Vec::new(), simple::medium(view, shots)),
            Strategy::Hard => hard_with(&Prior::with_border_bias(view.config())),
            Strategy::Rival => hard_with(memory.prior(view.config())),
        };
        let mut anywhere = None;
        let mut taken: HashSet<Cell> = volley.iter().copied().collect();
        while volley.len() < shots {
            let preferred = rankings.iter_mut().find_map(|cells| cells.draw(&taken, &mut rng));
            let any = || {
                anywhere
                    .get_or_insert_with(|| RankedCells::tied(view.unfired()))
                    .draw(&taken, &mut rng)
            };
            let Some(cell) = preferred.or_else(any) else { break };
            taken.insert(cell);
            volley.push(cell);
        }
        volley
    }

    /// Sinks the rest of the fleet, one shot a turn, and returns the total number of shots on `board`.
    #[doc(hidden)]
    pub fn shots_to_sink(&self, memory: &Memory, mut board: Board) -> usize {
        while !board.incoming().is_fleet_sunk()
            && board.receive(&self.aim_with(memory, board.incoming(), 1), 1).is_ok()
        {}
        board.incoming().shots().len()
    }
}
