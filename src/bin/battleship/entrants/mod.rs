//! Bots as a referee meets them: built in, or another program that speaks the protocol.

mod contestant;
mod entrant;
mod process;
mod program;
mod register;
mod transcript;

pub use contestant::{Contestant, Forfeit, Offence, illegal_layout, illegal_shot};
pub use entrant::Entrant;
pub use process::{Chatter, Shortage};
#[cfg(unix)]
pub use register::end_all;
