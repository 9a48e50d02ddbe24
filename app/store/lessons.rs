//! What the rival learns from. That is the saved games, so all that is kept is when it was told to forget.

use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result};
use battleship::Side;
use battleship::analysis::Lesson;
use battleship::notation::words;
use serde::{Deserialize, Serialize};

use super::{calendar, json_file, records, state_folder};

const FILE: &str = "rival.json";

/// In seconds since 1970. Games that were started by then teach nothing.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Forgotten {
    everybody: u64,
    players: BTreeMap<String, u64>,
}

impl Forgotten {
    /// A damaged file may have named anybody, so all that is older than the damage stays forgotten.
    fn read() -> Self {
        let damaged_at = || {
            state_folder::path()
                .ok()?
                .join(FILE)
                .metadata()
                .ok()?
                .modified()
                .ok()?
                .duration_since(UNIX_EPOCH)
                .ok()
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
    let summaries = records::summaries()
        .unwrap_or_default()
        .into_iter()
        .rev()
        .filter_map(|(_, summary)| summary.ok());
    let mut lessons: Vec<Lesson> =
        summaries.flat_map(|summary| summary.lessons).filter(is_remembered).collect();
    lessons.sort_by_key(|lesson| lesson.started);
    lessons
}

/// One player, or everybody. Returns a sentence on what was done.
pub fn forget(name: Option<&str>) -> Result<String> {
    let name = name.map(|name| words::player(name.trim(), Side::One));
    let name = name.as_deref();
    let pupil = name.map(Lesson::name_key);
    let is_meant = |lesson: &Lesson| {
        pupil.as_ref().is_none_or(|pupil| *pupil == Lesson::name_key(&lesson.name))
    };
    let (whom, now) = (name.unwrap_or("anybody"), calendar::now());
    if !all().iter().any(is_meant) {
        return Ok(format!("The rival knows nothing of {whom}."));
    }
    let mut forgotten: Forgotten = Forgotten::read();
    *pupil.map_or(&mut forgotten.everybody, |pupil| forgotten.players.entry(pupil).or_default()) =
        now;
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
