//! Games that people know by name.

use super::{parse, shipped};
use crate::{Config, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    /// The name of a shipped config.
    pub board: &'static str,
    /// In their usual order.
    pub rules: &'static [Rule],
}

const SEA_BATTLE: &[Rule] = &[Rule::HitAgain, Rule::NoTouch, Rule::QuietHits];

pub const PRESETS: [Preset; 9] = [
    Preset { name: "Classic", board: "classic", rules: &[] },
    Preset { name: "Salvo", board: "classic", rules: &[Rule::Salvo] },
    Preset { name: "Sea Battle", board: "sea-battle", rules: SEA_BATTLE },
    Preset { name: "Sea Battle 9x9", board: "sea-battle-9", rules: SEA_BATTLE },
    Preset { name: "Sea Battle 8x8", board: "sea-battle-8", rules: SEA_BATTLE },
    Preset { name: "Hasbro", board: "hasbro", rules: &[] },
    Preset { name: "Hasbro, current", board: "hasbro-current", rules: &[] },
    Preset { name: "Three shots", board: "classic", rules: &[Rule::ThreeShots] },
    Preset { name: "Hit or miss", board: "classic", rules: &[Rule::QuietSinkings] },
];

impl Preset {
    /// The board and fleet under the rules. `None` only for a preset that is not one of `PRESETS`.
    pub fn config(&self) -> Option<Config> {
        let text = shipped::find(self.board)?;
        parse(text, &mut Vec::new()).ok()?.with_rules(self.rules).ok()
    }
}
