//! Telling each client what it may know.

use super::clients::Connected;
use super::effects::Credentials;
use super::game_session::Session;
use super::ids::ClientId;
use super::messages::{Events, Presence, ServerMessage, Status, Welcome};
use super::terms::CHAT_LINES_KEPT;
use crate::room::{Event, Step, Viewer};
use crate::views::GameView;
use crate::{BySide, Side};

const VALID_EVENTS: &str = "it happened in a real game";

impl Session {
    pub(super) fn welcome_all(&mut self) {
        self.clients.viewers.clear();
        self.clients.ids(|_| true).into_iter().for_each(|client| self.welcome(client));
    }

    pub(super) fn welcome(&mut self, id: ClientId) {
        let is_seat_free = self.free_seat().is_some();
        let Some(&mut Connected { ref client, seat, .. }) = self.clients.find(id) else { return };
        let offer = match client.credentials {
            Credentials::Watcher { offer, .. } if is_seat_free => Some(offer),
            _ => None,
        };
        let (link, wants_views) = (client.link.clone(), client.wants_views);
        let chat = self.chat.iter().skip(self.chat.len().saturating_sub(CHAT_LINES_KEPT));
        let welcome = Welcome {
            seat,
            offer,
            link,
            heartbeat_ms: self.server.map_or(0, |limits| limits.heartbeat_ms),
            game: self.saved().config().clone(),
            occupants: self.saved().occupants(),
            daily: self.saved().match_info.daily,
            terms: self.state.terms,
            status: self.status(),
            chat: chat.filter(|_| seat.is_some()).cloned().collect(),
            history: self.numbered(seat, self.room.history(seat)),
        };
        self.send(vec![id], ServerMessage::Welcome(welcome.into()));
        self.send_view(Vec::from_iter(wants_views.then_some(id)), seat);
    }

    pub(super) fn send_events(&mut self, step: &Step) {
        for viewer in &mut self.clients.viewers {
            let events = step.events_for(viewer.seat());
            events.into_iter().try_for_each(|event| viewer.apply(event)).expect(VALID_EVENTS);
        }
        for seat in [None, Some(Side::One), Some(Side::Two)] {
            let clients = self.clients.ids(|client| client.seat == seat);
            if !clients.is_empty()
                && let events = step.events_for(seat)
                && !events.is_empty()
            {
                self.send(clients, ServerMessage::Events(self.numbered(seat, events)));
                if step.has_news() {
                    let pages = self.clients.ids(|it| it.seat == seat && it.client.wants_views);
                    self.send_view(pages, seat);
                }
            }
        }
    }

    fn send_view(&mut self, clients: Vec<ClientId>, seat: Option<Side>) {
        if clients.is_empty() {
            return;
        }
        let is_shared = !self.is_online() && self.people().count() == 2;
        let viewers = &mut self.clients.viewers;
        let index = viewers.iter().position(|viewer| viewer.seat() == seat).unwrap_or_else(|| {
            let blank = self.room.saved().blank_overview();
            viewers.push(Viewer::new(seat, blank, self.room.history(seat)).expect(VALID_EVENTS));
            viewers.len() - 1
        });
        let view = GameView::new(&viewers[index], is_shared);
        self.send(clients, ServerMessage::View(view.into()));
    }

    /// Sends nothing if the status is unchanged.
    pub(super) fn send_status(&mut self) {
        let status = self.status();
        let comparable = Some(Status { ms_left: self.deadline(), ..status.clone() });
        if self.clients.status != comparable {
            self.clients.status = comparable;
            self.send(self.clients.ids(|_| true), ServerMessage::Status(status));
        }
    }

    fn status(&self) -> Status {
        let presence = |side| match self.clients.count(Some(side)) > 0 || !self.is_person(side) {
            true => Presence::Here,
            false if self.free_seat() == Some(side) => Presence::Free,
            false => Presence::Away,
        };
        Status {
            round: self.round(),
            score: self.score(),
            presence: BySide::from_fn(presence),
            watchers: self.clients.count(None),
            wants_rematch: self.state.wants_rematch,
            ms_left: self.deadline().map(|deadline| deadline.saturating_sub(self.now.uptime)),
            expires: self.state.expires,
        }
    }

    /// Adds the save of a finished game, unless the game is on one device, which has it already.
    fn numbered(&self, seat: Option<Side>, events: Vec<Event>) -> Events {
        let save = self.saved().winner().filter(|_| self.is_online());
        Events { number: self.number(seat), events, save: save.map(|_| self.saved().to_value()) }
    }
}
