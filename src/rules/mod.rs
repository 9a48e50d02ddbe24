//! What is legal, whose turn it is and who won.

pub(crate) mod area;
mod board;
mod cell;
mod config;
mod game;
mod grid;
pub(crate) mod packing;
mod placement;
mod player;
mod rule;
mod ship;
mod ship_class;
mod shot;
mod side;
mod unique_names;
mod view;

pub use board::{Board, PlaceError};
pub use cell::{Cell, Size};
pub use config::{Config, ConfigError};
pub(crate) use game::last_turn;
pub use game::{Game, Move, NameError, Phase};
pub use grid::Grid;
pub use placement::{Orientation, Placement};
pub use player::Player;
pub use rule::Rule;
#[doc(hidden)]
pub use rule::{Mechanics, ShotsPerTurn};
pub use ship::Ship;
pub(crate) use ship_class::Initials;
pub use ship_class::{ShipClass, ShipError};
pub use shot::{FireError, Outcome, Shot};
pub use side::{BySide, Side};
pub(crate) use unique_names::unnumbered;
pub use view::View;
