//! The commands and their flags.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueHint};

use crate::input::config::shipped;

const EXAMPLES: &str = "\
Examples:
  battleship classic                  two players, one keyboard, plain text
  battleship ./my-fleet.txt           the same, on your own board and fleet
  battleship completions bash         a script for tab completion

A config file holds the rows and columns, then each ship's name and length:
  10 10 Patrol 2 Submarine 3 Destroyer 3 Battleship 4 Carrier 5";

/// Battleship for the terminal, on any board and with any fleet.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = format!("{EXAMPLES}\nBuilt-in configs: {}", shipped::names()))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Play the classic text game for two on this config: a file, or a built-in name
    #[arg(value_hint = ValueHint::FilePath)]
    pub config: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a tab-completion script for a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

pub fn parse() -> Result<Cli, clap::Error> {
    Cli::try_parse()
}

pub fn usage_error(message: impl Display) -> clap::Error {
    Cli::command().error(ErrorKind::ArgumentConflict, message)
}

/// A mistyped command parses as a CONFIG, and "no such file" alone would not help.
pub fn refuse_mistyped_command(config: &Path) -> Result<()> {
    let word = config.to_string_lossy();
    if config.exists() || shipped::find(&word).is_some() || config.components().count() > 1 {
        return Ok(());
    }
    let cli = Cli::command();
    let commands = cli.get_subcommands().map(clap::Command::get_name);
    match commands.map(|name| (strsim::damerau_levenshtein(name, &word), name)).min() {
        Some((typos, name)) if typos <= name.len().div_ceil(3) => {
            bail!("there is no file or command `{word}`. Did you mean `battleship {name}`?")
        }
        _ => Ok(()),
    }
}
