//! A review in words, and as JSON.

use battleship::{Game, Move, Side};
use serde_json::{Value, json};

use super::analysis::{Analysis, Finished, Summary, Verdict};
use crate::{plot, words};

pub const MEASURES: [&str; 4] = [
    "Skill is the hit chance taken, against the best that was on offer. Even the hard computer takes a little less, since a good shot also narrows the search.",
    "Luck is the hits made, against the hits to expect from those chances if ships lay at random.",
    "A wasted shot fell where no ship could be.",
    "A costly shot is one of a side's three worst: at least 10 points less likely to hit than the hard computer's choice.",
];

pub fn skill(summary: &Summary) -> String {
    let (taken, offered) = (summary.mean_chance * 100.0, summary.mean_best_chance * 100.0);
    format!("{taken:.0}% taken, {offered:.0}% best, {} wasted", summary.wasted)
}

pub fn luck(summary: &Summary) -> String {
    let luck = summary.hits as f64 - summary.expected_hits;
    format!(
        "{}, {:.1} expected ({luck:+.1})",
        words::count(summary.hits, "hit"),
        summary.expected_hits
    )
}

pub fn chances(verdict: &Verdict) -> String {
    let about = if verdict.is_exact { "" } else { "about " };
    let [taken, best] = [verdict.chance, verdict.best_chance].map(words::percent);
    if taken == best {
        return format!("{about}{taken}% chance, as good as any");
    }
    format!("{about}{taken}% chance, best {best}% at {}", words::cell(verdict.best))
}

/// Such as `Ada won` or `Ada won: Bo resigned`.
pub fn result(finished: &Finished) -> String {
    let name = |side| words::name(&finished.game, side);
    match finished.game.moves().last() {
        Some(&Move::Resign(side)) => {
            format!("{} won: {} resigned", name(finished.winner), name(side))
        }
        _ => format!("{} won", name(finished.winner)),
    }
}

pub fn text(finished: &Finished, analysis: &Analysis) -> Vec<String> {
    let game = &finished.game;
    let name = |side| words::name(game, side);
    let mut lines =
        vec![format!("{}.", result(finished)), words::game(game.config()), String::new()];
    if analysis.verdicts.is_empty() {
        lines.push("No shot was fired.".to_owned());
        return lines;
    }
    for verdict in &analysis.verdicts {
        let notes = verdict.mark().into_iter().chain(verdict.was_helped.then_some("helped"));
        let (cell, outcome) =
            (words::cell(verdict.shot.cell), words::outcome(verdict.shot.outcome, game.config()));
        let notes: String = notes.map(|note| format!(" [{note}]")).collect();
        lines.push(format!(
            "{} {}: {cell} {outcome}; {}{notes}",
            name(verdict.side),
            verdict.number,
            chances(verdict)
        ));
    }
    lines.extend([
        String::new(),
        format!(
            "Hits by shots fired: 1 is {}, 2 is {}, and * both",
            name(Side::One),
            name(Side::Two)
        ),
    ]);
    lines.extend(plot::lines(
        &[('1', analysis.race(Side::One)), ('2', analysis.race(Side::Two))],
        '*',
        76,
        12,
    ));
    for side in Side::BOTH {
        let summary = analysis.summary(side);
        lines.extend([
            String::new(),
            format!("{}: {}", name(side), words::count(summary.shots, "shot")),
        ]);
        lines.extend([
            format!("  skill  {}", skill(&summary)),
            format!("  luck   {}", luck(&summary)),
        ]);
    }
    lines.push(String::new());
    lines.extend(MEASURES.iter().flat_map(|measure| words::wrapped(measure, 78)));
    lines
}

pub fn json(finished: &Finished, analysis: &Analysis) -> Value {
    let game = &finished.game;
    let player = |side: Side| {
        let Summary { shots, hits, expected_hits, mean_chance, mean_best_chance, wasted } =
            analysis.summary(side);
        json!({
            "name": game.player(side).name(), "shots": shots, "hits": hits, "wasted": wasted,
            "expected_hits": expected_hits, "mean_chance": mean_chance, "mean_best_chance": mean_best_chance,
        })
    };
    let shots: Vec<Value> =
        analysis.verdicts.iter().map(|verdict| shot_json(game, verdict)).collect();
    json!({ "winner": finished.winner.number(), "players": Side::BOTH.map(player), "shots": shots })
}

fn shot_json(game: &Game, verdict: &Verdict) -> Value {
    let (cell, outcome) = (verdict.shot.cell, verdict.shot.outcome);
    json!({
        "player": verdict.side.number(), "number": verdict.number, "cell": [cell.row, cell.col],
        "result": crate::input::shots::result_word(outcome),
        "ship": outcome.ship().map(|ship| game.config().ships()[ship].name()),
        "chance": verdict.chance, "exact": verdict.is_exact,
        "best_cell": [verdict.best.row, verdict.best.col], "best_chance": verdict.best_chance,
        "cost": verdict.cost, "wasted": verdict.is_wasted, "costly": verdict.is_costly,
        "helped": verdict.was_helped,
    })
}
