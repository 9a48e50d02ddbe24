//! The odds and the best shot for an adviser's position.

use serde::Serialize;

use crate::notation::cell::Labels;
use crate::notation::words;
use crate::odds::Odds;
use crate::{Cell, View};

/// What the adviser makes of a position. As JSON, it is what `odds --json` prints.
#[derive(Serialize)]
pub struct Assessment {
    #[serde(flatten)]
    pub odds: Odds,
    /// `hard`'s shot; `None` once the fleet is sunk.
    pub best: Option<Cell>,
    /// With volleys, the shots of this turn that have no answer yet, `best` first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub volley: Vec<Cell>,
    /// The view to show, with each sinking matched to a ship where that is proved.
    #[serde(skip)]
    pub known: View,
    /// Whether the odds are only a guess, because no layout was found.
    #[serde(skip)]
    pub is_guess: bool,
}

impl Assessment {
    /// `None` once the fleet is sunk.
    pub fn best_in_words(&self, labels: Labels) -> Option<String> {
        if let [_, _, ..] = self.volley[..] {
            let cells: Vec<String> =
                self.volley.iter().map(|&cell| format!("({})", labels.cell(cell))).collect();
            return Some(format!("The best volley is {}.", cells.join(" ")));
        }
        let best = self.best?;
        let chance = words::chance(self.odds.chances()[best], self.odds.margin(), "");
        Some(format!("The best shot is {}. Its chance of a hit is {chance}.", labels.cell(best)))
    }

    /// Lists ships by length, since a wreck may be either of two equal ships.
    pub fn ships_left_in_words(&self) -> String {
        let ships = self.known.config().ships().iter().enumerate();
        let left = ships.filter(|&(ship, _)| !self.known.is_sunk(ship));
        let mut lengths: Vec<usize> = left.map(|(_, ship)| ship.length()).collect();
        lengths.sort_by(|a, b| b.cmp(a));
        let list = lengths.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        match self.known.ships_afloat() {
            0 => "No ship is left.".to_owned(),
            _ if !self.known.config().mechanics().sinkings_are_told => {
                format!("Ships, by length: {list}, with {}.", words::fleet_left(&self.known))
            }
            afloat if afloat == lengths.len() => format!("Ships left, by length: {list}."),
            afloat => format!(
                "Ships left, by length: {list}, less {} of a length not yet known.",
                words::count(lengths.len() - afloat, "wreck")
            ),
        }
    }
}
