//! `hard`, with a memory of one player's finished games. `docs/rival.md` explains the method.
//!
//! A [`Memory`] holds only games that are over, so it cannot leak the fleet that is being fired at.

mod atlas;
mod crowd;
mod evasion;
mod memory;
mod remarks;
mod tendency;
mod theories;

pub use memory::{Encounter, Memory};
