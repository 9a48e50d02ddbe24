//! The player's own bot, in the second seat of a game on this machine.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow};
use battleship::room::Overview;
use battleship::{Board, Cell, Config, Placement, Side, View};

use crate::process::{BotSpec, ErrorOutput, Forfeit, RunningBot, illegal_layout, illegal_shot};

/// Clones share one process, which stays for a rematch.
#[derive(Clone)]
pub struct BotOpponent(Arc<Mutex<State>>);

struct State {
    spec: BotSpec,
    bot: Box<dyn RunningBot>,
    moves_sent: usize,
}

impl BotOpponent {
    pub fn new(spec: &BotSpec, move_time: Duration, stderr: ErrorOutput) -> Self {
        let bot = spec.instantiate(move_time, stderr);
        Self(Arc::new(Mutex::new(State { spec: spec.clone(), bot, moves_sent: 0 })))
    }

    /// Begins a game, and returns the bot's name and fleet. The bot is asked for a fleet even if the game
    /// is resumed, since it may count on that.
    pub(super) fn begin(&self, seed: u32, config: &Config) -> Result<(String, Vec<Placement>)> {
        let mut state = self.lock();
        state.bot.launch()?;
        state.moves_sent = 0;
        let (name, layout) = state.ask(|bot| {
            let name = bot.greet(config)?;
            let layout = bot.begin(seed, config).and_then(|()| bot.place(config))?;
            Board::new(config).place_all(&layout).map_err(illegal_layout)?;
            Ok((name, layout))
        })?;
        Ok((state.spec.display_name(&name), layout))
    }

    /// Returns a legal volley.
    pub(super) fn aim(&self, view: &View, due: usize) -> Result<Vec<Cell>> {
        self.lock().ask(|bot| {
            let cells = bot.aim(view, due)?;
            view.check_volley(&cells, due).map(|()| cells).map_err(illegal_shot)
        })
    }

    /// Passes on the new moves, and the end. A bot that is still aiming, as the player resigns, is not waited for.
    pub(super) fn send_moves(&self, game: &Overview) {
        let Ok(mut state) = self.0.try_lock() else { return };
        let sent = std::mem::replace(&mut state.moves_sent, game.moves().len());
        state.bot.on_moves(game.moves().get(sent..).unwrap_or_default(), Side::Two, game.config());
        if let Some(winner) = game.winner() {
            state.bot.on_game_over(winner == Side::Two);
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn ask<T>(
        &mut self,
        question: impl FnOnce(&mut dyn RunningBot) -> Result<T, Forfeit>,
    ) -> Result<T> {
        question(&mut *self.bot).map_err(|cause| {
            let fault = self.bot.disqualify(cause);
            let lines = fault.brief_context().map(|line| format!("\n{line}"));
            anyhow!("the bot cannot go on: {}{}", fault.cause, String::from_iter(lines))
        })
    }
}
