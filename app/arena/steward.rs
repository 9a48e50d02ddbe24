//! Hands jobs out to the threads, and records their results in the order of the schedule.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard};

use indicatif::ProgressBar;

use super::contest::Contest;
use super::interruption;
use super::schedule::{Bout, Schedule};
use super::scorebook::Scorebook;
use super::sitting::{Happening, Sitting};
use crate::terminal::output;

/// How many jobs per thread may be played ahead of the oldest unfinished one.
const LEAD: u64 = 16;

struct Steward<'a, 'b> {
    contest: &'a Contest,
    schedule: Schedule,
    names: Option<Vec<String>>,
    desk: Mutex<Desk<'a, 'b>>,
    has_entered: Condvar,
    progress: ProgressBar,
}

struct Desk<'a, 'b> {
    scorebook: &'a mut Scorebook<'b>,
    /// How many batches have been assigned to threads, and how many of them recorded.
    handed_out: u64,
    entered: u64,
    waiting: BTreeMap<u64, VecDeque<Happening>>,
    /// Goes up when a bot drops out. All later batches are then played again without it, and events
    /// from older generations are discarded.
    edition: u64,
}

pub fn play_all(contest: &Contest, scorebook: &mut Scorebook) {
    let schedule = Schedule::new(contest);
    let steward = Steward {
        contest,
        names: scorebook.keeps_games().then(|| scorebook.names.clone()),
        progress: output::progress_bar(schedule.games(), "games"),
        schedule,
        desk: Mutex::new(Desk {
            scorebook,
            handed_out: 0,
            entered: 0,
            waiting: BTreeMap::new(),
            edition: 0,
        }),
        has_entered: Condvar::new(),
    };
    steward.progress.set_position(steward.desk().scorebook.games_decided());
    let lead = LEAD * steward.schedule.bouts_in_a_sitting;
    rayon::broadcast(|thread| steward.work(lead * thread.num_threads() as u64));
    steward.progress.finish_and_clear();

    let desk = &mut *steward.desk();
    // After an interruption, these are stuck behind batches that will never finish.
    for happening in std::mem::take(&mut desk.waiting).into_values().flatten() {
        steward.enter(desk, happening);
    }
    desk.scorebook.close();
}

impl<'a, 'b> Steward<'a, 'b> {
    fn work(&self, lead: u64) {
        loop {
            // Threads wait at the end of the schedule too, since a dropout would create more work.
            let must_wait = |desk: &mut Desk| {
                let is_blocked = desk.handed_out >= desk.entered + lead
                    || self.schedule.sitting(desk.handed_out).is_empty();
                is_blocked && desk.entered < desk.handed_out && !interruption::is_asked()
            };
            let mut desk =
                self.has_entered.wait_while(self.desk(), must_wait).expect("no thread panics");
            let (edition, bouts) = (desk.edition, self.schedule.sitting(desk.handed_out));
            if bouts.is_empty() || desk.scorebook.is_stopped() || interruption::is_asked() {
                self.has_entered.notify_all();
                return;
            }
            desk.handed_out += bouts.len() as u64;
            let is_out = desk.scorebook.who_is_out();
            drop(desk);

            let sitting = Sitting {
                contest: self.contest,
                schedule: &self.schedule,
                names: self.names.as_deref(),
                is_out,
                report: &|bout, happening| self.hear(edition, bout, happening),
            };
            sitting.play(&bouts);
        }
    }

    /// Queues an event, and records all that are now in order. Returns whether the job should go
    /// on.
    fn hear(&self, edition: u64, bout: &Bout, happening: Happening) -> bool {
        let desk = &mut *self.desk();
        if desk.edition != edition || interruption::is_asked() {
            return false;
        }
        self.progress.inc(matches!(happening, Happening::GameResult { .. }).into());
        desk.waiting.entry(bout.number).or_default().push_back(happening);
        while let Some(next) = desk.waiting.get_mut(&desk.entered).and_then(VecDeque::pop_front) {
            let (is_over, were_out) =
                (matches!(next, Happening::BoutOver), desk.scorebook.who_is_out());
            self.enter(desk, next);
            if desk.scorebook.who_is_out() != were_out || desk.scorebook.is_stopped() {
                desk.waiting.clear();
                (desk.handed_out, desk.edition) = (desk.entered + 1, desk.edition + 1);
                self.progress.set_position(desk.scorebook.games_decided());
            } else if !is_over {
                continue;
            }
            desk.waiting.remove(&desk.entered);
            desk.entered += 1;
            self.has_entered.notify_all();
        }
        desk.edition == edition
    }

    fn enter(&self, desk: &mut Desk, happening: Happening) {
        let news = desk.scorebook.enter(happening, &self.schedule);
        news.into_iter().for_each(|line| self.progress.suspend(|| output::tell(line)));
    }

    fn desk(&self) -> MutexGuard<'_, Desk<'a, 'b>> {
        self.desk.lock().expect("no thread panics")
    }
}
