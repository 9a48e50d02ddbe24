//! The adviser, for a game that is played elsewhere.

use serde::Serialize;
use serde_json::{Value, json};

use super::game::SeaView;
use crate::analysis::Advice;
use crate::analysis::adviser::{Instruction, Position};
use crate::notation::cell::Labels;
use crate::notation::words;
use crate::{Config, View};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AdviserView {
    /// To be kept, and sent with the next instruction.
    position: Position,
    sea: SeaView,
    advice: Advice,
    shots: usize,
    /// The shots in a turn.
    volley: usize,
    ships_left: String,
    /// Why the instruction, or an earlier one, was taken back.
    refusal: Option<String>,
}

impl AdviserView {
    /// Applies an instruction to the position that the page has stored, if that is of this game.
    pub fn new(
        game: &Config,
        position: Option<Value>,
        instruction: Option<Instruction>,
    ) -> Result<Self, String> {
        let labels = Labels::Letters.on(game.size());
        let form = json!(game);
        let is_of_the_game =
            |stored: &Value| ["config", "rules"].iter().all(|key| stored[key] == form[key]);
        let stored = position.filter(is_of_the_game).map(serde_json::from_value).transpose();
        let stored = stored.map_err(|_| "the position that was kept is damaged")?;
        let mut position = stored.unwrap_or_else(|| Position::new(View::new(game)));
        if let Some(instruction) = instruction {
            position = position.after(instruction, None, labels)?;
        }
        let mut refusal = None;
        let assessment = position.assess().or_else(|contradiction| {
            let (earlier, cause) = position.taken_back(contradiction, labels);
            (position, refusal) = (earlier, Some(words::sentence(&cause)));
            position.assess().map_err(|_| cause)
        })?;
        let ships_left = assessment.ships_left_in_words();
        let best = if assessment.volley.is_empty() {
            Vec::from_iter(assessment.best)
        } else {
            assessment.volley
        };
        Ok(Self {
            sea: SeaView::new(&assessment.known, None),
            advice: Advice { best, odds: assessment.odds },
            shots: position.view().shots().len(),
            volley: position.volley(),
            ships_left,
            refusal,
            position,
        })
    }
}
