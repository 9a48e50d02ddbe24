//! A front end's only way to a game. Actions go up the link; its own seats' updates come down.

mod bulletin;
mod chore;
mod company;
mod guest;
mod host;
mod host_thread;
mod inbox;
pub mod local;
mod near_end;
pub mod remote;
pub mod unfinished;
mod uplink;

pub use bulletin::Bulletin;
pub use company::Company;
pub use guest::GuestBot;
pub use inbox::Delivery;
pub use near_end::Link;
