//! The built program, used as people and scripts use it.

mod arena;
mod classic;
mod command_line;
mod estimates;
#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod kinds_of_terminal;
mod odds;
#[cfg(unix)]
mod pictures;
mod play_text;
#[cfg(unix)]
mod private_text;
mod review;
mod run;
mod saves;
#[cfg(unix)]
mod shells;
#[cfg(unix)]
mod terminal;
