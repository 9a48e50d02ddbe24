//! The traits of every type.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::IndexMut;
use std::panic::{RefUnwindSafe, UnwindSafe};

use battleship::bots::{Bot, Strategy};
use battleship::layouts::{EvenDraw, Family};
use battleship::odds::{Findings, Odds, OddsError};
use battleship::*;

/// Each type has these traits, and every auto trait.
macro_rules! have {
    ($($type:ty),+: $($traits:tt)+) => {
        const _: () = {
            const fn has<T: $($traits)+ + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
            $(has::<$type>();)+
        };
    };
}

have!(BySide<u8>: Clone + Copy + Debug + Default + PartialEq + Eq);
have!(Cell: Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash);
have!(Bot, Family, Phase: Clone + Copy + Debug + PartialEq + Eq);
have!(OddsError: Clone + Copy + Debug + PartialEq + Eq + Display + Error);
have!(Orientation, Outcome, Placement, Shot, Side, Strategy: Clone + Copy + Debug + PartialEq + Eq + Hash);
have!(Rule, Size: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash);
have!(EvenDraw, Findings: Clone + Debug);
have!(Odds: Clone + Debug + PartialEq);
have!(Board, Game, Grid<u8>, Move, Player, Ship, View: Clone + Debug + PartialEq + Eq);
have!(ConfigError, FireError, NameError, PlaceError, ShipError: Clone + Debug + PartialEq + Eq + Display + Error);
have!(Config, ShipClass: Clone + Debug + PartialEq + Eq + Hash);
have!(BySide<String>: IndexMut<Side, Output = String>);
have!(Grid<f64>: Clone + Debug + PartialEq + IndexMut<Cell, Output = f64>);
