//! The room's slow work. The room has no threads, so its owner runs each task where it likes.

use std::sync::Arc;

use super::event::Draft;
use crate::analysis::Advice;
use crate::bots::{Bot, Memory};
use crate::{Board, Cell, Side, View, layouts};

/// Work to be run on any thread. Its fields are hidden, since it holds a seed.
#[derive(Clone)]
pub struct Task {
    pub(crate) origin: Origin,
    pub(crate) work: Work,
}

/// For [`Room::finish`](super::Room::finish).
#[derive(Clone)]
pub struct TaskResult {
    pub(super) origin: Origin,
    pub(super) output: Output,
}

/// The seat that a task is for, and its revision then. A later revision makes the result useless.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub seat: Side,
    pub revision: u64,
}

#[derive(Clone)]
pub(crate) enum Work {
    ComputersTurn { bot: Bot, memory: Arc<Memory>, view: View, shots: usize },
    Advice { view: View, shots: usize, seed: u32 },
    Draft { board: Board, seed: u64 },
}

#[derive(Clone)]
pub(super) enum Output {
    Volley(Vec<Cell>),
    Advice(Advice),
    Draft(Option<Draft>),
}

impl Task {
    pub fn run(self) -> TaskResult {
        let output = match self.work {
            Work::ComputersTurn { bot, memory, view, shots } => {
                Output::Volley(bot.aim_with(&memory, &view, shots))
            }
            Work::Advice { view, shots, seed } => Output::Advice(Advice::new(&view, shots, seed)),
            Work::Draft { board, seed } => Output::Draft(draft(&board, seed)),
        };
        TaskResult { origin: self.origin, output }
    }
}

/// Completes the fleet or, if the rest do not fit, starts it anew.
fn draft(board: &Board, seed: u64) -> Option<Draft> {
    let ships_kept = board.ships().len();
    match layouts::complete(board, seed) {
        Some(rest) => Some(Draft { layout: [board.layout(), rest].concat(), ships_kept }),
        None if ships_kept > 0 => draft(&Board::new(board.config()), seed),
        None => None,
    }
}
