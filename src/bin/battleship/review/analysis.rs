//! Each shot of a finished game, against the odds as the shooter could know them.

use battleship::bots::{Bot, Strategy};
use battleship::odds::{Findings, Odds};
use battleship::{BySide, Cell, Game, Move, Shot, Side};
use rayon::prelude::*;

use crate::session::Session;

/// A shot is costly only if it gave up this much chance, and is among its side's worst few.
const LEAST_COST: f64 = 0.1;
const COSTLIEST: usize = 3;

/// All that an analysis needs, so that it can run on another thread.
pub struct Finished {
    pub game: Game,
    pub winner: Side,
    seeds: BySide<u32>,
    helped: Vec<bool>,
}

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
    pub is_wasted: bool,
    pub is_costly: bool,
    pub was_helped: bool,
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
}

impl Finished {
    /// `None` while the game goes on, since a review shows both fleets.
    pub fn of(session: &Session) -> Option<Self> {
        Some(Self {
            winner: session.winner()?,
            game: session.game().clone(),
            seeds: BySide::from_fn(|side| session.seat(side).seed),
            helped: (0..session.game().moves().len())
                .map(|index| session.was_helped(index))
                .collect(),
        })
    }

    /// `step` is called for each move. If it returns false, the work is given up.
    pub fn analyse(&self, step: impl Fn() -> bool + Sync) -> Option<Analysis> {
        let mut fired = BySide([0, 0]);
        let mut turns = Vec::new();
        for (made, &was_helped) in self.game.moves().iter().zip(&self.helped) {
            if let Move::Fire { side, cells, shots } = made {
                turns.push((*side, fired[*side], cells, shots, was_helped));
                fired[*side] += shots.len();
            }
        }
        let judged = turns.into_par_iter().map(|(side, known, cells, shots, was_helped)| {
            step().then(|| self.judge(side, known, cells, shots, was_helped))
        });
        let mut verdicts: Vec<Verdict> =
            judged.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect();
        for side in Side::BOTH {
            let is_a_candidate = |verdict: &&mut Verdict| {
                verdict.side == side && !verdict.is_wasted && verdict.cost >= LEAST_COST
            };
            let mut worst: Vec<&mut Verdict> = verdicts.iter_mut().filter(is_a_candidate).collect();
            worst.sort_by(|a, b| b.cost.total_cmp(&a.cost));
            worst.into_iter().take(COSTLIEST).for_each(|verdict| verdict.is_costly = true);
        }
        Some(Analysis { verdicts })
    }

    fn judge(
        &self,
        side: Side,
        answers_known: usize,
        cells: &[Cell],
        shots: &[Shot],
        was_helped: bool,
    ) -> Vec<Verdict> {
        let view = self.game.player(side).view().after(answers_known);
        let (odds, findings) = (Odds::quick(&view), Findings::new(&view));
        let chance = |cell: Cell| odds.chances()[cell];
        let ranked = |mut cells: Vec<Cell>| {
            cells.sort_by(|&a, &b| chance(b).total_cmp(&chance(a)));
            cells
        };
        // With the seat's own seed, this is what a hint showed, or what `hard` itself fired.
        let advised =
            ranked(Bot::new(Strategy::Hard, self.seeds[side].into()).aim(&view, cells.len()));
        let (chosen, on_offer) = (ranked(cells.to_vec()), ranked(view.unfired().collect()));
        let is_exact = odds.layouts().is_some();
        let is_hopeless =
            |cell: Cell| if is_exact { chance(cell) == 0.0 } else { !findings.is_possible(cell) };
        let verdict = |(number, &shot): (usize, &Shot)| {
            let rank = chosen.iter().position(|&cell| cell == shot.cell).unwrap_or(0);
            let best =
                if chance(on_offer[rank]) > chance(shot.cell) { on_offer[rank] } else { shot.cell };
            Verdict {
                side,
                number,
                answers_known,
                shot,
                best,
                is_exact,
                was_helped,
                chance: chance(shot.cell),
                best_chance: chance(best),
                cost: (chance(advised[rank]) - chance(shot.cell)).max(0.0),
                // A volley may have more shots than there are cells worth one.
                is_wasted: is_hopeless(shot.cell) && !is_hopeless(best),
                is_costly: false,
            }
        };
        (answers_known + 1..).zip(shots).map(verdict).collect()
    }
}

impl Verdict {
    pub fn mark(&self) -> Option<&'static str> {
        [(self.is_wasted, "wasted"), (self.is_costly, "costly")]
            .into_iter()
            .find_map(|(is_so, mark)| is_so.then_some(mark))
    }
}

impl Analysis {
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
