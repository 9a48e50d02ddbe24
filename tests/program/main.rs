//! The built program, used as people and scripts use it.

mod classic;
mod command_line;
mod run;
#[cfg(unix)]
mod terminal;
