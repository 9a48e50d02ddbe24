//! Phrases that several front ends use.

use battleship::{Cell, Config, Outcome};

/// A cell as people type it.
pub fn cell(cell: Cell) -> String {
    format!("{}, {}", cell.row, cell.col)
}

/// Such as `miss`, `hit Carrier` or `sank Carrier`.
pub fn outcome(outcome: Outcome, config: &Config) -> String {
    let name = |ship: usize| config.ships()[ship].name();
    match outcome {
        Outcome::Miss => "miss".to_owned(),
        Outcome::Hit(None) => "hit".to_owned(),
        Outcome::Hit(Some(ship)) => format!("hit {}", name(ship)),
        Outcome::Sunk(ship) => format!("sank {}", name(ship)),
    }
}

/// A whole number of per cent that is 0 or 100 only when it is certain.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1".to_owned(),
        100.0 if chance < 1.0 => ">99".to_owned(),
        rounded => rounded.to_string(),
    }
}

/// Such as `1 shot` or `1,200 shots`.
pub fn count(count: impl ToString, noun: &str) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{} {noun}{}", groups.join(","), if digits == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_claims_certainty() {
        assert_eq!([0.0, 0.001, 0.214, 0.999, 1.0].map(percent), ["0", "<1", "21", ">99", "100"]);
    }

    #[test]
    fn counts_have_commas_and_plurals() {
        assert_eq!(
            [0, 1, 1_234_567].map(|n| count(n, "shot")),
            ["0 shots", "1 shot", "1,234,567 shots"]
        );
    }
}
