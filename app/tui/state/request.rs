use std::sync::Arc;

use battleship::analysis::Finished;

use super::job::Job;

/// What a screen asks of its surroundings.
pub enum Request {
    /// Goes to the game that this job opens.
    Open(Job),
    Review(Arc<Finished>),
    Stats,
    Games,
    Voyage,
    SwitchPace,
    StopSearch,
    /// Returns from a review or the stats.
    Back,
    Ask(Question),
    /// To the clipboard.
    Copy(String),
    Menu,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    StartAnew,
    Delete,
    Forget,
    /// Whether to go to the game with somebody who has just come.
    PlayStranger,
    Leave,
    Quit,
}
