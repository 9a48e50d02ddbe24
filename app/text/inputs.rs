//! Waits for a line and for a server at once.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::console::BYTE_ORDER_MARK;
use crate::client::{Delivery, Link};
use crate::terminal::stream::{Received, read_line};

pub enum Input {
    Typed(io::Result<Received>),
    Delivered(Option<Delivery>),
}

/// Its threads are never joined: one may be in a read that nothing can end.
pub struct Inputs {
    received: Receiver<Input>,
    /// Lets one more line be read, so that an endless pipe fills no memory.
    read_next: SyncSender<()>,
    /// A line that came while no prompt was open for it.
    held: Option<io::Result<Received>>,
}

impl Inputs {
    pub fn start(link: &Link) -> Self {
        let ((typed, received), (read_next, permits)) = (mpsc::channel(), mpsc::sync_channel(1));
        let (delivered, listen) = (typed.clone(), link.listener());
        thread::spawn(move || {
            while let Some(delivery) = listen() {
                let _ = delivered.send(Input::Delivered(Some(delivery)));
            }
            delivered.send(Input::Delivered(None)).is_ok()
        });
        thread::spawn(move || {
            let (mut input, mut prefix) = (io::stdin().lock(), BYTE_ORDER_MARK);
            while typed.send(Input::Typed(read_line(&mut input, prefix))).is_ok()
                && permits.recv().is_ok()
            {
                prefix = "";
            }
        });
        Self { received, read_next, held: None }
    }

    /// A line that `is_wanted` refuses is held for a later call, and no more are read until then.
    pub fn next(&mut self, is_wanted: impl Fn(&io::Result<Received>) -> bool) -> Input {
        loop {
            if let Some(line) = self.held.take_if(|line| is_wanted(line)) {
                let _ = self.read_next.try_send(());
                return Input::Typed(line);
            }
            match self.received.recv().unwrap_or(Input::Delivered(None)) {
                Input::Typed(line) => self.held = Some(line),
                delivered => return delivered,
            }
        }
    }
}
