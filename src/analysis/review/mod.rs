//! Why a game was won or lost.

mod analysis;
mod explanation;
mod json;
mod reckoning;
mod slips;
mod verdicts;
pub mod wording;

pub use analysis::{Analysis, Summary};
pub use explanation::Explanation;
pub use json::json;
pub use reckoning::{Cause, Reckoning};
pub use slips::BadHabit;
pub use verdicts::{Turn, Verdict};

/// Whether a review is cheap enough to be made before it is asked for.
pub fn is_quick_to_review(config: &crate::Config) -> bool {
    const MOST_CELLS: usize = 144;
    config.size().area() <= MOST_CELLS
}
