//! The sockets that have one game open. Nothing here ever waits for one.

use battleship::online::{Denial, Reason, ServerMessage, Token};
use battleship::{BySide, Side};
use tokio::sync::mpsc::Sender;

use super::limits::MOST_SOCKETS_A_SEAT;
use super::order::{GuestId, Outgoing, to_json};

/// The watchers, and then each seat.
pub const EVERY_PLACE: [Option<Side>; 3] = [None, Some(Side::One), Some(Side::Two)];

#[derive(Default)]
pub struct Audience {
    /// The earliest first.
    guests: Vec<Guest>,
}

pub struct Guest {
    pub id: GuestId,
    /// `None` for a watcher.
    pub seat: Option<Side>,
    /// The token with which it may take the free seat.
    pub offer: Option<Token>,
    /// Whether it is sent tableaux.
    pub is_page: bool,
    pub link: Option<String>,
    pub outbox: Sender<Outgoing>,
}

impl Guest {
    pub fn turn_away(&self, denial: Denial) {
        let _ = self.outbox.try_send(Outgoing::Close(denial.into()));
    }
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.guests.is_empty()
    }

    pub fn guests(&self) -> &[Guest] {
        &self.guests
    }

    pub fn find(&mut self, id: GuestId) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.id == id)
    }

    pub fn count(&self, seat: Option<Side>) -> usize {
        self.guests.iter().filter(|guest| guest.seat == seat).count()
    }

    pub fn is_here(&self) -> BySide<bool> {
        BySide::from_fn(|side| self.count(Some(side)) > 0)
    }

    pub fn add(&mut self, guest: Guest) {
        if guest.seat.is_some() && self.count(guest.seat) >= MOST_SOCKETS_A_SEAT {
            let message = "your seat is open in too many other places. Play on in one of those";
            self.turn_away_oldest(guest.seat, Reason::Replaced.because(message));
        }
        self.guests.push(guest);
    }

    pub fn turn_away_oldest(&mut self, seat: Option<Side>, denial: Denial) {
        if let Some(oldest) = self.guests.iter().position(|guest| guest.seat == seat) {
            self.guests.remove(oldest).turn_away(denial);
        }
    }

    pub fn remove(&mut self, id: GuestId) {
        self.guests.retain(|guest| guest.id != id);
    }

    pub fn tell(&mut self, is_for: impl Fn(&Guest) -> bool, message: &ServerMessage) {
        if self.guests.iter().any(&is_for) {
            self.send(is_for, &Outgoing::Tell(to_json(message)));
        }
    }

    pub fn answer(&mut self, id: GuestId, answer: Result<(), Denial>) {
        self.send(|guest| guest.id == id, &Outgoing::Answer(answer.map_err(Box::new)));
    }

    pub fn dismiss(&mut self, denial: &Denial) {
        self.guests.drain(..).for_each(|guest| guest.turn_away(denial.clone()));
    }

    /// A guest whose outbox is full has stopped reading, and is dropped.
    fn send(&mut self, is_for: impl Fn(&Guest) -> bool, outgoing: &Outgoing) {
        self.guests
            .retain(|guest| !is_for(guest) || guest.outbox.try_send(outgoing.clone()).is_ok());
    }
}
