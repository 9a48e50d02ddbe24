//! The built program, used as people and scripts use it.

mod arena;
mod classic;
mod command_line;
mod estimates;
#[cfg(unix)]
mod full_screen;
mod odds;
#[cfg(unix)]
mod pictures;
mod play_text;
mod review;
mod run;
mod saves;
#[cfg(unix)]
mod terminal;
