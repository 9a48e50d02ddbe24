//! Hands jobs out to the threads, and records their results in the order of the schedule.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard};

use indicatif::ProgressBar;

use super::contest::Contest;
use super::interruption;
use super::results::ArenaResults;
use super::schedule::{Batch, Schedule};
use super::worker::{Worker, WorkerEvent};
use crate::terminal::output;

/// How many jobs per thread may be played ahead of the oldest unfinished one.
const MAX_JOBS_AHEAD: u64 = 16;

struct Scheduler<'a, 'b> {
    contest: &'a Contest,
    schedule: Schedule,
    names: Option<Vec<String>>,
    state: Mutex<State<'a, 'b>>,
    batch_recorded: Condvar,
    progress: ProgressBar,
}

struct State<'a, 'b> {
    results: &'a mut ArenaResults<'b>,
    /// How many batches have been assigned to threads, and how many of them recorded.
    assigned: u64,
    recorded: u64,
    pending: BTreeMap<u64, VecDeque<WorkerEvent>>,
    /// Goes up when a bot drops out. All later batches are then played again without it, and events
    /// from older generations are discarded.
    generation: u64,
}

pub fn play_all(contest: &Contest, results: &mut ArenaResults) {
    let schedule = Schedule::new(contest);
    let scheduler = Scheduler {
        contest,
        names: results.saves_games().then(|| results.names.clone()),
        progress: output::progress_bar(schedule.games(), "games"),
        schedule,
        state: Mutex::new(State {
            results,
            assigned: 0,
            recorded: 0,
            pending: BTreeMap::new(),
            generation: 0,
        }),
        batch_recorded: Condvar::new(),
    };
    scheduler.progress.set_position(scheduler.state().results.games_decided());
    let max_ahead = MAX_JOBS_AHEAD * scheduler.schedule.batches_per_job;
    rayon::broadcast(|thread| scheduler.run_thread(max_ahead * thread.num_threads() as u64));
    scheduler.progress.finish_and_clear();

    let state = &mut *scheduler.state();
    // After an interruption, these are stuck behind batches that will never finish.
    for event in std::mem::take(&mut state.pending).into_values().flatten() {
        scheduler.record(state, event);
    }
    state.results.finish();
}

impl<'a, 'b> Scheduler<'a, 'b> {
    fn run_thread(&self, max_ahead: u64) {
        loop {
            // Threads wait at the end of the schedule too, since a dropout would create more work.
            let must_wait = |state: &mut State| {
                let is_blocked = state.assigned >= state.recorded + max_ahead
                    || self.schedule.job(state.assigned).is_empty();
                is_blocked && state.recorded < state.assigned && !interruption::is_requested()
            };
            let mut state =
                self.batch_recorded.wait_while(self.state(), must_wait).expect("no thread panics");
            let (generation, batches) = (state.generation, self.schedule.job(state.assigned));
            if batches.is_empty() || state.results.is_stopped() || interruption::is_requested() {
                self.batch_recorded.notify_all();
                return;
            }
            state.assigned += batches.len() as u64;
            let is_out = state.results.dropped_out();
            drop(state);

            let worker = Worker {
                contest: self.contest,
                schedule: &self.schedule,
                names: self.names.as_deref(),
                is_out,
                on_event: &|batch, event| self.on_event(generation, batch, event),
            };
            worker.play(&batches);
        }
    }

    /// Queues an event, and records all that are now in order. Returns whether the job goes on.
    fn on_event(&self, generation: u64, batch: &Batch, event: WorkerEvent) -> bool {
        let state = &mut *self.state();
        if state.generation != generation || interruption::is_requested() {
            return false;
        }
        self.progress.inc(matches!(event, WorkerEvent::GameOver { .. }).into());
        state.pending.entry(batch.number).or_default().push_back(event);
        while let Some(next) = state.pending.get_mut(&state.recorded).and_then(VecDeque::pop_front)
        {
            let (is_batch_done, dropouts_before) =
                (matches!(next, WorkerEvent::BatchDone), state.results.dropped_out());
            self.record(state, next);
            if state.results.dropped_out() != dropouts_before || state.results.is_stopped() {
                state.pending.clear();
                (state.assigned, state.generation) = (state.recorded + 1, state.generation + 1);
                self.progress.set_position(state.results.games_decided());
            } else if !is_batch_done {
                continue;
            }
            state.pending.remove(&state.recorded);
            state.recorded += 1;
            self.batch_recorded.notify_all();
        }
        state.generation == generation
    }

    fn record(&self, state: &mut State, event: WorkerEvent) {
        let messages = state.results.record(event, &self.schedule);
        messages.into_iter().for_each(|line| self.progress.suspend(|| output::print_stderr(line)));
    }

    fn state(&self) -> MutexGuard<'_, State<'a, 'b>> {
        self.state.lock().expect("no thread panics")
    }
}
