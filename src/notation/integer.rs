//! Integers as Python's `int()` reads them, which the classic dialogue must match.

use std::fmt::{self, Display};

use unicode_general_category::{GeneralCategory, get_general_category};

/// An integer of any size.
#[derive(Debug, PartialEq, Eq)]
pub struct Integer {
    negative: bool,
    /// ASCII, without leading zeros, and so empty for 0.
    digits: String,
}

impl Integer {
    /// Allows space around, one sign, digits of any script and single underscores between them.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let mut digits = String::new();
        for group in text.strip_prefix(['+', '-']).unwrap_or(text).split('_') {
            if group.is_empty() {
                return None;
            }
            for c in group.chars() {
                digits.push(ascii_digit(c)?);
            }
        }
        let digits = digits.trim_start_matches('0').to_owned();
        Some(Self { negative: text.starts_with('-') && !digits.is_empty(), digits })
    }

    /// As a row or column. One that is negative or huge becomes one that no board has.
    pub fn index(&self) -> usize {
        if self.negative { usize::MAX } else { self.count() }
    }

    /// As a length, with 0 for a negative one.
    pub fn count(&self) -> usize {
        if self.negative || self.digits.is_empty() {
            0
        } else {
            self.digits.parse().unwrap_or(usize::MAX)
        }
    }
}

impl Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{:0>1}", if self.negative { "-" } else { "" }, self.digits)
    }
}

pub fn is_digit(c: char) -> bool {
    get_general_category(c) == GeneralCategory::DecimalNumber
}

/// Unicode keeps each script's digits together in rising order, in runs of ten.
fn ascii_digit(c: char) -> Option<char> {
    let place_in_run = ('\0'..=c).rev().take_while(|&earlier| is_digit(earlier)).count();
    char::from_digit(place_in_run.checked_sub(1)? as u32 % 10, 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_python_reads() {
        let huge = "-123456789012345678901234567890";
        let cases = [(" +007\t", "7"), ("-0", "0"), ("1_0_0", "100"), ("٤２", "42"), ("𝟡𝟘", "90")];
        for (text, value) in cases.into_iter().chain([(huge, huge)]) {
            assert_eq!(Integer::parse(text).unwrap().to_string(), value);
        }
    }

    #[test]
    fn refuses_what_python_refuses() {
        for text in ["", "-", "- 1", "+-1", "_1", "1_", "1__0", "1.0", "0x1", "²", "1 2", "\x1c1"]
        {
            assert_eq!(Integer::parse(text), None, "{text:?}");
        }
    }
}
