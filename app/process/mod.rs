//! Running bots: built-in ones, and programs that speak the protocol.

mod bot_spec;
mod child;
mod program;
mod register;
mod running_bot;
mod transcript;

pub use bot_spec::BotSpec;
pub use child::{ErrorOutput, Shortage};
#[cfg(unix)]
pub use register::end_all;
pub use running_bot::{Forfeit, Offence, RunningBot, illegal_layout, illegal_shot};
