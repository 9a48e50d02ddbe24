//! What every front end needs of a terminal or a pipe.

pub mod colours;
pub mod columns;
pub mod heat;
pub mod output;
pub mod stream;
