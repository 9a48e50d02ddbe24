use std::path::PathBuf;
use std::time::Duration;

use battleship::Config;
use battleship::layouts::EvenDraw;

use crate::process::{BotSpec, ErrorOutput, RunningBot};

/// What is to be played.
pub struct Contest {
    pub config: Config,
    /// One, two for a duel, or more for a tournament.
    pub bots: Vec<BotSpec>,
    /// What a lone bot shoots at.
    pub targets: Option<EvenDraw>,
    /// For each pairing.
    pub games: u64,
    pub seed: u64,
    pub move_time: Duration,
}

/// What is to be made of it.
pub struct Outputs {
    pub is_json: bool,
    pub page: Option<PathBuf>,
    /// A folder for a few games of each pairing.
    pub games: Option<PathBuf>,
}

impl Contest {
    pub fn is_a_tournament(&self) -> bool {
        self.bots.len() > 2
    }

    /// A whole class's standard error would drown the table.
    pub(super) fn contestant(&self, bot: usize) -> Box<dyn RunningBot> {
        let chatter =
            if self.is_a_tournament() { ErrorOutput::Kept } else { ErrorOutput::PassedThrough };
        self.bots[bot].contestant(self.move_time, chatter)
    }
}
