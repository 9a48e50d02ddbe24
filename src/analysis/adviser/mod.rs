//! Advice on a game that is played elsewhere, whose answers the player passes on.

mod assessment;
mod instruction;
mod position;

pub use assessment::Assessment;
pub use instruction::Instruction;
pub use position::{Contradiction, Position};
