//! The player's own bot, in the second seat of a game on this machine.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow};
use battleship::room::Overview;
use battleship::{Board, Cell, Config, Placement, Side};

use crate::process::{BotSpec, ErrorOutput, Forfeit, RunningBot, illegal_layout, illegal_shot};

/// Its clones share one process, which stays for a rematch.
#[derive(Clone)]
pub struct BotOpponent(Arc<Mutex<Visit>>);

struct Visit {
    entrant: BotSpec,
    bot: Box<dyn RunningBot>,
    moves_told: usize,
}

impl BotOpponent {
    pub fn new(entrant: &BotSpec, move_time: Duration, chatter: ErrorOutput) -> Self {
        let bot = entrant.contestant(move_time, chatter);
        Self(Arc::new(Mutex::new(Visit { entrant: entrant.clone(), bot, moves_told: 0 })))
    }

    /// Begins a game, and returns its name and its fleet. It is asked for a fleet even if the game
    /// is resumed, since it may count on that.
    pub(super) fn begin(&self, seed: u32, config: &Config) -> Result<(String, Vec<Placement>)> {
        let mut visit = self.visit();
        visit.bot.launch()?;
        visit.moves_told = 0;
        let (name, layout) = visit.ask(|bot| {
            let name = bot.greet()?;
            let layout = bot.begin(seed, config).and_then(|()| bot.place(config))?;
            Board::new(config).place_all(&layout).map_err(illegal_layout)?;
            Ok((name, layout))
        })?;
        Ok((visit.entrant.shown_name(&name), layout))
    }

    /// A legal volley.
    pub(super) fn aim(&self, game: &Overview) -> Result<Vec<Cell>> {
        let (view, due, mut visit) =
            (game.view(Side::Two), game.shots_due(Side::Two), self.visit());
        visit.catch_up(game);
        visit.ask(|bot| {
            let cells = bot.aim(view, due)?;
            view.check_volley(&cells, due).map(|()| cells).map_err(illegal_shot)
        })
    }

    /// One that is still thinking, as the player resigns, is not waited for.
    pub(super) fn hear_end(&self, game: &Overview) {
        if let Ok(mut visit) = self.0.try_lock() {
            visit.catch_up(game);
            visit.bot.hear_end(game.winner() == Some(Side::Two));
        }
    }

    fn visit(&self) -> MutexGuard<'_, Visit> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Visit {
    fn catch_up(&mut self, game: &Overview) {
        let told = std::mem::replace(&mut self.moves_told, game.moves().len());
        self.bot.hear_moves(game.moves().get(told..).unwrap_or_default(), Side::Two, game.config());
    }

    fn ask<T>(
        &mut self,
        question: impl FnOnce(&mut dyn RunningBot) -> Result<T, Forfeit>,
    ) -> Result<T> {
        question(&mut *self.bot).map_err(|cause| {
            let fault = self.bot.disqualify(cause);
            let lines = fault.brief_quotation().map(|line| format!("\n{line}"));
            anyhow!("the bot cannot go on: {}{}", fault.cause, String::from_iter(lines))
        })
    }
}
