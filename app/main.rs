//! The `battleship` program: the command line, and a front end for each way to play.

mod address;
mod arena;
mod client;
mod commands;
mod course;
mod process;
mod remote;
mod report_files;
mod reports;
#[cfg(test)]
#[path = "../tests/support/seeded.rs"]
mod seeded;
mod server;
mod store;
mod submissions;
mod terminal;
mod text;
mod tui;
mod unfinished;

use std::process::ExitCode;

use terminal::output;

/// The static program's own allocator is slow, and has one lock for all threads.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let result = commands::run();
    match result.as_ref().err().and_then(anyhow::Error::downcast_ref::<clap::Error>) {
        Some(help) if !help.use_stderr() => {
            let _ = help.print();
            ExitCode::SUCCESS
        }
        Some(usage) => {
            // It quotes the arguments, so it goes through the same escaping as our own messages.
            output::print_stderr(usage.to_string().trim_end());
            ExitCode::from(BAD_USAGE)
        }
        None => output::exit_code(result),
    }
}
