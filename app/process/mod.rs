//! Running bots, and other people's programs.

mod bot_spec;
mod child;
mod groups;
mod launch;
mod program;
mod python;
mod running_bot;
mod sandbox;
mod transcript;

pub use bot_spec::BotSpec;
pub use child::{ErrorOutput, OutOfResources};
#[cfg(unix)]
pub use groups::kill_all;
pub use launch::Launch;
pub use python::Python;
pub use running_bot::{Fault, Forfeit, RunningBot, illegal_layout, illegal_shot};
pub use sandbox::Sandbox;
