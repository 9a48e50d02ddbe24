//! Saves the adviser's position on a thread, so that keys never wait for the disk.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use battleship::analysis::adviser::Position;

use super::positions;

pub struct PositionWriter {
    writer: Option<(Sender<Position>, JoinHandle<()>)>,
    warning: Arc<Mutex<Option<String>>>,
}

impl PositionWriter {
    pub fn start() -> Self {
        let (sender, positions) = mpsc::channel::<Position>();
        let warning = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&warning);
        let thread = thread::spawn(move || {
            while let Ok(oldest) = positions.recv() {
                let failure = positions::save(&positions.try_iter().last().unwrap_or(oldest)).err();
                if let Ok(mut warning) = shared.lock() {
                    *warning = failure.map(|error| format!("{error:#}"));
                }
            }
        });
        Self { writer: Some((sender, thread)), warning }
    }

    pub fn save(&self, position: &Position) {
        if let Some((sender, _)) = &self.writer {
            let _ = sender.send(position.clone());
        }
    }

    /// Why the latest write failed, if it did.
    pub fn warning(&self) -> Option<String> {
        self.warning.lock().ok()?.clone()
    }
}

/// Waits for the last position to be written.
impl Drop for PositionWriter {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
