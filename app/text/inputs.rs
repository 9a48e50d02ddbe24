//! Waits for a line and for a server at once.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::console::BYTE_ORDER_MARK;
use crate::client::{Delivery, Link};
use crate::terminal::stream::{Received, read_line};

pub enum Heard {
    Typed(io::Result<Received>),
    Delivered(Option<Delivery>),
}

/// Its threads are never joined: one may be in a read that nothing can end.
pub struct Inputs {
    heard: Receiver<Heard>,
    /// Lets one more line be read, so that an endless pipe fills no memory.
    read_on: SyncSender<()>,
    /// A line that came while no prompt was open for it.
    held: Option<io::Result<Received>>,
}

impl Inputs {
    pub fn start(link: &Link) -> Self {
        let ((typed, heard), (read_on, permits)) = (mpsc::channel(), mpsc::sync_channel(1));
        let (delivered, listen) = (typed.clone(), link.listener());
        thread::spawn(move || {
            while let Some(delivery) = listen() {
                let _ = delivered.send(Heard::Delivered(Some(delivery)));
            }
            delivered.send(Heard::Delivered(None)).is_ok()
        });
        thread::spawn(move || {
            let (mut input, mut prefix) = (io::stdin().lock(), BYTE_ORDER_MARK);
            while typed.send(Heard::Typed(read_line(&mut input, prefix))).is_ok()
                && permits.recv().is_ok()
            {
                prefix = "";
            }
        });
        Self { heard, read_on, held: None }
    }

    /// A line is given only if `is_wanted` says so, and is otherwise held, with all behind it.
    pub fn next(&mut self, is_wanted: impl Fn(&io::Result<Received>) -> bool) -> Heard {
        loop {
            if let Some(line) = self.held.take_if(|line| is_wanted(line)) {
                let _ = self.read_on.try_send(());
                return Heard::Typed(line);
            }
            match self.heard.recv().unwrap_or(Heard::Delivered(None)) {
                Heard::Typed(line) => self.held = Some(line),
                delivered => return delivered,
            }
        }
    }
}
