//! The games that are in memory: those that someone has open. Each has one task, and never two.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use battleship::session::{Client, ClientId, ClientMessage, GameId};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::outbox::Outbox;
use super::rate_limit::Permit;

#[derive(Default)]
pub struct OpenGames(Mutex<HashMap<GameId, UnboundedSender<Request>>>);

/// What a game's task is sent.
pub enum Request {
    Connect(Client, Outbox),
    /// A socket has one of these unanswered at most, which bounds the queue. One that asks for slow
    /// work brings its permit to wait for that.
    Message(ClientId, IpAddr, ClientMessage, Option<Permit>),
    Disconnect(ClientId),
    /// The game is no longer stored.
    Close,
}

/// A socket's way to its game. Dropping it disconnects.
pub struct GameHandle {
    client: ClientId,
    address: IpAddr,
    requests: UnboundedSender<Request>,
}

impl OpenGames {
    pub fn count(&self) -> usize {
        self.lock().len()
    }

    pub fn ids(&self) -> Vec<GameId> {
        self.lock().keys().copied().collect()
    }

    pub fn close(&self, id: GameId) {
        self.lock().get(&id).into_iter().for_each(|requests| drop(requests.send(Request::Close)));
    }

    /// Calls `start` if the game has no task.
    pub fn connect(
        &self,
        id: GameId,
        (client, address): (Client, IpAddr),
        outbox: Outbox,
        start: impl FnOnce(UnboundedReceiver<Request>),
    ) -> GameHandle {
        let mut games = self.lock();
        let requests = games.get(&id).filter(|requests| !requests.is_closed()).cloned();
        let requests = requests.unwrap_or_else(|| {
            let (requests, queue) = mpsc::unbounded_channel();
            games.insert(id, requests.clone());
            start(queue);
            requests
        });
        let handle = GameHandle { client: client.id, address, requests };
        let _ = handle.requests.send(Request::Connect(client, outbox));
        handle
    }

    /// Returns whether a task with no clients may end, since nobody has just connected.
    pub fn try_closing(&self, id: GameId, queue: &UnboundedReceiver<Request>) -> bool {
        let mut games = self.lock();
        queue.is_empty() && games.remove(&id).is_some()
    }

    /// Calls `queue_write` with those of `ids` that are not in memory, while none can be opened.
    pub fn with_closed<T>(
        &self,
        mut ids: Vec<GameId>,
        queue_write: impl FnOnce(Vec<GameId>) -> T,
    ) -> T {
        let games = self.lock();
        ids.retain(|id| games.get(id).is_none_or(UnboundedSender::is_closed));
        queue_write(ids)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<GameId, UnboundedSender<Request>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl GameHandle {
    /// If the game's task has gone, so has the outbox, and the socket learns of it there.
    pub fn send(&self, message: ClientMessage, permit: Option<Permit>) {
        let _ = self.requests.send(Request::Message(self.client, self.address, message, permit));
    }
}

impl Drop for GameHandle {
    fn drop(&mut self) {
        let _ = self.requests.send(Request::Disconnect(self.client));
    }
}
