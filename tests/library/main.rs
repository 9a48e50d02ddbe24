//! The library, through its public face and against naive models.

mod bots;
mod daily;
mod fleets;
mod model;
mod odds;
mod packing;
mod page;
mod play;
mod rival;
mod room;
mod rules;
mod sea_battle;
#[path = "../support/seeded.rs"]
mod seeded;
mod verdict;
