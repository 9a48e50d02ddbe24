use std::time::Duration;

use battleship::Config;
use battleship::layouts::EvenDraw;

use super::entrant::Entrant;

/// What is to be played.
pub struct Contest {
    pub config: Config,
    /// One, or two for a duel.
    pub bots: Vec<Entrant>,
    /// What a lone bot shoots at.
    pub targets: Option<EvenDraw>,
    pub games: u64,
    pub seed: u64,
    pub move_time: Duration,
}
