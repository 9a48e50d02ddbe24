//! What the odds and the bots have to say about people's games, and what those games add up to.

mod advice;
pub mod adviser;
mod billing;
pub mod daily;
mod finished;
mod honours;
mod lesson;
mod played;
pub mod review;
pub mod stats;

pub use advice::Advice;
pub use billing::Billing;
pub use finished::Finished;
pub use honours::Honours;
pub use lesson::Lesson;
pub use played::Played;
