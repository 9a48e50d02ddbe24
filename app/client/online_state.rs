//! What an online game has besides its session, and its state in words.

use battleship::Side;
use battleship::bots::Occupant;
use battleship::notation::words;
use battleship::room::Duty;
use battleship::session::{ChatLevel, ClientState, DAYS_KEPT, DAYS_KEPT_UNJOINED, PHRASES, Terms};

use crate::address::{Invitation, ServerUrl, is_loopback};

pub const FLEET_HIDDEN: &str = "You were let back in, so your fleet stays hidden until the end.";

pub struct OnlineState {
    /// For the friend, and for watchers.
    pub invitation: Invitation,
    /// Moves the seat to another device. A watcher has none.
    pub private_link: Option<Invitation>,
    pub has_own_server: bool,
    /// Those of its own server on this machine's other networks.
    pub other_addresses: Vec<ServerUrl>,
    /// Whether its own server could not get its old port back.
    pub has_new_link: bool,
}

impl OnlineState {
    pub fn link(&self, is_private: bool) -> &Invitation {
        self.private_link.as_ref().filter(|_| is_private).unwrap_or(&self.invitation)
    }

    pub fn is_reachable_by_others(&self) -> bool {
        !is_loopback(self.invitation.server.host())
    }

    /// For a watcher who may be one of the players, on another device.
    pub fn way_back_in(&self, state: &ClientState) -> Option<String> {
        let game = state.seats.overview();
        let is_shut_out = state.seat().or(state.asks_for).is_none() && !state.is_seat_free();
        let [one, two] = Side::BOTH.map(|side| game.player_in_words(side));
        let asking = format!(
            " Without it, join again with --seat 1 for {one} or --seat 2 for {two}, and the other can let you in."
        );
        let asking =
            if game.occupant(Side::Two) == Occupant::Person { asking } else { String::new() };
        is_shut_out.then(|| {
            format!(
                "If this is your game, join by your private link, from where you played.{asking}"
            )
        })
    }

    /// What a player should know of where the game is, and for how long.
    pub fn hosting_in_words(&self, state: &ClientState) -> Vec<String> {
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
        let kept = match state.is_seat_free() {
            true => format!("If nobody joins, it is removed after {DAYS_KEPT_UNJOINED} days."),
            false => format!("It is removed {DAYS_KEPT} days after the last move."),
        };
        let moved =
            self.has_new_link.then_some("Its port was taken, so send your friend the new link.");
        let others = (!self.other_addresses.is_empty()).then(|| {
            format!(
                "If the link does not open, try it with {}",
                words::listed(&self.other_addresses)
            )
        });
        moved.into_iter().chain([place]).map(String::from).chain([kept]).chain(others).collect()
    }
}

/// The people at other keyboards.
pub fn remote_players(state: &ClientState) -> impl Iterator<Item = Side> {
    let game = state.seats.overview();
    let is_remote =
        move |&side: &Side| Some(side) != state.seat() && game.occupant(side) == Occupant::Person;
    Side::BOTH.into_iter().filter(is_remote)
}

/// What the game waits for, as in `Waiting for Bo to fire`.
pub fn wait_in_words(state: &ClientState) -> String {
    let game = state.seats.overview();
    let waited_for = remote_players(state).find(|&side| game.duty(side) != Duty::Wait);
    match waited_for.map(|side| (game.player_in_words(side), game.duty(side))) {
        _ if state.is_seat_free() => "Waiting for a friend to join".to_owned(),
        Some((name, Duty::Fire)) => format!("Waiting for {name} to fire"),
        Some((name, _)) => format!("Waiting for {name} to place their fleet"),
        None => "Waiting for the computer".to_owned(),
    }
}

pub fn terms_in_words(terms: Terms) -> Vec<String> {
    let limit = terms.seconds_per_turn.map(|seconds| {
        format!("Whoever takes over {} for a move loses.", words::span(seconds.get().into()))
    });
    let hints = (!terms.allows_hints).then(|| "There are no hints or odds.".to_owned());
    limit.into_iter().chain(hints).collect()
}

/// What can be said now.
pub fn chat_in_words(state: &ClientState) -> String {
    let levels = state.status.chat;
    let who = |level| Side::BOTH.into_iter().find(|&side| levels[side] == level);
    let name = |side| state.seats.overview().player_in_words(side);
    let phrases = PHRASES.join(" / ");
    match (who(ChatLevel::Muted), who(ChatLevel::Phrases), who(ChatLevel::Open)) {
        (Some(side), ..) => format!("{} has muted the chat.", name(side)),
        (_, None, _) => "You can say anything.".to_owned(),
        (.., Some(side)) => format!("{} allows chat. Until you both do: {phrases}", name(side)),
        _ => format!("Until you both allow chat, say one of: {phrases}"),
    }
}
