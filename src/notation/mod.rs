//! Cells, shots and configs, read and written as people and programs spell them.

pub(crate) mod bounded;
pub mod briefing;
pub mod cell;
pub mod config;
pub mod day;
mod encoding;
mod excerpt;
mod heading;
pub mod integer;
pub mod json;
mod lines;
pub mod number_pair;
pub mod protocol;
mod quotes;
mod remark;
pub mod ship_name;
pub mod shots;
pub mod spoken;
pub mod words;

pub use excerpt::excerpt;
pub use remark::Remark;
