//! What comes down a link.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

use battleship::analysis::Finished;
use battleship::online::ServerMessage;
use battleship::room::{Refusal, Update};

/// One step of the room. Front ends can only hand it to their link, which knows who is looking.
#[derive(Default)]
pub struct Delivery {
    pub(super) updates: Vec<Update>,
    /// To the oldest action that had none.
    pub(super) answer: Option<Result<(), Refusal>>,
    /// Whether a task is out, so that another delivery will follow.
    pub(super) is_working: bool,
    /// For as long as saving fails.
    pub(super) save_warning: Option<String>,
    /// With the step that ends the game. It is for the review, and does not show its seeds.
    pub(super) finished: Option<Box<Finished>>,
    /// In the place of `updates`: from a server, or the failure of a guest.
    pub(super) notice: Option<Notice>,
}

pub(super) enum Notice {
    Heard(Box<ServerMessage>),
    /// With the cause. A welcome follows once the connection is back.
    Lost(String),
    Failed(String),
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
