//! The colours of a heat map.

use battleship::odds::Odds;

/// How many colours the terminal has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    Many,
}

impl Colours {
    pub fn detect() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let term = variable("TERM");
        let is_rich = ["256", "direct", "kitty", "alacritty", "ghostty"]
            .iter()
            .any(|sign| term.contains(sign));
        if !variable("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt") {
            Self::None
        } else if is_rich || !variable("COLORTERM").is_empty() || cfg!(windows) {
            Self::Many
        } else {
            Self::Sixteen
        }
    }
}

pub const LEVELS: usize = 6;

/// The top of the scale.
pub fn highest_chance(odds: &Odds) -> f64 {
    odds.likeliest().map_or(1.0, |cell| odds.chances()[cell])
}

/// From 0 to `LEVELS - 1`, which is for chances near `highest`.
pub fn level(chance: f64, highest: f64) -> usize {
    // Beside a wounded ship's high chances, an even scale would leave the rest of the sea one colour.
    const A_LEAD: f64 = 0.4;
    let share = if highest > A_LEAD { (chance / highest).sqrt() } else { chance / highest };
    ((share * LEVELS as f64) as usize).min(LEVELS - 1)
}

/// The text's and the background's number in the terminal's palette. Setting both keeps the map
/// readable on any theme.
pub fn ink_and_paper(level: usize, colours: Colours) -> Option<(u8, u8)> {
    match colours {
        Colours::None => None,
        Colours::Sixteen => Some([(15, 4), (15, 4), (15, 5), (15, 1), (0, 3), (0, 11)][level]),
        Colours::Many => {
            Some([(189, 55), (231, 91), (231, 127), (16, 168), (16, 209), (16, 221)][level])
        }
    }
}
