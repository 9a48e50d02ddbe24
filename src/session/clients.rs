//! The list of those who have a session open.

use super::effects::Client;
use super::ids::ClientId;
use super::messages::SeatAccess;
use super::status::{Status, Summary};
use crate::Side;

#[derive(Clone, Default)]
pub(super) struct Clients {
    /// The earliest first.
    pub all: Vec<Connected>,
    pub followers: Vec<Follower>,
    /// As it was last sent, with times in the place of the times left.
    pub status: Option<Status>,
}

#[derive(Clone)]
pub(super) struct Connected {
    pub client: Client,
    /// The hash of the token that it has shown, if any.
    pub key: Option<String>,
    pub role: Role,
    pub is_awaiting_review: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Watcher,
    /// Watches, until the other player lets it into this seat.
    Asking(Side),
    Player(Side),
    /// Plays, but is not told where the seat's ships lie.
    LetIn(Side),
}

#[derive(Clone)]
pub(super) struct Follower {
    pub id: ClientId,
    pub access: SeatAccess,
    pub key: String,
    pub last_sent: Option<Summary>,
}

impl Role {
    pub fn seat(self) -> Option<Side> {
        match self {
            Self::Player(seat) | Self::LetIn(seat) => Some(seat),
            Self::Watcher | Self::Asking(_) => None,
        }
    }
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
        self.all.iter().filter(|it| it.role.seat() == seat).count()
    }

    pub fn remove(&mut self, id: ClientId) {
        self.all.retain(|it| it.client.id != id);
        self.followers.retain(|it| it.id != id);
    }
}
