//! What the odds and the bots have to say about people's games.

mod advice;
pub mod adviser;
mod finished;
pub mod review;
pub mod stats;

pub use advice::Advice;
pub use finished::Finished;
