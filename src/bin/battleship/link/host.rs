//! The owner of a room on this machine. It saves each step, and only then hands it on.

use std::sync::mpsc::Sender;

use battleship::Side;
use battleship::room::{Action, Done, Refusal, Room, Step, Task};

use super::inbox::Delivery;
use super::uplink::Uplink;
use crate::store::lessons;
use crate::store::save_file::SaveFile;

/// Its methods return the tasks that are now to be run.
pub(super) struct Host {
    room: Room,
    file: Option<SaveFile>,
    outbox: Sender<Delivery>,
    tasks_out: usize,
    /// Until a person has placed a ship or fired, there is nothing worth a file.
    has_begun: bool,
    save_warning: Option<String>,
}

impl Host {
    pub fn new(room: Room, file: Option<SaveFile>, outbox: Sender<Delivery>) -> Self {
        Self { room, file, outbox, tasks_out: 0, has_begun: false, save_warning: None }
    }

    pub fn act(&mut self, seat: Side, action: Action) -> Vec<Task> {
        match self.room.act(seat, action) {
            Ok(step) => self.deliver(step, Some(Ok(()))),
            Err(refusal) => self.deliver(Step::default(), Some(Err(refusal))),
        }
    }

    pub fn finish(&mut self, done: Done) -> Vec<Task> {
        self.tasks_out -= 1;
        let step = self.room.finish(done);
        self.deliver(step, None)
    }

    /// Nothing is shown that a crash could still lose. If saving fails, the game goes on.
    pub fn deliver(&mut self, step: Step, answer: Option<Result<(), Refusal>>) -> Vec<Task> {
        let Step { mut must_save, updates, mut tasks, .. } = step;
        let taught = self.room.teach(lessons::all);
        must_save |= taught.must_save;
        tasks.extend(taught.tasks);
        self.has_begun |= self.room.saved().has_begun();
        if must_save && self.has_begun {
            self.save();
        }
        self.tasks_out += tasks.len();
        let _ = self.outbox.send(Delivery {
            updates,
            answer,
            is_working: self.tasks_out > 0,
            save_warning: self.save_warning.clone(),
            finished: self.room.saved().finished().map(Box::new),
            tiding: None,
        });
        tasks
    }

    /// Runs tasks on the caller's thread, and any that follow from them.
    pub fn work_off(&mut self, mut tasks: Vec<Task>) {
        while let Some(task) = tasks.pop() {
            tasks.extend(self.finish(task.run()));
        }
    }

    fn save(&mut self) {
        let error = self.file.as_mut().and_then(|file| file.write(self.room.saved()).err());
        self.save_warning =
            error.map(|error| format!("the game is not being saved, but goes on: {error:#}"));
    }
}

impl Uplink for Host {
    fn send(&mut self, seat: Side, action: Action) {
        let tasks = self.act(seat, action);
        self.work_off(tasks);
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        // The player may have made room since the warning.
        if self.save_warning.is_some() {
            self.save();
        }
    }
}
