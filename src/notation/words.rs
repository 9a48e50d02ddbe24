//! Phrases that several front ends use.

use std::time::Duration;

use crate::{BySide, Config, FireError, Outcome, Rule, Side, Size, View};

use crate::notation::cell::Labels;
use crate::notation::excerpt;

const TIME_UNITS: [(u64, &str); 3] = [(86_400, "day"), (3600, "hour"), (60, "minute")];

/// Why a shot was refused, with cells as the board shows them.
pub fn refused_shot(error: &FireError, labels: Labels, size: Size) -> String {
    let labels = labels.on(size);
    match *error {
        FireError::OffBoard(_) => format!("{error}, which runs from {}", labels.span(size)),
        FireError::Repeated(cell) => format!("{} has already been fired at", labels.cell(cell)),
        FireError::Island(cell) => format!("{} is an island", labels.cell(cell)),
        _ => error.to_string(),
    }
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

/// Such as `10 x 10, ships of 2 3 5`.
pub fn game(config: &Config) -> String {
    let lengths: Vec<String> =
        config.ships().iter().map(|ship| ship.length().to_string()).collect();
    let rules: String = config.rule_names().map(|name| format!(", {name}")).collect();
    format!(
        "{} x {}, ships of {}{rules}",
        config.size().rows,
        config.size().cols,
        excerpt(&lengths.join(" "))
    )
}

pub struct RuleWords {
    /// For a game's title.
    pub brief: &'static str,
    pub meaning: &'static str,
}

pub fn rule(rule: Rule) -> RuleWords {
    let (brief, meaning) = match rule {
        Rule::Salvo => (
            "a shot for each ship",
            "A turn has a shot for each of your ships afloat, all fired together.",
        ),
        Rule::HitAgain => ("fire again after a hit", "A hit earns another shot."),
        Rule::NoTouch => ("ships never touch", "Ships may not touch, not even at a corner."),
        Rule::QuietHits => ("hits name no ship", "A hit does not name the ship. Sinking it does."),
        Rule::QuietSinkings => (
            "only hit or miss",
            "You are told only hit or miss, and of no sinking until the whole fleet is gone.",
        ),
        Rule::ThreeShots => ("three shots a turn", "A turn has three shots, all fired together."),
    };
    RuleWords { brief, meaning }
}

/// What a shooter knows of a fleet's strength, such as `3 afloat` or `7 hits to go`.
pub fn fleet_left(view: &View) -> String {
    match view.config().mechanics().sinkings_are_told || view.is_fleet_sunk() {
        true => format!("{} afloat", view.ships_afloat()),
        false => format!("{} to go", count(view.hits_needed(), "hit")),
    }
}

/// An error's message, with a capital and a full stop.
pub fn sentence(message: &str) -> String {
    let mut chars = message.trim_end_matches('.').chars();
    // A message may start with a file's name, which must stay as it is.
    let is_a_word =
        message.split([' ', ',']).next().is_some_and(|word| word.chars().all(char::is_alphabetic));
    let first =
        chars.next().map(|first| if is_a_word { first.to_ascii_uppercase() } else { first });
    first.into_iter().chain(chars).chain(['.']).collect()
}

/// Such as `45 seconds`, `2 minutes` or `3 days`, in the largest unit that is exact.
pub fn span(seconds: u64) -> String {
    let exact = TIME_UNITS.into_iter().find(|&(length, _)| seconds.is_multiple_of(length));
    let (length, unit) = exact.unwrap_or((1, "second"));
    count(seconds / length, unit)
}

/// Such as `45 seconds`, `2:30`, `11:59:30` or `2 days and 23 hours`. Only seconds are rounded up.
pub fn time_left(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    match (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60) {
        (0, 0, 0) => count(seconds, "second"),
        (0, 0, minutes) => format!("{minutes}:{:02}", seconds % 60),
        (0, hours, minutes) => format!("{hours}:{minutes:02}:{:02}", seconds % 60),
        (days, 0, _) => count(days, "day"),
        (days, hours, _) => listed([count(days, "day"), count(hours, "hour")]),
    }
}

/// A player's name, or their number if they gave none.
pub fn player(name: &str, side: Side) -> String {
    match name {
        "" => format!("Player {}", side.number()),
        name => excerpt(name),
    }
}

/// Such as `A`, `A and B` or `A, B and C`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    match &items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>()[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        few => few.concat(),
    }
}

/// Such as `Ada 2, Bo 1`.
pub fn score(name: impl Fn(Side) -> String, wins: BySide<u32>) -> String {
    Side::BOTH.map(|side| format!("{} {}", name(side), wins[side])).join(", ")
}

/// A whole number of per cent that is 0 or 100 only when it is certain.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1".to_owned(),
        100.0 if chance < 1.0 => ">99".to_owned(),
        rounded => rounded.to_string(),
    }
}

/// Such as `21%` for a count, and for an estimate `about 21% (± 2)` or `about 21% (a guess)`.
/// A `noun`, such as ` chance`, follows the figure.
pub fn chance(chance: f64, margin: Option<f64>, noun: &str) -> String {
    let percent = percent(chance);
    match margin {
        Some(margin) if margin > 0.0 && chance > 0.0 && chance < 1.0 => {
            format!("about {percent}%{noun} (± {})", (margin * 100.0).ceil())
        }
        None if chance > 0.0 && chance < 1.0 => format!("about {percent}%{noun} (a guess)"),
        _ => format!("{percent}%{noun}"),
    }
}

/// How sure an estimate is, as a sentence.
pub fn margin(margin: Option<f64>) -> String {
    match margin.map(|margin| (margin * 1000.0).ceil() / 10.0) {
        Some(points) => format!("19 times in 20, no cell is off by more than {points:.1} points."),
        None => "It is a guess: there is no telling how far off it is.".to_owned(),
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
    fn a_sentence_gets_a_capital_unless_it_starts_with_a_files_name() {
        let messages = ["aim, hiding and luck", "game.txt is empty"];
        assert_eq!(messages.map(sentence), ["Aim, hiding and luck.", "game.txt is empty."]);
    }

    #[test]
    fn rounding_never_claims_certainty() {
        assert_eq!([0.0, 0.001, 0.214, 0.999, 1.0].map(percent), ["0", "<1", "21", ">99", "100"]);
    }

    #[test]
    fn an_estimate_comes_with_its_margin_rounded_up_unless_the_cell_is_proved() {
        let cases =
            [(0.2, Some(0.0)), (0.2, Some(0.011)), (0.2, None), (1.0, Some(0.5)), (0.0, None)];
        assert_eq!(
            cases.map(|(value, margin)| chance(value, margin, "")),
            ["20%", "about 20% (± 2)", "about 20% (a guess)", "100%", "0%"]
        );
    }

    #[test]
    fn the_time_left_is_never_overstated() {
        assert_eq!(
            [45, 150, 9000, 86_400, 216_000].map(|it| time_left(Duration::from_secs(it))),
            ["45 seconds", "2:30", "2:30:00", "1 day", "2 days and 12 hours"]
        );
    }

    #[test]
    fn counts_have_commas_and_plurals() {
        assert_eq!(
            [0, 1, 1_234_567].map(|n| count(n, "shot")),
            ["0 shots", "1 shot", "1,234,567 shots"]
        );
    }
}
