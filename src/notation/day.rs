//! A day of the calendar, spelt `2026-12-25`.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};

use super::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Day(pub NaiveDate);

impl Day {
    /// 1 January of the year 1 is day 1.
    pub fn number(self) -> i32 {
        self.0.num_days_from_ce()
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let [year, month, day] = text.trim().split('-').collect::<Vec<_>>()[..] else {
                return None;
            };
            let is_plain = year.len() == 4 && !text.contains('+');
            NaiveDate::from_ymd_opt(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
                .filter(|_| is_plain)
        };
        let fix = "Give the year, month and day, as in 2026-12-25";
        read().map(Self).ok_or_else(|| format!("`{}` is not a date. {fix}", excerpt(text)))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

serde_plain::derive_serialize_from_display!(Day);
serde_plain::derive_deserialize_from_fromstr!(Day, "a date such as 2026-12-25");
