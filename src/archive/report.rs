use std::num::Saturating;

use serde::{Deserialize, Serialize};

use crate::notation::words;

/// What an import did. The page imports in parts, and passes it from each to the next.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(type = "Record<\"too_large\" | \"seats\" | \"positions\", number>")
)]
#[serde(default)]
pub struct ImportReport {
    pub(super) added: Saturating<u64>,
    pub added_of_others: Saturating<u64>,
    pub(super) updated: Saturating<u64>,
    pub(super) claimed: Saturating<u64>,
    pub(super) known: Saturating<u64>,
    pub unfinished_of_others: Saturating<u64>,
    pub(super) too_large: Saturating<u64>,
    pub seats: Saturating<u64>,
    pub positions: Saturating<u64>,
}

impl ImportReport {
    pub fn in_words(&self) -> String {
        let parts = [
            ("Added ", self.added, "game", "."),
            ("Kept ", self.added_of_others, "game", " out of your stats, as not yours."),
            ("Brought ", self.updated, "game", " up to date."),
            ("Made ", self.claimed, "game", " count as yours."),
            ("Added your seat in ", self.seats, "online game", "."),
            ("Added ", self.positions, "position", " to the adviser."),
            ("You had ", self.known, "game", " already."),
            ("Left out ", self.unfinished_of_others, "unfinished game", " of somebody else's."),
            ("Left out ", self.too_large, "game", " on a board too large for this page."),
        ];
        let sentences = parts.into_iter().filter(|&(_, count, ..)| count.0 > 0).map(
            |(before, count, noun, after)| format!("{before}{}{after}", words::count(count, noun)),
        );
        match sentences.collect::<Vec<_>>().join(" ") {
            nothing if nothing.is_empty() => "There was no game in it.".to_owned(),
            sentences => sentences,
        }
    }
}
