//! What has changed around an online game, in sentences, for front ends that print lines.

use battleship::BySide;
use battleship::room::{Duty, SeatView};
use battleship::session::{ChatLevel, Presence};

use super::choices::situation;
use super::link::Link;
use super::online_state::{FLEET_HIDDEN, chat_in_words, remote_players};
use crate::terminal::output::one_line;

/// Remembers what has been told.
#[derive(Default)]
pub struct StatusLines {
    is_disconnected: bool,
    is_fleet_hidden: bool,
    presence: BySide<Option<Presence>>,
    /// With the round that it was in.
    wants_rematch: (u32, BySide<bool>),
    chat_levels: Option<BySide<ChatLevel>>,
    situation: Option<String>,
    chat_number: u32,
}

impl StatusLines {
    pub fn new_lines(&mut self, link: &Link) -> Vec<String> {
        let (state, game, mut lines) = (&link.state, link.overview(), Vec::new());
        if link.online().is_none() {
            return lines;
        }
        match (std::mem::replace(&mut self.is_disconnected, link.outage().is_some()), link.outage())
        {
            (false, Some(outage)) => lines.push(outage.in_words()),
            (true, None) => lines.push("Connected again.".to_owned()),
            _ => {}
        }
        for side in remote_players(state) {
            let (name, presence) = (game.player_in_words(side), state.status.presence[side]);
            // Someone who has just joined is greeted once they have a name.
            let is_known = game.duty(side) != Duty::Name;
            if is_known && self.presence[side].replace(presence) != Some(presence) {
                let state = if presence == Presence::Here { "here" } else { "away" };
                lines.push(format!("{name} is {state}."));
            }
            if state.status.wants_rematch[side] && !self.wants_rematch.1[side] {
                lines.push(format!("{name} wants a rematch."));
            }
        }
        let now = (state.status.round, state.status.wants_rematch);
        let (round, wanted) = std::mem::replace(&mut self.wants_rematch, now);
        if now == (round, BySide::default()) && wanted.0.contains(&true) {
            lines.push("The rematch is off.".to_owned());
        }
        let levels = self.chat_levels.replace(state.status.chat).unwrap_or_default();
        if levels != state.status.chat && state.seat().is_some() {
            lines.push(chat_in_words(state));
        }
        let is_hidden = link.seat_view().is_some_and(SeatView::is_fleet_hidden);
        if !std::mem::replace(&mut self.is_fleet_hidden, is_hidden) && is_hidden {
            lines.push(FLEET_HIDDEN.to_owned());
        }
        let situation = situation(state);
        if std::mem::replace(&mut self.situation, situation.clone()) != situation {
            lines.extend(situation);
        }
        for line in state.chat.iter().filter(|line| line.number > self.chat_number) {
            lines.push(format!(
                "{} says: {}",
                game.player_in_words(line.side),
                one_line(&line.text)
            ));
        }
        self.chat_number = state.chat.last().map_or(self.chat_number, |line| line.number);
        lines
    }
}
