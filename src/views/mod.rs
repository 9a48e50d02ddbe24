//! A game, a mission, an adviser's position or a review, ready to be drawn by a screen that knows no rule.

mod adviser;
mod game;
mod mission;
mod review;

pub use adviser::AdviserView;
pub use game::{GameView, SeaView, rows_of};
pub use mission::MissionView;
pub use review::ReviewView;
