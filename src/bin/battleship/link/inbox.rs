//! What comes down a link.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

use battleship::analysis::Finished;
use battleship::room::{Refusal, Update};

/// One step of the room. Front ends can only hand it to their link, which knows who is looking.
pub struct Delivery {
    pub(super) updates: Vec<Update>,
    /// To the oldest action that had none.
    pub(super) answer: Option<Result<(), Refusal>>,
    /// Whether more will come without a further action.
    pub(super) is_more_coming: bool,
    /// For as long as saving fails.
    pub(super) save_warning: Option<String>,
    /// With the step that ends the game.
    pub(super) finished: Option<Box<Finished>>,
}

/// Can be waited on from another thread.
#[derive(Clone)]
pub(super) struct Inbox(Arc<Mutex<Receiver<Delivery>>>);

impl Inbox {
    pub fn new(deliveries: Receiver<Delivery>) -> Self {
        Self(Arc::new(Mutex::new(deliveries)))
    }

    /// `None` once the far end is gone.
    pub fn wait(&self) -> Option<Delivery> {
        self.0.lock().ok()?.recv().ok()
    }
}
