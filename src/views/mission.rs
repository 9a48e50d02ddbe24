//! A mission of the voyage.

use serde::Serialize;

use crate::Config;
use crate::analysis::mission::Mission;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MissionView {
    number: usize,
    title: &'static str,
    story: &'static [String],
    idea: &'static str,
    goal: String,
    game: &'static Config,
}

impl MissionView {
    pub fn new(mission: &'static Mission) -> Self {
        let Mission { number, title, story, idea, config: game, .. } = mission;
        Self { number: *number, title, story, idea, goal: mission.goal_in_words(), game }
    }
}
