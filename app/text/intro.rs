//! What `play --text` says before the first prompt.

use std::io;

use anyhow::Result;
use battleship::Rule;
use battleship::notation::{spoken, words};

use super::dialogue::{Dialogue, Style};
use crate::client::terms_in_words;

impl Dialogue {
    pub fn introduce(&mut self) -> Result<()> {
        if !self.has_extras() {
            return Ok(());
        }
        let game = self.link.overview();
        let is_resumed = matches!(self.style, Style::Extended { is_resumed: true, .. })
            || (game.daily().is_some() || game.mission().is_some()) && !game.moves().is_empty();
        if is_resumed {
            self.console.say(format!("Resuming {}", game.in_words()))?;
        }
        if let Some((info, mission)) = game.mission().and_then(|it| Some((it, it.mission()?))) {
            self.console.say(format!("{}.", info.title()))?;
            self.console.say_all(
                mission.story.iter().chain([&mission.idea, &mission.goal_in_words()]).cloned(),
            )?;
        }
        if let Some(daily) = game.daily() {
            let (title, par) = (daily.title(), daily.par);
            self.console.say(format!(
                "{title}: sink the hidden fleet in as few shots as you can. Par is {par}."
            ))?;
            self.console.say("Type help at the firing prompt for what else you can ask.")?;
        } else if game.is_solo() {
            self.console.say("Type help at the firing prompt for what else you can ask.")?;
        } else if self.is_brief() && !self.link.state.seats.is_watching() {
            self.console.say(format!("The game is {}.", words::game(game.config())))?;
            self.console.say("Type random to have your ships placed, and help at the firing prompt for what else you can ask.")?;
        } else if !self.link.state.seats.is_watching() {
            self.console.say(
                "Type random at an orientation prompt to have the rest of your ships placed, \
                 and hint, resign or quit at the firing prompt.",
            )?;
        }
        if is_resumed && self.is_brief() && game.is_in_battle() && self.link.seat_view().is_some() {
            self.console.say_all(self.status()?)?;
        }
        let describe =
            |&rule: &Rule| format!("House rule {}: {}", rule.name(), words::rule(rule).meaning);
        self.console.say_all(game.config().rules().iter().map(describe))?;
        self.console.say_all(spoken::islands(game.config(), self.labels()))?;
        Ok(self.introduce_online_game()?)
    }

    fn introduce_online_game(&mut self) -> io::Result<()> {
        let Some(online) = self.link.online() else { return Ok(()) };
        let state = &self.link.state;
        let mut lines = terms_in_words(state.terms);
        if online.has_new_link {
            lines.extend(online.hosting_in_words(state));
        }
        lines.push(match (state.seat(), state.is_seat_free()) {
            (None, _) => {
                format!("You are watching {}. Type quit to stop.", self.link.overview().in_words())
            }
            (_, true) => format!(
                "Your friend opens the link in a browser, or runs: battleship join {}",
                online.invitation
            ),
            (_, false) => format!("Others can watch with: battleship join {}", online.invitation),
        });
        if state.seat().is_some() {
            lines.push(
                "At any time, type say and some words to chat, or invite for the links.".into(),
            );
            lines.push(
                "Type mute to stop the chat, or call off to end the game before the battle.".into(),
            );
        }
        lines.extend(online.way_back_in(state));
        self.console.say_all(lines)?;
        self.warn_if_unsaved()?;
        self.print_online_changes()
    }
}
