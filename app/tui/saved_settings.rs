//! Writes down what the player changes, for the next run.

use battleship::notation::cell::Labels;

use super::state::{Screen, State};
use crate::store::settings::MenuChoices;
use crate::store::{names, settings};

pub struct SavedSettings {
    labels: Labels,
    is_paced: bool,
    choices: Option<MenuChoices>,
}

impl SavedSettings {
    pub fn of(state: &State) -> Self {
        Self { labels: state.labels, is_paced: state.is_paced, choices: state.choices() }
    }

    /// The menu's choices wait until it is left, so that no key in it waits for the disk.
    pub fn save_changes(&mut self, state: &State, is_leaving: bool) {
        if std::mem::replace(&mut self.labels, state.labels) != self.labels {
            settings::LABELS.set(&self.labels);
        }
        if std::mem::replace(&mut self.is_paced, state.is_paced) != self.is_paced {
            settings::PACED.set(&self.is_paced);
        }
        if (is_leaving || !matches!(state.screen, Screen::Menu(_)))
            && state.choices() != self.choices
        {
            let before = std::mem::replace(&mut self.choices, state.choices());
            self.choices.iter().for_each(|choices| settings::MENU.set(choices));
            let is_renamed = |now: &&MenuChoices| {
                before.as_ref().is_some_and(|before| before.names != now.names)
            };
            self.choices.iter().filter(is_renamed).for_each(|now| names::save(&now.names));
        }
    }
}
