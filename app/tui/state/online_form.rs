//! The menu's lines for an online game.

use std::num::NonZeroU32;

use anyhow::{Result, anyhow};
use battleship::Config;
use battleship::bots::Occupant;
use battleship::notation::words;
use battleship::session::Terms;

use crate::client::Link;
use crate::remote::{self, Hosting, NewGame};
use crate::store::settings;

/// In seconds, with 0 for none.
pub const TIME_LIMITS: [u32; 6] = [0, 15, 30, 120, 86_400, 3 * 86_400];

#[derive(Clone, Default)]
pub struct OnlineForm {
    /// Empty for a server of the game's own.
    pub server: String,
    /// Which of [`TIME_LIMITS`].
    pub time_limit: usize,
    pub forbids_hints: bool,
    /// To join.
    pub link: String,
}

impl OnlineForm {
    pub fn time_limit_in_words(&self) -> String {
        match TIME_LIMITS[self.time_limit] {
            0 => "none".to_owned(),
            seconds => format!("{} a move", words::span(seconds.into())),
        }
    }

    pub fn host(&self, config: Config) -> Result<Link> {
        let hosting = match self.server.trim() {
            "" => Hosting::OwnServer(None),
            server => Hosting::Server(server.parse().map_err(|remedy: &str| anyhow!("{remedy}"))?),
        };
        let seconds_per_turn = NonZeroU32::new(TIME_LIMITS[self.time_limit]);
        let terms = Terms { allows_hints: !self.forbids_hints, seconds_per_turn };
        let link = remote::host(NewGame { config, opponent: Occupant::Person, terms, hosting })?;
        settings::SERVER.set(&self.server.trim().to_owned());
        Ok(link)
    }

    pub fn join(&self) -> Result<Link> {
        remote::join(&self.link.parse().map_err(|remedy: &str| anyhow!("{remedy}"))?)
    }
}
