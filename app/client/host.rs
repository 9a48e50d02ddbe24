//! The owner of a room on this machine. It saves each step, and only then hands it on.

use std::sync::mpsc::Sender;

use battleship::Side;
use battleship::room::{Action, Refusal, Room, Step};

use super::bot_opponent::BotOpponent;
use super::chore::{Chore, Fetched};
use super::inbox::{Delivery, Notice};
use super::uplink::Uplink;
use crate::store::lessons;
use crate::store::save_file::SaveFile;

/// Its methods return the chores that are now to be run.
pub(super) struct Host {
    room: Room,
    file: Option<SaveFile>,
    guest: Option<BotOpponent>,
    /// The moves that the guest was last asked or told after.
    guest_has_seen: Option<usize>,
    outbox: Sender<Delivery>,
    tasks_out: usize,
    /// Until a person has placed a ship or fired, there is nothing worth a file.
    has_begun: bool,
    save_warning: Option<String>,
}

impl Host {
    pub fn new(
        room: Room,
        file: Option<SaveFile>,
        guest: Option<BotOpponent>,
        outbox: Sender<Delivery>,
    ) -> Self {
        Self {
            room,
            file,
            guest,
            guest_has_seen: None,
            outbox,
            tasks_out: 0,
            has_begun: false,
            save_warning: None,
        }
    }

    pub fn act(&mut self, seat: Side, action: Action) -> Vec<Chore> {
        match self.room.act(seat, action) {
            Ok(step) => self.deliver(step, Some(Ok(()))),
            Err(refusal) => self.deliver(Step::default(), Some(Err(refusal))),
        }
    }

    pub fn finish(&mut self, fetched: Fetched) -> Vec<Chore> {
        self.tasks_out -= 1;
        let step = match fetched {
            Fetched::ForTheRoom(done) => self.room.finish(done),
            // The player has resigned meanwhile.
            Fetched::GuestsVolley(_) if self.room.saved().winner().is_some() => Step::default(),
            Fetched::GuestsVolley(volley) => {
                match volley.and_then(|cells| Ok(self.room.act(Side::Two, Action::Fire(cells))?)) {
                    Ok(step) => step,
                    Err(fault) => return self.fail(&fault),
                }
            }
        };
        self.deliver(step, None)
    }

    /// Nothing is shown that a crash could still lose. If saving fails, the game goes on.
    pub fn deliver(&mut self, step: Step, answer: Option<Result<(), Refusal>>) -> Vec<Chore> {
        let Step { mut must_save, updates, mut tasks, .. } = step;
        let taught = self.room.teach(lessons::all);
        must_save |= taught.must_save;
        tasks.extend(taught.tasks);
        self.has_begun |= self.room.saved().has_begun();
        if must_save && self.has_begun {
            self.save();
        }
        let tasks = tasks.into_iter().map(|task| Chore::ForTheRoom(task.into()));
        let tasks: Vec<Chore> = tasks.chain(self.prompt_guest()).collect();
        self.tasks_out += tasks.len();
        let _ = self.outbox.send(Delivery {
            updates,
            answer,
            is_working: self.tasks_out > 0,
            save_warning: self.save_warning.clone(),
            finished: self.room.saved().finished().map(Box::new),
            notice: None,
        });
        tasks
    }

    fn prompt_guest(&mut self) -> Option<Chore> {
        let (guest, game) = (self.guest.clone()?, self.room.saved().overview());
        let is_due = game.is_computers_turn() || game.winner().is_some();
        if !is_due || self.guest_has_seen.replace(game.moves().len()) == Some(game.moves().len()) {
            return None;
        }
        if game.winner().is_some() {
            guest.hear_end(&game);
            return None;
        }
        Some(Chore::GuestsTurn(guest, game.into()))
    }

    fn fail(&self, fault: &anyhow::Error) -> Vec<Chore> {
        let cure = match (self.file.as_ref().and_then(SaveFile::path), &self.save_warning) {
            (Some(path), None) => format!(
                "\nThe game is saved. Mend the bot, and go on with `battleship resume {} --vs cmd:COMMAND`",
                path.display()
            ),
            _ => String::new(),
        };
        let _ = self.outbox.send(Delivery {
            notice: Some(Notice::Failed(format!("{fault:#}{cure}"))),
            ..Delivery::default()
        });
        Vec::new()
    }

    /// Runs tasks on the caller's thread, and any that follow from them.
    pub fn work_off(&mut self, mut tasks: Vec<Chore>) {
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
