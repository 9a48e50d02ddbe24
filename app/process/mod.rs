//! Running bots: built-in ones, and programs that speak the protocol.

mod bot_spec;
mod child;
mod groups;
mod program;
mod running_bot;
mod transcript;

pub use bot_spec::BotSpec;
pub use child::{ErrorOutput, OutOfResources};
#[cfg(unix)]
pub use groups::kill_all;
pub use running_bot::{Fault, Forfeit, RunningBot, illegal_layout, illegal_shot};
