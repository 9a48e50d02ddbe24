//! The colours of a heat map.

use battleship::odds::Odds;

use super::colours::Colours;

pub const LEVELS: usize = 6;

/// The top of the scale.
pub fn highest_chance(odds: &Odds) -> f64 {
    odds.likeliest().map_or(1.0, |cell| odds.chances()[cell])
}

/// The heat level of `chance`, from 0 up to `LEVELS - 1` for those near `highest`.
pub fn level(chance: f64, highest: f64) -> usize {
    // Next to a hit the chances are so high that a linear scale would give every other cell one
    // colour.
    const HIGH_CHANCE: f64 = 0.4;
    let share = if highest > HIGH_CHANCE { (chance / highest).sqrt() } else { chance / highest };
    ((share * LEVELS as f64) as usize).min(LEVELS - 1)
}

/// The palette indices of the foreground and background. Setting both keeps the map readable on any
/// theme.
pub fn colour_pair(level: usize, colours: Colours) -> Option<(u8, u8)> {
    match colours {
        Colours::None => None,
        Colours::Sixteen => Some([(15, 4), (15, 4), (15, 5), (15, 1), (0, 3), (0, 11)][level]),
        Colours::Many => {
            Some([(189, 55), (231, 91), (231, 127), (16, 168), (16, 209), (16, 221)][level])
        }
    }
}
