//! All that the web page knows of the game, so that it holds no rule itself.
//!
//! It draws a [`GameView`], and gets everything else by a [`PageQuestion`]. [`answer`] keeps nothing
//! between questions, so a server and a WebAssembly worker serve the page alike.

mod advising;
mod answering;
mod messages;
mod placing;
mod playing;
mod reviewing;
mod tableau;

pub use answering::{Largest, answer, read_question};
pub use messages::{PageAnswer, PageQuestion};
pub use tableau::GameView;
