//! Saves the adviser's position on a thread, so that keys never wait for the disk.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use battleship::analysis::adviser::Position;

use super::positions;

/// Dropping it waits for the last position to be written.
pub struct PositionWriter {
    sender: Sender<Position>,
    _thread: jod_thread::JoinHandle,
    warning: Arc<Mutex<Option<String>>>,
}

impl PositionWriter {
    pub fn start() -> Self {
        let (sender, positions) = mpsc::channel::<Position>();
        let warning = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&warning);
        let thread = jod_thread::spawn(move || {
            while let Ok(oldest) = positions.recv() {
                let failure = positions::save(&positions.try_iter().last().unwrap_or(oldest)).err();
                if let Ok(mut warning) = shared.lock() {
                    *warning = failure.map(|error| format!("{error:#}"));
                }
            }
        });
        Self { sender, _thread: thread, warning }
    }

    pub fn save(&self, position: &Position) {
        let _ = self.sender.send(position.clone());
    }

    /// Why the latest write failed, if it did.
    pub fn warning(&self) -> Option<String> {
        self.warning.lock().ok()?.clone()
    }
}
