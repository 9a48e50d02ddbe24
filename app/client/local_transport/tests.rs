use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use recordings::Queues;

#[path = "../../../tests/support/recordings.rs"]
mod recordings;

/// A game in a save file. Opening it resumes it from there.
struct Terminal {
    folder: TempDir,
    /// Not with a rematch, which would be saved in the state folder of whoever runs the tests.
    is_saved: bool,
    open: Option<(Box<dyn Transport>, Receiver<Delivery>)>,
    queues: Queues,
}

impl Terminal {
    /// Until the session has no more work out.
    fn deliveries(&mut self) -> Vec<(usize, Value)> {
        let mut messages = Vec::new();
        for delivery in &self.open.as_ref().unwrap().1 {
            assert_eq!(delivery.save_warning, None);
            messages.extend(delivery.messages.iter().map(|(seat, it)| (seat.number(), json!(it))));
            if !delivery.is_working {
                break;
            }
        }
        messages
    }
}

impl recordings::Transport for Terminal {
    const IS_ONLINE: bool = false;
    const DRAWS_VIEWS: bool = false;

    fn open(&mut self, client: &str) {
        self.open = None;
        let (file, saved) = SaveFile::open(&self.folder.path().join("game.json")).unwrap();
        self.open = Some(start(saved, self.is_saved.then_some(file), None));
        let messages = self.deliveries();
        self.queues.open(client, messages);
    }

    fn close(&mut self, client: &str) {
        self.queues.close(client);
    }

    fn send(&mut self, client: &str, message: Value) {
        let seat = serde_json::from_str(client).unwrap();
        self.open.as_mut().unwrap().0.send(seat, serde_json::from_value(message).unwrap());
        let messages = self.deliveries();
        self.queues.add(messages);
    }

    fn receive(&mut self, client: &str, _: bool) -> Option<Value> {
        self.queues.next(client)
    }
}

#[test]
fn the_terminals_thread_plays_the_recorded_games() {
    for recording in recordings::all(false) {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("game.json"), recording.game["save"].to_string())
            .unwrap();
        let is_saved = !recording.has_rematch();
        recording.replay(Terminal { folder, is_saved, open: None, queues: Queues::default() });
    }
}
