//! The games that are in memory: those that someone has open. Each has one task, and never two.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use battleship::online::GameId;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::order::{Arrival, GuestId, Order};

#[derive(Default)]
pub struct OpenGames(Mutex<HashMap<GameId, UnboundedSender<Order>>>);

/// A socket's way to its game. Dropping it leaves the game.
pub struct Doorway {
    pub guest: GuestId,
    orders: UnboundedSender<Order>,
}

impl OpenGames {
    pub fn games(&self) -> usize {
        self.lock().len()
    }

    /// Calls `start` if the game has no task.
    pub fn enter(
        &self,
        id: GameId,
        arrival: Arrival,
        start: impl FnOnce(UnboundedReceiver<Order>),
    ) -> Doorway {
        let mut games = self.lock();
        let orders = games.get(&id).filter(|orders| !orders.is_closed()).cloned();
        let orders = orders.unwrap_or_else(|| {
            let (orders, queue) = mpsc::unbounded_channel();
            games.insert(id, orders.clone());
            start(queue);
            orders
        });
        let doorway = Doorway { guest: arrival.id, orders };
        doorway.send(Order::Arrive(arrival));
        doorway
    }

    /// For a task with no guests. It may end if this says so, since nobody has just arrived.
    pub fn try_retiring(&self, id: GameId, queue: &UnboundedReceiver<Order>) -> bool {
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

    fn lock(&self) -> MutexGuard<'_, HashMap<GameId, UnboundedSender<Order>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Doorway {
    /// If the game's task has gone, so has the outbox, and the socket learns of it there.
    pub fn send(&self, order: Order) {
        let _ = self.orders.send(order);
    }
}

impl Drop for Doorway {
    fn drop(&mut self) {
        self.send(Order::Leave(self.guest));
    }
}
