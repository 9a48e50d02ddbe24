//! All that the web page asks of the engine, so that it holds no rule itself.
//!
//! One [`Engine`] answers each [`PageQuestion`], whether it comes over HTTP or from the static
//! site's worker. The browser stores its own games, so the engine may forget anything at any time.

mod editor;
mod engine;
mod local_games;
mod messages;
mod results;
mod size_limit;

pub use engine::{Engine, Work};
pub use messages::{PageAnswer, PageQuestion};
pub use size_limit::SizeLimit;
