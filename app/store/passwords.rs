//! The passwords of servers, so that each is asked for once. Only its owner can read the file.

use std::collections::BTreeMap;

use super::json_file;
use crate::address::ServerUrl;

const FILE: &str = "passwords.json";

pub fn get(server: &ServerUrl) -> Option<String> {
    all().remove(&server.to_string())
}

pub fn remember(server: &ServerUrl, password: &str) {
    let mut passwords = all();
    passwords.insert(server.to_string(), password.to_owned());
    json_file::write(FILE, &passwords);
}

fn all() -> BTreeMap<String, String> {
    json_file::read(FILE).unwrap_or_default()
}
