//! Why a game was won or lost.

mod analysis;
mod breakdown;
mod explanation;
mod json;
mod shots_lost;
mod steps;
mod verdicts;
pub mod wording;

pub use analysis::{Analysis, Summary};
pub use breakdown::{Breakdown, Cause};
pub use explanation::Explanation;
pub use json::json;
pub use shots_lost::BadHabit;
pub use steps::ReviewSteps;
pub use verdicts::{Turn, Verdict};

/// Whether a review is cheap enough to be made before it is asked for.
pub fn is_quick_to_review(config: &crate::Config) -> bool {
    const MAX_CELLS: usize = 144;
    config.size().area() <= MAX_CELLS
}
