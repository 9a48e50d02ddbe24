//! A review's figures in words.

use super::{Analysis, Summary, Verdict};
use crate::Move;
use crate::analysis::Finished;
use crate::notation::cell::Labels;
use crate::notation::words;

pub const MEASURES: [&str; 4] = [
    "Skill is the hit chance taken, against the best that was on offer. Even the hard computer takes a little less, since a good shot also narrows the search.",
    "Luck is the hits made, against the hits to expect from those chances if ships lay at random.",
    "A wasted shot fell where no ship could be.",
    "A costly shot is one of a side's three worst: at least 10 points less likely to hit than the hard computer's choice.",
];

pub const ESTIMATES: &str = "A chance marked ± 2 is an estimate: 19 times in 20 it is within 2 points of the truth. Skill and luck are then estimates too.";

/// Smaller differences between the sides are not named as a cause.
const TELLING_SHARE: f64 = 0.08;
const TELLING_HITS: f64 = 1.0;

/// One sentence on what set the winner apart. It is empty for a game that was given up.
pub fn why(finished: &Finished, analysis: &Analysis) -> String {
    if let Some(Move::Resign(_)) = finished.game.moves().last() {
        return String::new();
    }
    let sides = [finished.winner, finished.winner.other()];
    let [winner, loser] = sides.map(|side| finished.player_in_words(side));
    let summaries = sides.map(|side| analysis.summary(side));
    if summaries.iter().any(|summary| summary.mean_best_chance <= 0.0) {
        return format!("{loser} never had a shot.");
    }
    let [aim, other_aim] = summaries.each_ref().map(|it| it.mean_chance / it.mean_best_chance);
    let [luck, other_luck] = summaries.each_ref().map(|it| it.hits as f64 - it.expected_hits);
    if aim - other_aim >= TELLING_SHARE {
        let [aim, other_aim] = [aim, other_aim].map(words::percent);
        format!("{winner} aimed better, taking {aim}% of the best chances against {other_aim}%.")
    } else if luck - other_luck >= TELLING_HITS {
        let lead = words::count((luck - other_luck).round(), "hit");
        format!("{winner} had more luck than {loser}, by about {lead}.")
    } else if other_aim - aim >= TELLING_SHARE {
        format!("{loser} aimed better, and still lost.")
    } else {
        "Neither aim nor luck set the two far apart.".to_owned()
    }
}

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
    match finished.game.moves().last() {
        Some(&Move::Resign(side)) => {
            let how = words::giving_up(finished.ended_on_time);
            format!("{} won: {} {how}", name(finished.winner), name(side))
        }
        _ => format!("{} won", name(finished.winner)),
    }
}
