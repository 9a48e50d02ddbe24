//! A review's figures in words.

use super::explanation::about;
use super::{Summary, Verdict};
use crate::analysis::Finished;
use crate::notation::cell::Labels;
use crate::notation::words;
use crate::{Move, Side};

pub const MEASURES: [&str; 5] = [
    "Aim is how well you chose where to fire, whether you hit or not. Each choice that is worse than the hard computer's makes a game a little longer.",
    "Hiding is how many more shots one fleet takes to find than the other.",
    "Luck is the rest of the winner's lead: what aim and hiding do not explain.",
    "A wasted shot fell where no ship could be.",
    "A costly shot is one of a side's three worst: such as a 20% chance of a hit, where the hard computer would take 30% or more.",
];

pub const ESTIMATES: &str =
    "A chance marked ± 2 is an estimate: 19 times in 20 it is within 2 points of the truth.";

pub fn hits(summary: &Summary) -> String {
    format!("{}, {}", words::count(summary.shots, "shot"), words::count(summary.hits, "hit"))
}

/// The two sides' figures differ by the verdict's part for aim.
pub fn aim(summary: &Summary) -> String {
    match summary.shots_lost.round() {
        0.0 => "Aim: poor choices cost nothing".to_owned(),
        lost => format!("Aim: poor choices cost {}", about(lost)),
    }
}

pub fn chances(verdict: &Verdict, labels: Labels) -> String {
    let [taken, best] = [verdict.chance, verdict.best_chance].map(words::percent);
    let chance = words::chance(verdict.chance, verdict.margin, " chance");
    let margin = verdict.margin.unwrap_or(0.0);
    if taken == best || verdict.best_chance - verdict.chance < margin {
        return format!("{chance}, as good as any");
    }
    let about = if verdict.is_exact || verdict.best_chance == 1.0 { "" } else { "about " };
    format!("{chance}, best {about}{best}% at {}", labels.cell(verdict.best))
}

/// Such as `Ada won` or, for a `reader`, `Ada won: you resigned`.
pub fn result(finished: &Finished, reader: Option<Side>) -> String {
    let name = |side, you: &str| match reader == Some(side) {
        true => you.to_owned(),
        false => finished.player_in_words(side),
    };
    if let Some(title) = finished.match_info.title().filter(|_| finished.match_info.is_solo()) {
        let shots = finished.game.player(Side::One).view().shots().len();
        let how = match finished.winner {
            Side::One => "sunk in",
            Side::Two if finished.was_given_up() => "given up after",
            Side::Two => "still afloat after",
        };
        return format!("{title}: {how} {}", words::count(shots, "shot"));
    }
    match finished.game.moves().last() {
        Some(&Move::Resign(side)) => {
            let how = finished.giving_up.in_words();
            format!("{} won: {} {how}", name(finished.winner, "You"), name(side, "you"))
        }
        _ => format!("{} won", name(finished.winner, "You")),
    }
}
