//! Everything that is read from disk or kept between runs.

pub mod archive;
pub mod calendar;
pub mod configs;
pub mod durable;
pub mod file;
pub mod games;
mod json_file;
pub mod layouts;
pub mod lessons;
pub mod listing;
pub mod lock;
pub mod names;
pub mod passwords;
pub mod position_writer;
pub mod positions;
pub mod save_file;
pub mod seats;
pub mod settings;
pub mod state_folder;
pub mod summaries;
