//! What was last chosen on the full screen. Keys that this release does not know are kept.

use battleship::notation::cell::Labels;
use serde_json::{Map, Value};

use super::memo;

const FILE: &str = "settings.json";
const LABELS: &str = "labels";

pub fn labels() -> Option<Labels> {
    let name = all().remove(LABELS)?;
    Labels::ALL.into_iter().find(|labels| name == labels.name())
}

pub fn remember_labels(labels: Labels) {
    let mut settings = all();
    settings.insert(LABELS.to_owned(), labels.name().into());
    memo::write(FILE, &settings);
}

fn all() -> Map<String, Value> {
    memo::read(FILE).unwrap_or_default()
}
