//! `hard`, with a memory of one player's finished games. `docs/rival.md` explains the method.
//!
//! A [`Memory`] holds only games that are over, so it cannot leak the fleet that is being fired at.

mod baseline;
mod crowd;
mod habit_report;
mod memory;
mod models;
mod placing;
mod tendency;

pub use memory::{Memory, PastGame};
