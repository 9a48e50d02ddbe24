//! Stepping through a finished game.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use battleship::View;
use battleship::analysis::Finished;
use battleship::analysis::review::{Analysis, Verdict};
use battleship::odds::{Findings, Odds};

use super::command::Command;
use super::job::{Job, JobId, Reply};
use super::request::Request;
use crate::reports::review::analyse;

pub struct Review {
    pub finished: Arc<Finished>,
    pub analysis: Option<Analysis>,
    /// Which of the analysis's verdicts is shown.
    pub index: usize,
    /// What that shooter knew.
    pub snapshot: Option<Snapshot>,
    pub jobs: Vec<Job>,
    moves_analysed: Arc<AtomicUsize>,
    job_id: JobId,
}

pub struct Snapshot {
    pub view: View,
    pub findings: Findings,
    pub odds: Option<Odds>,
    is_odds_requested: bool,
}

impl Review {
    pub fn new(finished: Arc<Finished>) -> Self {
        let (moves_analysed, job_id) = (Arc::new(AtomicUsize::new(0)), JobId::new());
        // The work is given up once this screen is gone.
        let (game, progress) = (Arc::clone(&finished), Arc::downgrade(&moves_analysed));
        let job: Job = Box::new(move || {
            let step =
                || progress.upgrade().map(|moves| moves.fetch_add(1, Ordering::Relaxed)).is_some();
            analyse(&game, step)
                .map_or(Reply::Nothing, |analysis| Reply::Analysis(job_id, analysis))
        });
        Self {
            finished,
            analysis: None,
            index: 0,
            snapshot: None,
            jobs: vec![job],
            moves_analysed,
            job_id,
        }
    }

    pub fn moves_analysed(&self) -> usize {
        self.moves_analysed.load(Ordering::Relaxed)
    }

    pub fn verdicts(&self) -> &[Verdict] {
        self.analysis.as_ref().map_or(&[], |analysis| &analysis.verdicts)
    }

    pub fn handle(&mut self, command: Command) -> Option<Request> {
        let is_marked = |&index: &usize| self.verdicts()[index].mark().is_some();
        let count = self.verdicts().len();
        let index = match command {
            Command::Back => return Some(Request::Back),
            Command::Quit => return Some(Request::Quit),
            Command::Move(down, right) => {
                self.index.saturating_add_signed(down + right).min(count.checked_sub(1)?)
            }
            Command::Hint => self.analysis.as_ref()?.breakdown.habit?.example,
            Command::Next => (self.index + 1..count).chain(0..count).find(is_marked)?,
            Command::Previous => (0..self.index).rev().chain((0..count).rev()).find(is_marked)?,
            _ => return None,
        };
        self.show(index);
        None
    }

    pub fn receive(&mut self, reply: Reply) {
        match (reply, &mut self.snapshot) {
            (Reply::Analysis(id, analysis), _) if id == self.job_id => {
                let example = analysis.breakdown.habit.map_or(0, |habit| habit.example);
                self.analysis = Some(analysis);
                self.show(example);
            }
            (Reply::Odds(id, odds), Some(snapshot)) if id == self.job_id => {
                if snapshot.is_odds_requested {
                    snapshot.odds = Some(odds);
                } else {
                    self.request_odds();
                }
            }
            _ => {}
        }
    }

    fn show(&mut self, index: usize) {
        let Some(verdict) = self.verdicts().get(index) else { return };
        let view = self.finished.game.player(verdict.side).view().after(verdict.answers_known);
        let snapshot =
            Snapshot { findings: Findings::new(&view), view, odds: None, is_odds_requested: false };
        self.index = index;
        // One job at a time, so that a held key does not start hundreds.
        if self.snapshot.replace(snapshot).is_none_or(|earlier| earlier.odds.is_some()) {
            self.request_odds();
        }
    }

    fn request_odds(&mut self) {
        let Some(snapshot) = &mut self.snapshot else { return };
        snapshot.is_odds_requested = true;
        let (id, view) = (self.job_id, snapshot.view.clone());
        self.jobs.push(Box::new(move || Reply::Odds(id, Odds::quick(&view))));
    }
}
