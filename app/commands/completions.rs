//! `battleship completions`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;

use super::flags::{Cli, Command};

const PROGRAM: &str = "battleship";

pub fn run(shell: Shell) -> Result<()> {
    let script = if shell == Shell::Zsh { zsh_script() } else { script(shell, Cli::command()) };
    Ok(io::stdout().write_all(script.as_bytes())?)
}

/// The generator would take the first word for CONFIG, and look for the command in the second. So
/// it is told only of the commands, and files are then offered beside them.
fn zsh_script() -> String {
    let commands = Command::augment_subcommands(clap::Command::new(PROGRAM));
    script(Shell::Zsh, commands.version(env!("CARGO_PKG_VERSION")))
        .replace(":: :_battleship_commands", ":: :{_battleship_commands; _files}")
}

/// The generator panics on a failed write, so it writes to memory.
fn script(shell: Shell, mut command: clap::Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, PROGRAM, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
