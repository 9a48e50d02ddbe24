//! The full screen's settings. Unknown keys are kept, for newer releases.

use battleship::BySide;
use battleship::notation::cell::Labels;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::json_file;

const FILE: &str = "settings.json";
const LABELS: &str = "labels";
const SERVER: &str = "server";
const PACED: &str = "paced";
const MENU: &str = "menu";

/// Each choice is stored by name, so that it survives changes to the menu's lists.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MenuChoices {
    pub opponent: String,
    pub board: String,
    pub size: String,
    pub fleet: String,
    pub file: String,
    pub rules: Vec<String>,
    pub seconds_a_move: u32,
    pub forbids_hints: bool,
    /// Stored in a file of their own.
    #[serde(skip)]
    pub names: BySide<String>,
}

pub fn labels() -> Option<Labels> {
    let name: String = get(LABELS)?;
    Labels::ALL.into_iter().find(|labels| name == labels.name())
}

pub fn set_labels(labels: Labels) {
    set(LABELS, labels.name());
}

/// The server that the menu last used. Empty means hosting on this machine.
pub fn server() -> String {
    get(SERVER).unwrap_or_default()
}

pub fn set_server(server: &str) {
    set(SERVER, server);
}

/// Whether the computer's reply is shown as a separate turn.
pub fn is_paced() -> bool {
    get(PACED).unwrap_or(true)
}

pub fn set_paced(is_paced: bool) {
    set(PACED, is_paced);
}

pub fn menu() -> Option<MenuChoices> {
    get(MENU)
}

pub fn set_menu(choices: &MenuChoices) {
    set(MENU, choices);
}

fn get<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_value(all().remove(key)?).ok()
}

fn set(key: &str, value: impl Serialize) {
    let mut settings = all();
    settings.insert(key.to_owned(), json!(value));
    json_file::write(FILE, &settings);
}

fn all() -> Map<String, Value> {
    json_file::read(FILE).unwrap_or_default()
}
