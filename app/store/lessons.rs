//! What the rival has learnt. Lessons come from the saved games, so only the times of `forget` are
//! stored.

use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result};
use battleship::Side;
use battleship::analysis::Lesson;
use battleship::notation::words;
use serde::{Deserialize, Serialize};

use super::{calendar, json_file, state_folder, summaries};

const FILE: &str = "rival.json";

/// Games started up to these times, in seconds since 1970, are ignored.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Forgotten {
    everybody: u64,
    players: BTreeMap<String, u64>,
}

impl Forgotten {
    /// A damaged file could have named anybody, so every game older than the file stays forgotten.
    fn read() -> Self {
        let damaged_at = || {
            let file = state_folder::path().ok()?.join(FILE).metadata().ok()?;
            file.modified().ok()?.duration_since(UNIX_EPOCH).ok()
        };
        json_file::read(FILE).unwrap_or_else(|| Self {
            everybody: damaged_at().map_or(0, |time| time.as_secs()),
            ..Self::default()
        })
    }
}

/// The oldest first.
pub fn all() -> Vec<Lesson> {
    let Forgotten { everybody, players } = Forgotten::read();
    let is_remembered = |lesson: &Lesson| {
        lesson.started > everybody
            && players
                .get(&Lesson::name_key(&lesson.name))
                .is_none_or(|&time| lesson.started > time)
    };
    let summaries = summaries::all().unwrap_or_default();
    let summaries = summaries.into_iter().rev().filter_map(|(_, summary)| summary.ok());
    let mut lessons: Vec<Lesson> =
        summaries.flat_map(|summary| summary.lessons).filter(is_remembered).collect();
    lessons.sort_by_key(|lesson| lesson.started);
    lessons
}

/// Forgets one player, or everybody. Returns a message for the user.
pub fn forget(name: Option<&str>) -> Result<String> {
    let name = name.map(|name| words::player(name.trim(), Side::One));
    let name = name.as_deref();
    let key = name.map(Lesson::name_key);
    let is_match =
        |lesson: &Lesson| key.as_ref().is_none_or(|key| *key == Lesson::name_key(&lesson.name));
    let (whom, now) = (name.unwrap_or("anybody"), calendar::now());
    if !all().iter().any(is_match) {
        return Ok(format!("The rival knows nothing of {whom}."));
    }
    let mut forgotten = Forgotten::read();
    match key {
        Some(key) => _ = forgotten.players.insert(key, now),
        None => forgotten.everybody = now,
    }
    json_file::try_write(FILE, &forgotten).context("the rival cannot forget")?;
    // A game that started within this second would be forgotten too.
    while calendar::now() == now {
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(format!(
        "The rival has forgotten {}. The games and stats stay.",
        name.unwrap_or("everybody")
    ))
}
