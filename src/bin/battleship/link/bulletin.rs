//! What has changed around an online game, in sentences, for front ends that print lines.

use battleship::BySide;
use battleship::online::Presence;
use battleship::room::{Duty, Overview};

use super::company::Company;

/// Remembers what has been told.
#[derive(Default)]
pub struct Bulletin {
    is_lost: bool,
    presence: BySide<Option<Presence>>,
    wants_rematch: BySide<bool>,
    chat_number: u32,
}

impl Bulletin {
    pub fn catch_up(&mut self, company: &Company, game: &Overview) -> Vec<String> {
        let mut lines = Vec::new();
        match (std::mem::replace(&mut self.is_lost, company.outage.is_some()), &company.outage) {
            (false, Some(outage)) => lines.push(outage.in_words()),
            (true, None) => lines.push("Connected again.".to_owned()),
            _ => {}
        }
        for side in company.others(game) {
            let (name, presence) = (game.player_in_words(side), company.status.presence[side]);
            // Someone who has just joined is greeted once they have a name.
            let is_known = game.duty(side) != Duty::Name;
            if is_known && self.presence[side].replace(presence) != Some(presence) {
                let state = if presence == Presence::Here { "here" } else { "away" };
                lines.push(format!("{name} is {state}."));
            }
            let wants_rematch = company.status.wants_rematch[side];
            if !std::mem::replace(&mut self.wants_rematch[side], wants_rematch) && wants_rematch {
                lines.push(format!("{name} wants a rematch."));
            }
        }
        for line in company.chat.iter().filter(|line| line.number > self.chat_number) {
            lines.push(format!("{} says: {}", game.player_in_words(line.side), line.text));
        }
        self.chat_number = company.chat.last().map_or(self.chat_number, |line| line.number);
        lines
    }
}
