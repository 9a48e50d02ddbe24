//! The built program, used as people and scripts use it.

mod arena;
mod classic;
mod command_line;
mod odds;
mod play_text;
mod run;
#[cfg(unix)]
mod terminal;
