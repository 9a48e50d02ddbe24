//! The classic dialogue alone, for the course's launcher. Without the server, the full screen and
//! the command line, it builds in a fraction of the time.

#![allow(dead_code, unused_imports, reason = "these modules serve the whole program too")]

mod address;
mod client;
mod process;
mod reports;
mod store;
mod terminal;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    let config = std::env::args_os().nth(1).unwrap_or_default();
    // The launcher asks this to see whether the program runs here.
    if config == "--version" {
        return ExitCode::SUCCESS;
    }
    terminal::output::exit_code(text::run_classic(config.as_ref()))
}
