//! Links to games on a server. Opening one waits for the network; after that, a thread does.

mod keeping;
mod lifeline;
mod opening;
mod own_server;
mod wire;

pub use opening::{GamePlan, Venue, host, is_awaited, join, resume, watch};
