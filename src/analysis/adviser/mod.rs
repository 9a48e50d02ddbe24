//! Advice on a game that is played elsewhere, whose answers the player passes on.

mod assessment;
mod edits;
mod instruction;
mod position;
mod refusal;

pub use assessment::Assessment;
pub use instruction::Instruction;
pub use position::{Contradiction, Position};
