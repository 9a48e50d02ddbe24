//! Figures laid out as text, for printing or for a screen.

pub mod odds;
pub mod plot;
pub mod review;
pub mod stats;
pub mod voyage;
