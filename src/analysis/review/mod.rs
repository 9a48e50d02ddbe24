//! Why a game was won or lost.

mod json;
mod verdicts;
pub mod wording;

pub use json::json;
pub use verdicts::{Analysis, Summary, Turn, Verdict};
