//! The one place that decides on colour, for all that goes to standard output.

use anstream::{AutoStream, ColorChoice};

/// Parts of the names of terminals that have 256 colours.
const RICH_TERMINALS: [&str; 7] =
    ["256", "direct", "kitty", "alacritty", "ghostty", "foot", "wezterm"];
/// The same for those that have fewer, whatever `COLORTERM` they have inherited.
const PLAIN_TERMINALS: [&str; 4] = ["-8color", "-16color", "-88color", "linux"];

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
        let has_true_colour = ["truecolor", "24bit"].contains(&colorterm.as_str());
        Self::of_terminal(&term, has_true_colour || cfg!(windows))
    }

    fn of_terminal(term: &str, is_said_to_be_rich: bool) -> Self {
        let model = term.strip_prefix("vt");
        if model.is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit())) {
            Self::None
        } else if PLAIN_TERMINALS.iter().any(|sign| term.contains(sign)) {
            Self::Sixteen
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
    fn a_name_that_counts_its_colours_is_believed() {
        assert_eq!(Colours::of_terminal("xterm-16color", true), Colours::Sixteen);
        assert_eq!(Colours::of_terminal("xterm", true), Colours::Many);
    }

    #[test]
    fn only_the_numbered_vt_terminals_lack_colour() {
        assert_eq!(
            ["vt100", "vte", "vte-256color"].map(|term| Colours::of_terminal(term, false)),
            [Colours::None, Colours::Sixteen, Colours::Many]
        );
    }
}
