//! Terminal and pipe handling that the front ends share.

pub mod charset;
pub mod clear;
pub mod colours;
pub mod columns;
pub mod heat;
pub mod output;
pub mod qr;
pub mod raw;
#[cfg(unix)]
pub mod signals;
pub mod stream;
