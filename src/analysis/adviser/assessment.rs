use serde::Serialize;

use crate::odds::Odds;
use crate::{Cell, View};

/// What the adviser makes of a position. As JSON, it is what `odds --json` prints.
#[derive(Serialize)]
pub struct Assessment {
    #[serde(flatten)]
    pub odds: Odds,
    /// `hard`'s shot; `None` once the fleet is sunk.
    pub best: Option<Cell>,
    /// Under salvo, the shots of this turn that have no answer yet, `best` first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub volley: Vec<Cell>,
    /// The position with its wrecks told apart as far as is proved, for showing.
    #[serde(skip)]
    pub known: View,
}

impl Assessment {
    /// Such as `Ships left: 4, 3, 2.`
    pub fn ships_left_in_words(&self) -> String {
        let ships = self.known.config().ships().iter().enumerate();
        let left = ships.filter(|&(ship, _)| !self.known.is_sunk(ship));
        let mut lengths: Vec<usize> = left.map(|(_, ship)| ship.length()).collect();
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        let list = lengths.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        match self.known.ships_afloat() {
            0 => "No ship is left.".to_owned(),
            afloat if afloat == lengths.len() => format!("Ships left, by length: {list}."),
            afloat => format!("Ships left, by length: {afloat} of {list}."),
        }
    }
}
