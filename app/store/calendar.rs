//! The local date and time.

use std::time::UNIX_EPOCH;

use battleship::notation::day::Day;
use chrono::{DateTime, Local, Timelike};

/// In seconds since 1970.
pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

pub fn today() -> Day {
    Day(Local::now().date_naive())
}

/// Such as `2026-12-25 17:30`.
pub fn format_time(seconds: u64) -> String {
    // Later years have five digits. Only an edited save can have one.
    const LATEST: u64 = 253_402_000_000;
    let time = DateTime::from_timestamp(seconds.min(LATEST).cast_signed(), 0)
        .unwrap_or_default()
        .with_timezone(&Local);
    format!("{} {:02}:{:02}", Day(time.date_naive()), time.hour(), time.minute())
}
