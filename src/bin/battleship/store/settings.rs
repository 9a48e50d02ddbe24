//! What was last chosen on the full screen. Keys that this release does not know are kept.

use battleship::notation::cell::Labels;
use serde_json::{Map, Value};

use super::memo;

const FILE: &str = "settings.json";
const LABELS: &str = "labels";
const SERVER: &str = "server";

pub fn labels() -> Option<Labels> {
    let name = all().remove(LABELS)?;
    Labels::ALL.into_iter().find(|labels| name == labels.name())
}

pub fn remember_labels(labels: Labels) {
    remember(LABELS, labels.name());
}

/// Where the menu last made an online game. Empty for a server of its own.
pub fn server() -> String {
    all().get(SERVER).and_then(Value::as_str).unwrap_or_default().to_owned()
}

pub fn remember_server(server: &str) {
    remember(SERVER, server);
}

fn remember(key: &str, value: &str) {
    let mut settings = all();
    settings.insert(key.to_owned(), value.into());
    memo::write(FILE, &settings);
}

fn all() -> Map<String, Value> {
    memo::read(FILE).unwrap_or_default()
}
