//! The one place that decides on colour, for all that goes to standard output.

use anstream::{AutoStream, ColorChoice};

/// Parts of the names of terminals that have 256 colours.
const RICH_TERMINALS: [&str; 5] = ["256", "direct", "kitty", "alacritty", "ghostty"];

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    Many,
}

impl Colours {
    /// `anstream` heeds `NO_COLOR`, `CLICOLOR`, `CLICOLOR_FORCE` and pipes, as it does for `--help`.
    pub fn detect() -> Self {
        if AutoStream::choice(&std::io::stdout()) == ColorChoice::Never {
            return Self::None;
        }
        let [term, colorterm] =
            ["TERM", "COLORTERM"].map(|name| std::env::var(name).unwrap_or_default());
        Self::of_terminal(&term, !colorterm.is_empty() || cfg!(windows))
    }

    fn of_terminal(term: &str, is_said_to_be_rich: bool) -> Self {
        let model = term.strip_prefix("vt");
        if model.is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit())) {
            Self::None
        } else if is_said_to_be_rich || RICH_TERMINALS.iter().any(|sign| term.contains(sign)) {
            Self::Many
        } else {
            Self::Sixteen
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Colours;

    #[test]
    fn only_the_numbered_vt_terminals_lack_colour() {
        assert_eq!(
            ["vt100", "vte", "vte-256color"].map(|term| Colours::of_terminal(term, false)),
            [Colours::None, Colours::Sixteen, Colours::Many]
        );
    }
}
