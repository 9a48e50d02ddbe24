//! Links to games on a server. Opening one waits for the network; after that, a thread does.

mod connection;
mod opening;
mod own_server;
mod pairing;
mod reconnect;
mod seat_store;

pub use connection::ConnectionError;
pub use opening::{Hosting, NewGame, ask_for_seat, host, is_awaited, join, resume, watch};
pub use pairing::{Search, SearchUpdate};
