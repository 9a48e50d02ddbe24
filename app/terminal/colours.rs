//! How many colours standard output can show.

use anstream::{AutoStream, ColorChoice};
use termprofile::{DetectorSettings, TermProfile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    /// At least 256.
    Many,
}

impl Colours {
    pub fn detect() -> Self {
        let stdout = std::io::stdout();
        let settings = DetectorSettings::new().enable_tmux_info(false);
        // `anstream` decides whether to use colour at all, so that we agree with `--help`.
        if AutoStream::choice(&stdout) == ColorChoice::Never {
            Self::None
        } else if cfg!(windows) || TermProfile::detect(&stdout, settings) >= TermProfile::Ansi256 {
            Self::Many
        } else {
            Self::Sixteen
        }
    }
}
