//! One room runs every game between people, or against the computer.
//!
//! A [`Room`] takes an [`Action`] from a seat and gives numbered [`Update`]s. A front end sums its
//! own seat's updates into a [`SeatView`], and draws that. The room has no clock, disk or thread:
//! each [`Step`] tells its owner what to store, pass on and work out.

mod action;
mod event;
mod local_seats;
mod move_stream;
mod overview;
mod record;
mod referee;
mod save_format;
mod saved;
mod seat_view;
mod setup;
mod summary;
mod task;

pub use action::{Action, Refusal};
pub use event::{Draft, Duty, Event, News, OutOfStep, Secret, Snapshot, Update};
pub use local_seats::LocalSeats;
pub use overview::Overview;
pub use referee::{Room, Step};
pub use save_format::SaveError;
pub use saved::SavedGame;
pub use seat_view::SeatView;
pub use setup::{Setup, SetupError};
pub use summary::GameSummary;
pub use task::{Done, Task};
