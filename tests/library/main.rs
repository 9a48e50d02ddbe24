//! The library, through its public face and against naive models.

mod model;
mod packing;
mod rules;
#[path = "../support/seeded.rs"]
mod seeded;
