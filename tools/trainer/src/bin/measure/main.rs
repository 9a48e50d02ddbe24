//! Measures `hard` and `rival`, for `docs/benchmarks.md`.

mod boards;
mod hiding;
mod players;
mod rival;

use std::time::{Duration, Instant};

use anyhow::Result;
use battleship::{Board, Cell, Config, Placement, View};
use clap::{Parser, Subcommand};

/// Measure the hard computer and the rival. Shooters that are compared get the same layouts.
#[derive(Parser)]
struct Flags {
    #[command(subcommand)]
    table: Table,
    /// Play this many times the usual games
    #[arg(long, global = true, default_value_t = 1.0)]
    scale: f64,
    /// Only the rows that have this in their title
    #[arg(long, global = true, default_value = "")]
    only: String,
    /// Nothing was tuned on the usual one
    #[arg(long, global = true, default_value_t = 20_261_226)]
    seed: u64,
}

#[derive(Subcommand)]
enum Table {
    /// Hard against density and the likeliest cell, on each shipped board
    Boards,
    /// What hard's layouts cost shooters that expect the border
    Hiding,
    /// The rival against hard, facing simulated players
    Rival,
}

fn main() -> Result<()> {
    let flags = Flags::parse();
    match flags.table {
        Table::Boards => boards::print(&flags),
        Table::Hiding => hiding::print(&flags),
        Table::Rival => rival::print(&flags),
    }
}

impl Flags {
    fn scaled(&self, usual: u32) -> u64 {
        ((f64::from(usual) * self.scale) as u64).max(2)
    }
}

fn board_of(config: &Config, layout: &[Placement]) -> Board {
    let mut board = Board::new(config);
    board.place_all(layout).expect("a legal layout");
    board
}

/// Sinks the fleet. Returns the number of shots, and the slowest one's time.
fn sink(board: &mut Board, mut aim: impl FnMut(&View) -> Cell) -> (f64, Duration) {
    let mut slowest = Duration::ZERO;
    while !board.incoming().is_fleet_sunk() {
        let began = Instant::now();
        let cell = aim(board.incoming());
        slowest = slowest.max(began.elapsed());
        board.receive(&[cell], 1).expect("a new cell");
    }
    (board.incoming().shots().len() as f64, slowest)
}

/// The mean, with its standard error.
fn figure(values: impl IntoIterator<Item = f64>) -> String {
    let (mean, error) = trainer::mean_and_error(&Vec::from_iter(values));
    format!("{mean:.2} ± {error:.2}")
}
