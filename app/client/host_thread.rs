//! A host on a thread of its own, with a thread for each task, so that no front end waits for the
//! disk and no action waits for a task.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use battleship::Side;
use battleship::room::Action;

use super::chore::{Chore, Fetched};
use super::host::Host;
use super::uplink::Uplink;

pub(super) struct HostThread {
    orders: Sender<HostOrder>,
    thread: Option<JoinHandle<()>>,
}

enum HostOrder {
    Act(Side, Action),
    Finish(Fetched),
    Close,
}

impl HostThread {
    pub fn start(mut host: Host, mut tasks: Vec<Chore>) -> Self {
        let (orders, queue) = mpsc::channel();
        let from_tasks = orders.clone();
        let thread = thread::spawn(move || {
            loop {
                tasks.into_iter().for_each(|task| run_apart(task, from_tasks.clone()));
                tasks = match queue.recv() {
                    Ok(HostOrder::Act(seat, action)) => host.act(seat, action),
                    Ok(HostOrder::Finish(done)) => host.finish(done),
                    Ok(HostOrder::Close) | Err(_) => return,
                };
            }
        });
        Self { orders, thread: Some(thread) }
    }
}

/// A task that panics closes the link, since the game would otherwise wait for it for ever.
fn run_apart(task: Chore, orders: Sender<HostOrder>) {
    thread::spawn(move || {
        let done = catch_unwind(AssertUnwindSafe(|| task.run()));
        let _ = orders.send(done.map_or(HostOrder::Close, HostOrder::Finish));
    });
}

impl Uplink for HostThread {
    fn send(&mut self, seat: Side, action: Action) {
        let _ = self.orders.send(HostOrder::Act(seat, action));
    }
}

/// Waits until all that was sent is saved and the file is let go, but not for tasks.
impl Drop for HostThread {
    fn drop(&mut self) {
        let _ = self.orders.send(HostOrder::Close);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
