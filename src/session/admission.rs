//! Letting a client in, to a seat or as a watcher.

use super::clients::Connected;
use super::denial::{Denial, Reason};
use super::effects::{Client, Credentials};
use super::game_session::Session;
use super::messages::ServerMessage;
use crate::Side;

/// Tabs and devices on one seat. One more closes the oldest.
const MAX_CLIENTS_PER_SEAT: usize = 8;

impl Session {
    pub(super) fn connect(&mut self, client: Client) {
        let id = client.id;
        match self.admit(&client.credentials) {
            Ok(seat) => {
                self.clients.all.push(Connected { client, seat, is_awaiting_review: false });
                self.welcome(id);
                self.answer(id, Ok(()));
            }
            Err(denial) => self.send(vec![id], ServerMessage::Closed(denial)),
        }
    }

    /// Returns the seat, and makes room for one more client there.
    fn admit(&mut self, credentials: &Credentials) -> Result<Option<Side>, Denial> {
        let seat = match credentials {
            Credentials::Seat(seat) => *seat,
            Credentials::Key(key) => {
                let message = "that is not the private link to a seat of this game. Copy it again";
                let seat = self.people().find(|&side| self.state.keys[side].as_ref() == Some(key));
                seat.ok_or_else(|| Reason::WrongToken.because(message))?
            }
            Credentials::Watcher { .. } => return self.admit_watcher().map(|()| None),
        };
        if self.clients.count(Some(seat)) >= MAX_CLIENTS_PER_SEAT {
            let message = "your seat is open in too many other places. Play on in one of those";
            self.close_oldest(Some(seat), Reason::Replaced.because(message));
        }
        Ok(Some(seat))
    }

    fn admit_watcher(&mut self) -> Result<(), Denial> {
        if self.clients.count(None) >= self.server.map_or(0, |limits| limits.max_watchers) {
            let full = Reason::Full.because("this game has all the watchers that it takes");
            // Watchers must not keep out the friend who was invited.
            match self.free_seat() {
                Some(_) => self.close_oldest(None, full),
                None => return Err(full),
            }
        }
        Ok(())
    }

    fn close_oldest(&mut self, seat: Option<Side>, denial: Denial) {
        if let Some(&oldest) = self.clients.ids(|client| client.seat == seat).first() {
            self.clients.remove(oldest);
            self.send(vec![oldest], ServerMessage::Closed(denial));
        }
    }
}
