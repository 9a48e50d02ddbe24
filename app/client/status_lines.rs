//! What has changed around an online game, in sentences, for front ends that print lines.

use battleship::BySide;
use battleship::online::Presence;
use battleship::room::{Duty, Overview};

use super::online_state::OnlineState;

/// Remembers what has been told.
#[derive(Default)]
pub struct StatusLines {
    is_lost: bool,
    presence: BySide<Option<Presence>>,
    wants_rematch: BySide<bool>,
    chat_number: u32,
}

impl StatusLines {
    pub fn catch_up(&mut self, online: &OnlineState, game: &Overview) -> Vec<String> {
        let mut lines = Vec::new();
        match (std::mem::replace(&mut self.is_lost, online.outage.is_some()), &online.outage) {
            (false, Some(outage)) => lines.push(outage.in_words()),
            (true, None) => lines.push("Connected again.".to_owned()),
            _ => {}
        }
        for side in online.others(game) {
            let (name, presence) = (game.player_in_words(side), online.status.presence[side]);
            // Someone who has just joined is greeted once they have a name.
            let is_known = game.duty(side) != Duty::Name;
            if is_known && self.presence[side].replace(presence) != Some(presence) {
                let state = if presence == Presence::Here { "here" } else { "away" };
                lines.push(format!("{name} is {state}."));
            }
            let wants_rematch = online.status.wants_rematch[side];
            if !std::mem::replace(&mut self.wants_rematch[side], wants_rematch) && wants_rematch {
                lines.push(format!("{name} wants a rematch."));
            }
        }
        for line in online.chat.iter().filter(|line| line.number > self.chat_number) {
            lines.push(format!("{} says: {}", game.player_in_words(line.side), line.text));
        }
        self.chat_number = online.chat.last().map_or(self.chat_number, |line| line.number);
        lines
    }
}
