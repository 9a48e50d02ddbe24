//! The adviser, for a game that is played elsewhere.

use serde::Serialize;
use serde_json::{Value, json};

use super::tableau::SeaPicture;
use crate::analysis::Advice;
use crate::analysis::adviser::{Instruction, Logbook};
use crate::notation::cell::Labels;
use crate::notation::words;
use crate::{Config, View};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counsel {
    /// To be kept, and sent with the next instruction.
    logbook: Logbook,
    sea: SeaPicture,
    advice: Advice,
    shots: usize,
    /// The shots in a turn.
    volley: usize,
    ships_left: String,
    /// Why the instruction, or an earlier one, was taken back.
    refusal: Option<String>,
}

pub fn advise(
    game: &Config,
    logbook: Option<Value>,
    instruction: Option<Instruction>,
) -> Result<Box<Counsel>, String> {
    let labels = Labels::Letters.on(game.size());
    let form = json!(game);
    let is_of_the_game =
        |kept: &Value| ["config", "rules"].iter().all(|key| kept[key] == form[key]);
    let kept = logbook.filter(is_of_the_game).map(serde_json::from_value).transpose();
    let kept = kept.map_err(|_| "the position that was kept is damaged")?;
    let mut logbook = kept.unwrap_or_else(|| Logbook::new(View::new(game)));
    if let Some(instruction) = instruction {
        logbook = logbook.after(instruction, None, labels)?;
    }
    let mut refusal = None;
    let assessment = logbook.assess().or_else(|contradiction| {
        let (earlier, cause) = logbook.taken_back(contradiction, labels);
        (logbook, refusal) = (earlier, Some(words::sentence(&cause)));
        logbook.assess().map_err(|_| cause)
    })?;
    let ships_left = assessment.ships_left_in_words();
    let best = if assessment.volley.is_empty() {
        Vec::from_iter(assessment.best)
    } else {
        assessment.volley
    };
    Ok(Box::new(Counsel {
        sea: SeaPicture::of(&assessment.known, None),
        advice: Advice { best, odds: assessment.odds },
        shots: logbook.view().shots().len(),
        volley: logbook.volley(),
        ships_left,
        refusal,
        logbook,
    }))
}
