//! The review of a finished game.

use serde::Serialize;

use super::messages::PageAnswer;
use super::tableau::SeaView;
use crate::analysis::Finished;
use crate::analysis::review::{Analysis, Explanation, Turn, Verdict, wording};
use crate::notation::cell::Labels;
use crate::odds::Odds;
use crate::{BySide, Config, Rule, Side};

/// In one answer. A classic turn takes a millisecond; one of Sea Battle or a large board, hundreds.
const QUICK_TURNS: usize = 40;
const SLOW_TURNS: usize = 3;
const LARGEST_QUICK_AREA: usize = 100;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewView {
    game: Config,
    names: BySide<String>,
    result: String,
    explanation: Explanation,
    skill: BySide<String>,
    luck: BySide<String>,
    /// With each shot's chances in words.
    shots: Vec<(Verdict, String)>,
    measures: Vec<&'static str>,
}

pub fn judge(finished: &Finished, from: usize) -> PageAnswer {
    let (config, turns) = (finished.game.config(), Turn::all_of(finished));
    let is_quick = config.size().area() <= LARGEST_QUICK_AREA && !config.has(Rule::NoTouch);
    let next =
        from.saturating_add(if is_quick { QUICK_TURNS } else { SLOW_TURNS }).min(turns.len());
    let verdicts = turns.iter().take(next).skip(from).flat_map(Turn::judge).collect();
    PageAnswer::Judge { verdicts, next, turns: turns.len() }
}

pub fn sum_up(
    finished: &Finished,
    verdicts: Vec<Verdict>,
    reader: Option<Side>,
) -> Box<ReviewView> {
    let (game, analysis) = (finished.game.config(), Analysis::new(finished, verdicts));
    let has_estimates = analysis.verdicts.iter().any(|verdict| !verdict.is_exact);
    let in_words = |verdict| {
        let chances = wording::chances(&verdict, Labels::Letters.on(game.size()));
        (verdict, chances)
    };
    Box::new(ReviewView {
        game: game.clone(),
        names: BySide::from_fn(|side| finished.player_in_words(side)),
        result: wording::result(finished),
        explanation: Explanation::new(finished, &analysis, reader, Labels::Letters),
        skill: BySide::from_fn(|side| wording::skill(&analysis.summary(side))),
        luck: BySide::from_fn(|side| wording::luck(&analysis.summary(side))),
        measures: wording::MEASURES
            .into_iter()
            .chain(has_estimates.then_some(wording::ESTIMATES))
            .collect(),
        shots: analysis.verdicts.into_iter().map(in_words).collect(),
    })
}

pub fn hindsight(finished: &Finished, side: Side, answers: usize) -> PageAnswer {
    let all = finished.game.player(side).view();
    let view = all.after(answers.min(all.shots().len()));
    PageAnswer::Hindsight { sea: SeaView::of(&view, None), odds: Odds::quick(&view) }
}
