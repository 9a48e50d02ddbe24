//! Each shot of a finished game, against the odds as the shooter could know them.

use serde::{Deserialize, Serialize};

use super::reckoning::Reckoning;
use super::slips::{Slip, Worths};
use crate::analysis::Finished;
use crate::bots::{Bot, Occupant, Strategy};
use crate::odds::{Findings, Odds};
use crate::{BySide, Cell, Move, Shot, Side, View};

/// A shot is costly only if it gave up this much chance, and is among its side's worst few.
const LEAST_COST: f64 = 0.1 - ROUNDING;
const COSTLIEST: usize = 3;
/// In floats, 1 less 0.9 falls short of 0.1.
const ROUNDING: f64 = 1e-12;

/// One move's shots. Each is judged apart from the others, so the work can be shared out.
pub struct Turn<'a> {
    finished: &'a Finished,
    side: Side,
    answers_known: usize,
    cells: &'a [Cell],
    shots: &'a [Shot],
    was_helped: bool,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    pub side: Side,
    /// Among this side's shots, from 1.
    pub number: usize,
    /// How many answers the shooter had when aiming.
    pub answers_known: usize,
    pub shot: Shot,
    pub chance: f64,
    /// The likeliest cell; in a volley, the one of the same rank as this shot.
    pub best: Cell,
    pub best_chance: f64,
    /// How far the chance fell short of that of `hard`'s choice.
    pub cost: f64,
    pub is_exact: bool,
    /// Of the chances, as in [`Odds::margin`].
    pub margin: Option<f64>,
    pub is_wasted: bool,
    pub is_costly: bool,
    pub was_helped: bool,
    pub slip: Option<Slip>,
}

pub struct Summary {
    pub shots: usize,
    pub hits: usize,
    pub expected_hits: f64,
    pub mean_chance: f64,
    pub mean_best_chance: f64,
    pub wasted: usize,
}

pub struct Analysis {
    pub verdicts: Vec<Verdict>,
    pub reckoning: Reckoning,
}

impl<'a> Turn<'a> {
    pub fn all_of(finished: &'a Finished) -> Vec<Self> {
        let (mut fired, mut turns) = (BySide([0, 0]), Vec::new());
        for (index, made) in finished.game.moves().iter().enumerate() {
            if let &Move::Fire { side, ref cells, ref shots } = made {
                let (answers_known, was_helped) = (fired[side], finished.helped.contains(&index));
                turns.push(Self { finished, side, answers_known, cells, shots, was_helped });
                fired[side] += shots.len();
            }
        }
        turns
    }

    pub fn judge(&self) -> Vec<Verdict> {
        let Self { finished, side, answers_known, cells, shots, was_helped } = *self;
        let view = finished.game.player(side).view().after(answers_known);
        let (odds, findings) = (Odds::quick(&view), Findings::new(&view));
        let chance = |cell: Cell| odds.chances()[cell];
        let ranked = |mut cells: Vec<Cell>| {
            cells.sort_by(|&a, &b| chance(b).total_cmp(&chance(a)));
            cells
        };
        // With the seat's own seed, this is what a hint showed, or what `hard` or the rival itself fired.
        let adviser = if finished.occupants[side] == Occupant::RIVAL {
            Strategy::Rival
        } else {
            Strategy::Hard
        };
        let (adviser, memory) = (
            Bot::new(adviser, finished.seeds[side].into()),
            finished.memory.clone().unwrap_or_default(),
        );
        let advised = ranked(adviser.aim_with(&memory, &view, cells.len()));
        let (chosen, on_offer) = (ranked(cells.to_vec()), likeliest(&view, &odds, cells.len()));
        let worths = Worths::new(&view);
        let is_exact = odds.layouts().is_some();
        let is_hopeless =
            |cell: Cell| if is_exact { chance(cell) == 0.0 } else { !findings.is_possible(cell) };
        let verdict = |(number, &shot): (usize, &Shot)| {
            let rank = chosen.iter().position(|&cell| cell == shot.cell).unwrap_or(0);
            let best =
                if chance(on_offer[rank]) > chance(shot.cell) { on_offer[rank] } else { shot.cell };
            // A volley may have more shots than there are cells worth one.
            let is_wasted = is_hopeless(shot.cell) && !is_hopeless(best);
            let is_advised = advised.contains(&shot.cell);
            Verdict {
                side,
                number,
                answers_known,
                shot,
                best,
                is_exact,
                margin: odds.margin(),
                was_helped,
                chance: chance(shot.cell),
                best_chance: chance(best),
                cost: (chance(advised[rank]) - chance(shot.cell)).max(0.0),
                slip: worths
                    .slip(shot.cell, advised[rank], is_wasted)
                    .filter(|_| is_wasted || !is_advised),
                is_wasted,
                is_costly: false,
            }
        };
        (answers_known + 1..).zip(shots).map(verdict).collect()
    }
}

/// So many unfired cells, the likeliest first, and the first of equals.
fn likeliest(view: &View, odds: &Odds, count: usize) -> Vec<Cell> {
    let order =
        |a: &Cell, b: &Cell| odds.chances()[*b].total_cmp(&odds.chances()[*a]).then(a.cmp(b));
    let mut cells: Vec<Cell> = view.unfired().collect();
    if count < cells.len() {
        cells.select_nth_unstable_by(count, order);
        cells.truncate(count);
    }
    cells.sort_by(order);
    cells
}

impl Verdict {
    pub fn mark(&self) -> Option<&'static str> {
        [(self.is_wasted, "wasted"), (self.is_costly, "costly")]
            .into_iter()
            .find_map(|(is_so, mark)| is_so.then_some(mark))
    }
}

impl Analysis {
    /// From the verdicts of all the turns, in order. It plays some games out, which takes a moment.
    pub fn new(finished: &Finished, mut verdicts: Vec<Verdict>) -> Self {
        for side in Side::BOTH {
            let is_a_candidate = |verdict: &&mut Verdict| {
                // Either of the two chances may be off by the margin.
                let is_real = verdict.margin.is_some_and(|margin| verdict.cost > 2.0 * margin);
                verdict.side == side && !verdict.is_wasted && verdict.cost >= LEAST_COST && is_real
            };
            let mut worst: Vec<&mut Verdict> = verdicts.iter_mut().filter(is_a_candidate).collect();
            worst.sort_by(|a, b| b.cost.total_cmp(&a.cost));
            worst.into_iter().take(COSTLIEST).for_each(|verdict| verdict.is_costly = true);
        }
        Self { reckoning: Reckoning::new(finished, &verdicts), verdicts }
    }

    pub fn summary(&self, side: Side) -> Summary {
        let own = self.verdicts.iter().filter(|verdict| verdict.side == side);
        let shots = own.clone().count();
        let expected_hits = own.clone().fold(0.0, |sum, verdict| sum + verdict.chance);
        Summary {
            shots,
            hits: own.clone().filter(|verdict| verdict.shot.outcome.is_hit()).count(),
            expected_hits,
            mean_chance: expected_hits / shots.max(1) as f64,
            mean_best_chance: own.clone().fold(0.0, |sum, verdict| sum + verdict.best_chance)
                / shots.max(1) as f64,
            wasted: own.filter(|verdict| verdict.is_wasted).count(),
        }
    }

    /// A side's hits so far, after each of its shots.
    pub fn race(&self, side: Side) -> Vec<usize> {
        let own = self.verdicts.iter().filter(|verdict| verdict.side == side);
        own.scan(0, |hits, verdict| {
            *hits += usize::from(verdict.shot.outcome.is_hit());
            Some(*hits)
        })
        .collect()
    }
}
