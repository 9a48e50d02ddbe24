//! The full screen's settings. Unknown keys are kept, for newer releases.

use std::marker::PhantomData;

use battleship::BySide;
use battleship::notation::cell::Labels;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::json_file;

const FILE: &str = "settings.json";

pub const LABELS: Setting<Labels> = Setting("labels", PhantomData);
/// The server that the menu last used. Empty means hosting on this machine.
pub const SERVER: Setting<String> = Setting("server", PhantomData);
/// Whether the computer's reply is shown as a separate turn.
pub const PACED: Setting<bool> = Setting("paced", PhantomData);
pub const MENU: Setting<MenuChoices> = Setting("menu", PhantomData);

/// A key of the file, and the type of its value.
pub struct Setting<T>(&'static str, PhantomData<T>);

/// Each choice is stored by name, so that it survives changes to the menu's lists.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MenuChoices {
    pub opponent: String,
    pub board: String,
    pub size: String,
    pub fleet: String,
    pub islands: String,
    pub file: String,
    pub rules: Vec<String>,
    pub seconds_a_move: u32,
    pub forbids_hints: bool,
    /// Stored in a file of their own.
    #[serde(skip)]
    pub names: BySide<String>,
}

impl<T: Serialize + DeserializeOwned> Setting<T> {
    pub fn get(self) -> Option<T> {
        serde_json::from_value(all().remove(self.0)?).ok()
    }

    pub fn set(self, value: &T) {
        let mut settings = all();
        settings.insert(self.0.to_owned(), json!(value));
        json_file::write(FILE, &settings);
    }
}

fn all() -> Map<String, Value> {
    json_file::read(FILE).unwrap_or_default()
}
