//! A front end's only way to a game. Actions go up the link; its own seats' updates come down.

mod bot_opponent;
mod chore;
mod host;
mod host_thread;
mod inbox;
mod link;
pub mod local;
mod online_state;
pub mod remote;
mod status_lines;
pub mod unfinished;
mod uplink;

pub use bot_opponent::BotOpponent;
pub use inbox::Delivery;
pub use link::Link;
pub use online_state::OnlineState;
pub use status_lines::StatusLines;
