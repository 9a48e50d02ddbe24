//! A review's figures in words.

use super::{Summary, Verdict};
use crate::analysis::Finished;
use crate::notation::cell::Labels;
use crate::notation::words;
use crate::{Move, Side};

pub const MEASURES: [&str; 5] = [
    "The verdict splits the winner's lead in shots. Aim is what each side's shots fell short of the hard computer's choices. Hiding is how much longer one fleet takes to find than the other, over many games played out. Luck is the rest.",
    "Skill is the hit chance taken, against the best that was on offer. Even the hard computer takes a little less, since a good shot also narrows the search.",
    "The line on luck gives the hits made, against the hits to expect from those chances if ships lay at random.",
    "A wasted shot fell where no ship could be.",
    "A costly shot is one of a side's three worst: at least 10 points less likely to hit than the hard computer's choice.",
];

pub const ESTIMATES: &str = "A chance marked ± 2 is an estimate: 19 times in 20 it is within 2 points of the truth. Skill and luck are then estimates too.";

pub fn skill(summary: &Summary) -> String {
    let (taken, offered) = (summary.mean_chance * 100.0, summary.mean_best_chance * 100.0);
    format!("{taken:.0}% taken, {offered:.0}% best, {} wasted", summary.wasted)
}

pub fn luck(summary: &Summary) -> String {
    let luck = summary.hits as f64 - summary.expected_hits;
    // Adding 0 turns a rounded -0 into 0.
    let luck = (luck * 10.0).round() / 10.0 + 0.0;
    format!(
        "{}, {:.1} expected ({luck:+.1})",
        words::count(summary.hits, "hit"),
        summary.expected_hits
    )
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

/// Such as `Ada won` or `Ada won: Bo resigned`.
pub fn result(finished: &Finished) -> String {
    let name = |side| finished.player_in_words(side);
    if let Some(daily) = finished.match_info.daily {
        let shots = finished.game.player(Side::One).view().shots().len();
        let how = if finished.winner == Side::One { "sunk in" } else { "given up after" };
        return format!("{}: {how} {}", daily.title(), words::count(shots, "shot"));
    }
    match finished.game.moves().last() {
        Some(&Move::Resign(side)) => {
            let how = words::giving_up(finished.ended_on_time);
            format!("{} won: {} {how}", name(finished.winner), name(side))
        }
        _ => format!("{} won", name(finished.winner)),
    }
}
