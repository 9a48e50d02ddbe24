//! Everything that a player keeps, in one file that passes between devices.

mod format;
mod merge;
mod report;

pub use format::{Archive, ArchivedGame, ArchivedPosition, ArchivedSeat};
pub use merge::{GameToStore, StoredCopy};
pub use report::ImportReport;
