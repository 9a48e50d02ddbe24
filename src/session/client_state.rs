//! A client's end of a session.

use super::messages::{ClientMessage, ServerMessage, Welcome};
use super::status::{ChatLine, Presence, Status};
use super::terms::{CHAT_LINES_KEPT, Terms};
use crate::Side;
use crate::room::{Action, Event, LocalSeats, News, OutOfSync};

/// All that one device knows of a session: the sum of the messages that its seats were sent.
pub struct ClientState {
    pub seats: LocalSeats,
    pub terms: Terms,
    pub status: Status,
    pub chat: Vec<ChatLine>,
    /// The number of the latest events, which the next action follows.
    pub number: u64,
    /// How often the game has been replaced by another, so that a screen must start anew.
    pub restarts: u32,
    /// The round that `seats` show. The status may be ahead of it for a moment.
    pub round: u32,
    /// The seat that this watcher has asked to be let into.
    pub asks_for: Option<Side>,
}

impl ClientState {
    /// `other` is the welcome of a second seat on the same device.
    pub fn new(mut welcome: Welcome, other: Option<Welcome>) -> Result<Self, OutOfSync> {
        let other = other.map(|mut welcome| welcome.take_viewer()).transpose()?;
        let mut state = Self {
            seats: LocalSeats::new(welcome.take_viewer()?, other),
            terms: welcome.terms,
            status: welcome.status.clone(),
            chat: Vec::new(),
            number: 0,
            restarts: 0,
            round: 0,
            asks_for: None,
        };
        state.on_welcome(welcome);
        Ok(state)
    }

    /// Applies the messages of one step, each with the seat that it is for. Returns their news.
    pub fn apply(&mut self, messages: Vec<(Side, ServerMessage)>) -> Result<Vec<News>, OutOfSync> {
        let (mut news, restarts) = (Vec::new(), self.restarts);
        for (seat, message) in messages {
            let other = self.seats.other.as_mut().filter(|other| other.seat() == Some(seat));
            match (other, message) {
                (Some(other), ServerMessage::Welcome(mut welcome)) => {
                    *other = welcome.take_viewer()?
                }
                (Some(other), ServerMessage::Events(batch)) => {
                    batch.events.into_iter().try_for_each(|event| other.apply(event))?
                }
                (Some(_), _) => {}
                (None, message) => news.extend(self.apply_own(message)?),
            }
        }
        // Two people who share the device are both looking as a rematch begins.
        if self.restarts != restarts {
            self.seats.cover_for(Side::One);
        }
        Ok(news)
    }

    pub fn act(&self, action: Action) -> ClientMessage {
        ClientMessage::Act { after: self.number, action }
    }

    pub fn rematch(&self) -> ClientMessage {
        ClientMessage::Rematch { round: self.round }
    }

    /// The holder's seat, or `None` for a watcher.
    pub fn seat(&self) -> Option<Side> {
        self.seats.holder.seat()
    }

    pub fn is_seat_free(&self) -> bool {
        self.status.presence.0.contains(&Presence::Free)
    }

    fn apply_own(&mut self, message: ServerMessage) -> Result<Vec<News>, OutOfSync> {
        let mut news = Vec::new();
        match message {
            ServerMessage::Welcome(welcome) => return self.start_over(*welcome),
            ServerMessage::Events(batch) => {
                self.number = batch.number;
                for event in batch.events {
                    if let Event::News(item) = &event {
                        news.push(item.clone());
                    }
                    self.seats.holder.apply(event)?;
                }
            }
            ServerMessage::Status(status) => self.status = status,
            ServerMessage::Said(line) => self.add_chat([line]),
            _ => {}
        }
        Ok(news)
    }

    /// Returns the moves that were missed.
    fn start_over(&mut self, mut welcome: Welcome) -> Result<Vec<News>, OutOfSync> {
        let before = std::mem::replace(&mut self.seats.holder, welcome.take_viewer()?);
        let is_same_seat = before.seat() == self.seat();
        let (before, now) = (before.overview(), self.seats.overview());
        // The moves differ after a rematch, and after a server has gone back to a backup.
        let is_same_game = welcome.status.round == self.round
            && now.config() == before.config()
            && now.moves().starts_with(before.moves());
        let known = if is_same_game { before.moves().len() } else { 0 };
        let missed = now.moves()[known..].iter().cloned().map(News::Moved).collect();
        self.restarts += u32::from(!is_same_game || !is_same_seat);
        self.on_welcome(welcome);
        Ok(missed)
    }

    fn on_welcome(&mut self, Welcome { terms, status, chat, history, asks_for, .. }: Welcome) {
        (self.terms, self.number, self.round) = (terms, history.number, status.round);
        (self.status, self.chat, self.asks_for) = (status, Vec::new(), asks_for);
        self.add_chat(chat);
    }

    fn add_chat(&mut self, lines: impl IntoIterator<Item = ChatLine>) {
        self.chat.extend(lines);
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES_KEPT));
    }
}
