//! Small JSON files in the state folder. They are a convenience, so failures pass in silence.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{durable, file, state_folder};

pub fn read<T: DeserializeOwned>(name: &str) -> Option<T> {
    let bytes = file::read(&state_folder::path().ok()?.join(name), file::MEBIBYTE).ok()?;
    serde_json::from_slice(&bytes).ok()
}

pub fn write(name: &str, content: &impl Serialize) {
    let write = || -> Result<()> {
        let folder = state_folder::path()?;
        durable::create_private_folder(&folder)?;
        Ok(durable::write(&folder.join(name), &serde_json::to_vec(content)?, true)?)
    };
    let _ = write();
}
