//! The settings of one run of the arena.

use std::path::PathBuf;
use std::time::Duration;

use battleship::Config;
use battleship::layouts::EvenDraw;

use super::pairings;
use crate::process::{BotSpec, ErrorOutput, RunningBot};

/// The games that the arena is to play.
pub struct Contest {
    pub config: Config,
    /// One, two for a duel, or more for a tournament.
    pub bots: Vec<BotSpec>,
    /// The layouts that a lone bot shoots at.
    pub targets: Option<EvenDraw>,
    /// Games per pairing.
    pub games: u64,
    pub seed: u64,
    pub move_time: Duration,
}

/// Where the results go.
pub struct Outputs {
    pub is_json: bool,
    pub page: Option<PathBuf>,
    pub csv: Option<PathBuf>,
    /// A folder for a few games of each pairing.
    pub games: Option<PathBuf>,
}

impl Contest {
    pub fn is_a_tournament(&self) -> bool {
        self.bots.len() > 2
    }

    pub(super) fn pairings(&self) -> Vec<[usize; 2]> {
        pairings::draw(self.bots.len(), self.seed)
    }

    /// A tournament captures standard error, since that of many bots would bury the table.
    pub(super) fn instantiate(&self, bot: usize) -> Box<dyn RunningBot> {
        let error_output =
            if self.is_a_tournament() { ErrorOutput::Capture } else { ErrorOutput::Inherit };
        self.bots[bot].instantiate(self.move_time, error_output)
    }
}
