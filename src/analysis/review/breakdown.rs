//! What decided a game: the winner's lead in shots, split into aim, hiding and luck.

use serde::Serialize;

use super::shots_lost::BadHabit;
use super::verdicts::Verdict;
use crate::analysis::Finished;
use crate::bots::{Bot, Occupant, Strategy};
use crate::{Board, Side};

/// A smaller part is within the method's error, so it is not mentioned.
pub(super) const MIN_SHOTS: f64 = 2.0;
/// A part's error in shots, before the playouts' sampling error is added.
const METHOD_ERROR: f64 = 1.0;
const MAX_PLAYOUTS: usize = 32;
const MIN_PLAYOUTS: usize = 8;
/// A playout costs about the square of the board's area. This budget takes about 50 ms.
const PLAYOUT_BUDGET: usize = 700_000;
/// Beyond these limits, `hard` is too slow for playouts.
const MAX_SHIPS_FOR_HARD: usize = 5;
const MAX_CELLS_FOR_HARD: usize = 100;
const MIN_HABIT_MISTAKES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Aim,
    Hiding,
    Luck,
}

/// Shots in favour of the winner or, where nobody fires back, of the player.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Part {
    pub cause: Cause,
    pub shots: f64,
    /// About one standard error.
    pub error: f64,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Breakdown {
    /// How many more shots the loser would have needed than the winner did, or how far a daily was
    /// under par. `None` if the game was given up, had a limit on shots, or is too large to be played out.
    pub lead: Option<f64>,
    /// They add up to the lead, if there is one.
    pub parts: Vec<Part>,
    pub habit: Option<CostliestHabit>,
    #[serde(skip)]
    is_against_par: bool,
}

/// The bad habit that cost a human player the most shots.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct CostliestHabit {
    pub player: Side,
    pub habit: BadHabit,
    pub times: usize,
    pub shots_lost: f64,
    /// The index of the verdict that shows it best.
    pub example: usize,
}

/// The mean shots over several playouts, and the variance of that mean.
#[derive(Clone, Copy)]
struct Mean {
    shots: f64,
    variance: f64,
}

impl Breakdown {
    pub(super) fn new(finished: &Finished, verdicts: &[Verdict]) -> Self {
        let (game, winner, habit) =
            (&finished.game, finished.winner, costliest_habit(finished, verdicts));
        if finished.was_given_up() {
            return Self { habit, ..Self::default() };
        }
        let lost = |side| shots_lost(verdicts, side);
        let part = |cause, shots: f64, variance: f64| Part {
            cause,
            shots: shots + 0.0,
            error: (METHOD_ERROR * METHOD_ERROR + variance).sqrt(),
        };
        let aim = part(Cause::Aim, lost(winner.other()) - lost(winner), 0.0);
        let winning_shots = game.player(winner).view().shots().len() as f64;
        if let Some(daily) = finished.match_info.daily {
            let lead = f64::from(daily.par) - winning_shots;
            return Self {
                lead: Some(lead),
                parts: vec![aim, part(Cause::Luck, lead - aim.shots, 0.0)],
                habit,
                is_against_par: true,
            };
        }
        if finished.match_info.is_solo() {
            let aim = part(Cause::Aim, -lost(Side::One), 0.0);
            return Self { parts: vec![aim], habit, ..Self::default() };
        }
        // Hiding is measured by the shots that `density` needs from the start, or the rival if it
        // played.
        let from_the_start = |owner: Side| {
            let mut board = Board::new(game.config());
            board.place_all(&game.player(owner).board().layout()).ok()?;
            let rival =
                Some(strategy_for(finished, owner.other())).filter(|&it| it == Strategy::Rival);
            play_out(finished, rival.unwrap_or(Strategy::Density), &board)
        };
        let (Some(rest), Some(own), Some(other)) = (
            play_out(finished, strategy_for(finished, winner.other()), game.player(winner).board()),
            from_the_start(winner),
            from_the_start(winner.other()),
        ) else {
            return Self { parts: vec![aim], habit, ..Self::default() };
        };
        let (lead, hiding) = (rest.shots - winning_shots, own.shots - other.shots);
        let hiding_variance = own.variance + other.variance;
        let parts = vec![
            aim,
            part(Cause::Hiding, hiding, hiding_variance),
            part(Cause::Luck, lead - aim.shots - hiding, hiding_variance + rest.variance),
        ];
        Self { lead: Some(lead), parts, habit, is_against_par: false }
    }

    /// The largest part of the lead, and any within its error. Empty if none is significant.
    pub fn deciding(&self) -> Vec<Part> {
        // Under salvo a game can be won with more shots, and these parts do not explain that.
        let lead = self
            .lead
            .filter(|&lead| lead >= MIN_SHOTS || (self.is_against_par && lead <= -MIN_SHOTS));
        let is_of_the_lead = |part: &Part| lead.is_some_and(|lead| lead * part.shots > 0.0);
        let parts = self.parts.iter().copied().filter(is_of_the_lead);
        let largest = parts.clone().max_by(|a, b| a.shots.abs().total_cmp(&b.shots.abs()));
        let Some(largest) = largest.filter(|largest| largest.is_significant()) else {
            return Vec::new();
        };
        parts
            .filter(|part| {
                part.is_significant()
                    && (largest.shots - part.shots).abs() <= largest.error.max(part.error)
            })
            .collect()
    }
}

impl Part {
    pub fn is_significant(self) -> bool {
        self.shots.abs() >= MIN_SHOTS * self.error
    }
}

pub(super) fn shots_lost(verdicts: &[Verdict], side: Side) -> f64 {
    let own = verdicts.iter().filter(|it| it.side == side);
    own.filter_map(|it| Some(it.mistake?.shots_lost)).sum()
}

/// The strategy that stands in for `shooter` in playouts.
fn strategy_for(finished: &Finished, shooter: Side) -> Strategy {
    let config = finished.game.config();
    let is_small = config.size().area() <= MAX_CELLS_FOR_HARD;
    match finished.occupants[shooter] {
        Occupant::Computer(Strategy::Hard)
            if is_small && config.ships().len() <= MAX_SHIPS_FOR_HARD =>
        {
            Strategy::Hard
        }
        Occupant::RIVAL if is_small => Strategy::Rival,
        _ => Strategy::Density,
    }
}

fn play_out(finished: &Finished, strategy: Strategy, board: &Board) -> Option<Mean> {
    let area = board.config().size().area();
    let affordable = Some(PLAYOUT_BUDGET / area / area).filter(|&games| games >= MIN_PLAYOUTS)?;
    let games =
        if strategy == Strategy::Density { affordable.min(MAX_PLAYOUTS) } else { MIN_PLAYOUTS };
    let memory = finished.memory.clone().unwrap_or_default();
    let shots: Vec<f64> = (0..games as u64)
        .map(|seed| Bot::new(strategy, seed).shots_to_sink(&memory, board.clone()) as f64)
        .collect();
    let mean = shots.iter().sum::<f64>() / games as f64;
    let squares: f64 = shots.iter().map(|shots| (shots - mean) * (shots - mean)).sum();
    Some(Mean { shots: mean, variance: squares / (games * (games - 1)) as f64 })
}

fn costliest_habit(finished: &Finished, verdicts: &[Verdict]) -> Option<CostliestHabit> {
    let people =
        Side::BOTH.into_iter().filter(|&side| finished.occupants[side] == Occupant::Person);
    let tally = |(player, habit): (Side, BadHabit)| {
        let own = verdicts.iter().enumerate().filter(|(_, verdict)| verdict.side == player);
        let mistakes = own.filter_map(|(index, verdict)| {
            Some((index, verdict.mistake.filter(|mistake| mistake.habit == habit)?.shots_lost))
        });
        // A lucky hit would make a poor example, so misses come first.
        let clarity =
            |&(index, lost): &(usize, f64)| lost - f64::from(verdicts[index].shot.outcome.is_hit());
        let (example, _) = mistakes.clone().min_by(|a, b| clarity(b).total_cmp(&clarity(a)))?;
        Some(CostliestHabit {
            player,
            habit,
            times: mistakes.clone().count(),
            shots_lost: mistakes.map(|(_, lost)| lost).sum(),
            example,
        })
    };
    let all = people.flat_map(|side| BadHabit::ALL.map(|habit| (side, habit))).filter_map(tally);
    all.filter(|it| it.times >= MIN_HABIT_MISTAKES && it.shots_lost >= MIN_SHOTS)
        .max_by(|a, b| a.shots_lost.total_cmp(&b.shots_lost))
}
