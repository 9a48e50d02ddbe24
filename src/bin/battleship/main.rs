//! The `battleship` program: the command line, and a front end for each way to play.

mod advice;
mod arena;
mod bot;
mod cli;
mod dialogue;
mod heat;
mod input;
mod odds;
mod output;
mod play;
mod plot;
mod protocol;
mod review;
#[cfg(test)]
#[path = "../../../tests/support/seeded.rs"]
mod seeded;
mod seeds;
mod session;
mod stats;
mod storage;
mod tui;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use cli::{Cli, Command};

const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let Err(error) = cli::parse().map_err(Into::into).and_then(run) else {
        return ExitCode::SUCCESS;
    };
    if output::is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    match error.downcast_ref::<clap::Error>() {
        Some(help) if !help.use_stderr() => {
            let _ = help.print();
            ExitCode::SUCCESS
        }
        Some(usage) => {
            // It quotes the arguments, so it goes through the same escaping as our own messages.
            output::tell(usage.to_string().trim_end());
            ExitCode::from(BAD_USAGE)
        }
        None => {
            output::tell(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    match (cli.command, cli.config) {
        (Some(Command::Play(args)), _) => play::run(&args),
        (Some(Command::Odds { game, shots, json }), _) => {
            odds::run(&game.load()?, shots.as_deref(), json)
        }
        (Some(Command::Resume { file, text }), _) => play::resume(file.as_deref(), text),
        (Some(Command::Review { file, text, json }), _) => review::run(file.as_deref(), text, json),
        (Some(Command::Stats { json }), _) => stats::run(json),
        (Some(Command::Arena(args)), _) => arena::run(&args.game.load()?, &args),
        (Some(Command::Bot { name }), _) => bot::run(name),
        (Some(Command::Completions { shell }), _) => {
            // The generator panics on a failed write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "battleship", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        (None, Some(config)) => {
            cli::refuse_mistyped_command(&config)?;
            dialogue::classic(input::config::load(&config)?)
        }
        (None, None) => play::menu(),
    }
}
