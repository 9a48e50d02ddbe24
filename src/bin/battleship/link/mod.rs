//! A front end's only way to a game. Actions go up the link; its own seats' updates come down.

mod host;
mod host_thread;
mod inbox;
pub mod local;
mod near_end;
mod uplink;

pub use inbox::Delivery;
pub use near_end::Link;
