//! Keeps the adviser's position on the disk from a thread, so that no key waits for it.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use battleship::analysis::adviser::Logbook;

use super::logbooks;

pub struct Keeper {
    writer: Option<(Sender<Logbook>, JoinHandle<()>)>,
    warning: Arc<Mutex<Option<String>>>,
}

impl Keeper {
    pub fn start() -> Self {
        let (sender, positions) = mpsc::channel::<Logbook>();
        let warning = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&warning);
        let thread = thread::spawn(move || {
            while let Ok(oldest) = positions.recv() {
                let failure =
                    logbooks::remember(&positions.try_iter().last().unwrap_or(oldest)).err();
                if let Ok(mut warning) = shared.lock() {
                    *warning = failure.map(|error| format!("{error:#}"));
                }
            }
        });
        Self { writer: Some((sender, thread)), warning }
    }

    pub fn keep(&self, logbook: &Logbook) {
        if let Some((sender, _)) = &self.writer {
            let _ = sender.send(logbook.clone());
        }
    }

    /// For as long as writing fails.
    pub fn warning(&self) -> Option<String> {
        self.warning.lock().ok()?.clone()
    }
}

/// Waits for the last position to be written.
impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
