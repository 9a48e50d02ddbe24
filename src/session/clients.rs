//! The list of those who have a session open.

use super::effects::Client;
use super::ids::ClientId;
use super::messages::Status;
use crate::Side;
use crate::room::Viewer;

#[derive(Default)]
pub(super) struct Clients {
    /// The earliest first.
    pub all: Vec<Connected>,
    /// What each seat, or the watchers, may see, from the first time that a page there needs a view.
    pub viewers: Vec<Viewer>,
    /// As it was last sent, with the deadline in the place of the time left.
    pub status: Option<Status>,
}

pub(super) struct Connected {
    pub client: Client,
    /// `None` for a watcher.
    pub seat: Option<Side>,
    pub is_awaiting_review: bool,
}

impl Clients {
    pub fn find(&mut self, id: ClientId) -> Option<&mut Connected> {
        self.all.iter_mut().find(|it| it.client.id == id)
    }

    pub fn ids(&self, filter: impl Fn(&Connected) -> bool) -> Vec<ClientId> {
        self.all.iter().filter(|it| filter(it)).map(|it| it.client.id).collect()
    }

    /// In a seat, or else watching.
    pub fn count(&self, seat: Option<Side>) -> usize {
        self.all.iter().filter(|it| it.seat == seat).count()
    }

    pub fn remove(&mut self, id: ClientId) {
        self.all.retain(|it| it.client.id != id);
    }
}
