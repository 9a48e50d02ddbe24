//! The service behind `serve` and `host`.
//!
//! Each socket is a task (`socket`), and so is each game that someone has open (`game_task`). A game
//! hands its writes to the one thread of the `database`, and its slow work to the `workers`.

mod admin;
mod ask;
mod assets;
mod clock;
mod database;
mod game_task;
mod handler;
mod health;
mod lifecycle;
mod limits;
mod listener;
mod new_game;
mod open_games;
mod origin;
mod outbox;
mod pairing;
mod password;
mod rate_limit;
mod removal;
mod routes;
mod secrets;
mod service;
mod settings;
mod socket;
mod sql;
mod workers;

pub use admin::{Admin, ListedGame};
pub use health::check_health;
pub use lifecycle::Server;
pub use limits::{Limits, seconds};
pub use listener::{advise_on_port, is_port_taken};
pub use origin::Origin;
pub use settings::{ServerSettings, data_folder, usual_address};
