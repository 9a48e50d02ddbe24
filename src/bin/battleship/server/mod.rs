//! The service behind `serve` and `host`.
//!
//! Each socket is a task (`socket`), and so is each game that someone has open (`umpire`). A game
//! hands its writes to the one thread of the `database`, and its slow work to the `workers`.

pub mod address;
mod assets;
mod audience;
mod clock;
mod database;
mod doorman;
mod janitor;
mod limits;
mod listener;
mod lobby;
mod order;
mod questions;
mod routes;
mod running;
mod secrets;
mod service;
mod site;
mod socket;
mod tables;
mod umpire;
mod visitor;
mod workers;

pub use limits::Limits;
pub use listener::{advise_on_port, is_port_taken};
pub use running::{Server, ServerSettings};
