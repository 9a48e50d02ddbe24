//! What has changed around an online game, in sentences, for front ends that print lines.

use battleship::BySide;
use battleship::room::Duty;
use battleship::session::Presence;

use super::link::Link;
use super::online_state::remote_players;
use crate::terminal::output::one_line;

/// Remembers what has been told.
#[derive(Default)]
pub struct StatusLines {
    is_disconnected: bool,
    presence: BySide<Option<Presence>>,
    wants_rematch: BySide<bool>,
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
            let wants_rematch = state.status.wants_rematch[side];
            if !std::mem::replace(&mut self.wants_rematch[side], wants_rematch) && wants_rematch {
                lines.push(format!("{name} wants a rematch."));
            }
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
