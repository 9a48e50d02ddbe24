//! Advice during a game, the review after it, and stats over many games.

mod advice;
pub mod adviser;
pub mod daily;
mod finished;
mod game_result;
mod highlights;
mod lesson;
mod match_info;
pub mod mission;
pub mod review;
mod stars;
pub mod stats;
mod voyage;

pub use advice::Advice;
pub use finished::{Finished, GivingUp};
pub use game_result::GameResult;
pub use highlights::Highlights;
pub use lesson::{Forgotten, Lesson};
pub use match_info::MatchInfo;
pub use stars::{MAX_STARS, Stars};
pub use voyage::Voyage;
