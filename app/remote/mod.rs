//! Links to games on a server. Opening one waits for the network; after that, a thread does.

mod connection;
mod opening;
mod own_server;
mod reconnect;
mod seat_store;

pub use opening::{Hosting, NewGame, host, is_awaited, join, resume, watch};
