//! All that an online game has besides the game: its links, who is there, the chat and the clock.

use std::time::{Duration, Instant};

use battleship::Side;
use battleship::bots::Occupant;
use battleship::notation::words;
use battleship::online::{
    CHAT_LINES_KEPT, ChatLine, DAYS_KEPT, DAYS_KEPT_UNJOINED, Presence, Status, Terms, Welcome,
};
use battleship::room::{Duty, Overview};

use crate::server::address::{Invitation, is_loopback};
use crate::terminal::output::one_line;

pub struct OnlineState {
    /// For the friend, and for watchers.
    pub invitation: Invitation,
    /// Moves the seat to another device. A watcher has none.
    pub private_link: Option<Invitation>,
    pub seat: Option<Side>,
    pub terms: Terms,
    pub status: Status,
    pub chat: Vec<ChatLine>,
    /// While what is shown may be out of date.
    pub outage: Option<Outage>,
    pub has_own_server: bool,
    /// Of the latest events, which the next action follows.
    pub number: u64,
    /// How often the game has been replaced by another, so that a screen must start anew.
    pub fresh_starts: u32,
    /// That of the game on the screen. The status may be ahead of it for a moment.
    pub round: u32,
    /// Whether its own server could not get its old port back.
    pub has_new_link: bool,
    status_heard: Instant,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Outage {
    Reconnecting(String),
    Final(String),
}

impl OnlineState {
    pub(super) fn new(
        used: &Invitation,
        welcome: &Welcome,
        has_own_server: bool,
        has_new_link: bool,
    ) -> Self {
        let told = welcome.link.as_ref().and_then(|link| link.parse::<Invitation>().ok());
        let invitation = told.as_ref().unwrap_or(used).server.invitation(used.id);
        Self {
            private_link: used.token.map(|token| invitation.with_token(Some(token))),
            invitation,
            seat: welcome.seat,
            terms: welcome.terms,
            status: welcome.status.clone(),
            chat: Vec::new(),
            outage: None,
            has_own_server,
            number: welcome.history.number,
            fresh_starts: 0,
            round: welcome.status.round,
            has_new_link,
            status_heard: Instant::now(),
        }
    }

    pub(super) fn note_welcome(&mut self, welcome: Welcome) {
        (self.seat, self.terms, self.number) =
            (welcome.seat, welcome.terms, welcome.history.number);
        (self.outage, self.chat, self.round) = (None, Vec::new(), welcome.status.round);
        self.note_status(welcome.status);
        welcome.chat.into_iter().for_each(|line| self.note_chat(line));
    }

    pub(super) fn note_status(&mut self, status: Status) {
        (self.status, self.status_heard) = (status, Instant::now());
    }

    pub(super) fn note_chat(&mut self, line: ChatLine) {
        self.chat.push(ChatLine { text: one_line(&line.text), ..line });
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES_KEPT));
    }

    pub fn is_seat_free(&self) -> bool {
        self.status.presence.0.contains(&Presence::Free)
    }

    pub fn link(&self, is_private: bool) -> &Invitation {
        self.private_link.as_ref().filter(|_| is_private).unwrap_or(&self.invitation)
    }

    pub fn is_reachable_by_others(&self) -> bool {
        !is_loopback(self.invitation.server.host())
    }

    /// Of whoever is to fire.
    pub fn time_left(&self) -> Option<Duration> {
        let left = Duration::from_millis(self.status.ms_left.filter(|_| self.outage.is_none())?);
        Some(left.saturating_sub(self.status_heard.elapsed()))
    }

    /// The people at other keyboards.
    pub fn others<'a>(&'a self, game: &'a Overview) -> impl Iterator<Item = Side> + 'a {
        let is_far =
            |&side: &Side| Some(side) != self.seat && game.occupant(side) == Occupant::Person;
        Side::BOTH.into_iter().filter(is_far)
    }

    /// What the game waits for from a side, as in `Waiting for Bo to fire`.
    pub fn wait_in_words(&self, game: &Overview) -> String {
        let waited_for = self.others(game).find(|&side| game.duty(side) != Duty::Wait);
        match waited_for.map(|side| (game.player_in_words(side), game.duty(side))) {
            _ if self.is_seat_free() => "Waiting for a friend to join".to_owned(),
            Some((name, Duty::Fire)) => format!("Waiting for {name} to fire"),
            Some((name, _)) => format!("Waiting for {name} to place their fleet"),
            None => "Waiting for the computer".to_owned(),
        }
    }

    /// What a player should know of where the game is, and for how long.
    pub fn whereabouts(&self) -> Vec<String> {
        let place = match (!self.is_reachable_by_others(), self.has_own_server) {
            (true, true) => {
                "The game is on a server of its own, which only this machine can reach."
            }
            (true, false) => "Only this machine can reach the game's server.",
            (false, true) => {
                "The game is on a server of its own, for your local network. It runs while you play."
            }
            (false, false) => "Whoever runs the game's server could look at the fleets.",
        };
        let kept = match self.is_seat_free() {
            true => format!("If nobody joins, it is removed after {DAYS_KEPT_UNJOINED} days."),
            false => format!("It is removed {DAYS_KEPT} days after the last move."),
        };
        let moved =
            self.has_new_link.then_some("Its port was taken, so send your friend the new link.");
        moved.into_iter().chain([place]).map(String::from).chain([kept]).collect()
    }

    pub fn terms_in_words(&self) -> Vec<String> {
        let limit = self.terms.seconds_a_turn.map(|seconds| {
            format!("Whoever takes over {} for a move loses.", words::span(seconds.get().into()))
        });
        let hints = (!self.terms.allows_hints).then(|| "There are no hints or odds.".to_owned());
        limit.into_iter().chain(hints).collect()
    }
}

impl Outage {
    pub fn in_words(&self) -> String {
        match self {
            Self::Reconnecting(cause) => format!("Reconnecting: {cause}."),
            Self::Final(cause) => words::sentence(cause),
        }
    }
}
