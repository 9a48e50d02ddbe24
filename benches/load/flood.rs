//! A client that keeps the server's slow work going: it plays `hard` by hints, and has each game reviewed.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use battleship::Config;
use battleship::bots::{Occupant, Strategy};
use battleship::notation::config;
use battleship::online::ClientMessage;
use battleship::room::{Action, Duty};

use crate::player::{Player, preset};

/// After so many turns at most it resigns, so that reviews are asked for from the start.
const MOST_TURNS: usize = 20;

#[derive(Default)]
pub struct Tally {
    turns: AtomicUsize,
    reviews: AtomicUsize,
}

pub async fn run(port: u16, client: usize, tally: Arc<Tally>) -> Result<()> {
    let games = [preset("Classic")?, preset("Sea Battle")?, largest_game()?];
    let (hard, config) = (Occupant::Computer(Strategy::Hard), &games[client % games.len()]);
    loop {
        let (mut player, _) = Player::host(port, client, config, hard).await?;
        player.place().await?;
        for turns_left in (0..=1 + client % MOST_TURNS).rev() {
            player.wait_until(|it| it.is_over || it.duty == Duty::Fire).await?;
            if player.is_over {
                break;
            }
            if turns_left == 0 {
                player.act(Action::Resign).await?;
                break;
            }
            player.act(Action::Advise).await?;
            player.wait_until(|it| it.advice.is_some()).await?;
            let best = player.advice.take().context("no advice")?;
            player.act(Action::Fire(best)).await?;
            tally.turns.fetch_add(1, Ordering::Relaxed);
        }
        player.ask(ClientMessage::Review).await?;
        player.wait_until(|it| it.has_review).await?;
        tally.reviews.fetch_add(1, Ordering::Relaxed);
    }
}

fn largest_game() -> Result<Config> {
    let ships: String = (0..50).map(|ship| format!("Ship{ship} {}\n", 2 + ship % 5)).collect();
    let config = config::parse(format!("50 50\n{ships}").as_bytes(), &mut Vec::new());
    config.ok().context("the largest game is refused")
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [turns, reviews] = [&self.turns, &self.reviews].map(|it| it.load(Ordering::Relaxed));
        write!(f, "{turns} hints with the computer's answers, and {reviews} reviews")
    }
}
