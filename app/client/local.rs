//! Links to games on this machine. Each of these may take a while, on the disk or with a tight fleet.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use anyhow::{Result, bail, ensure};
use battleship::analysis::Finished;
use battleship::analysis::daily::{Daily, DailyChoice, DailyTry};
use battleship::bots::Occupant;
use battleship::notation::day::Day;
use battleship::room::{GameSummary, LocalSeats, Room, SavedGame, SeatView, Setup};
use battleship::{Seeds, Side};

use super::bot_opponent::BotOpponent;
use super::host::Host;
use super::host_thread::HostThread;
use super::inbox::Inbox;
use super::link::{FarEnd, Link, Rematcher};
use super::uplink::Uplink;
use crate::store::calendar::{now, today};
use crate::store::save_file::SaveFile;
use crate::store::{games, names, records};

/// Where a new game is kept.
#[derive(Clone, Copy)]
pub enum Keep<'a> {
    Nowhere,
    InStateFolder,
    In(&'a Path),
}

/// The user's seed, or a fresh one: too large for a bot to guess, and small enough for JSON.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| rand::random::<u64>() >> 11)
}

pub fn start(setup: &Setup, seed: Option<u64>, keep: Keep) -> Result<Link> {
    open(SavedGame::new(setup, seed_or_fresh(seed), now())?, keep.file()?, None)
}

/// The guest goes by its own name, unless the `setup` gives it one.
pub fn start_against(
    guest: BotOpponent,
    mut setup: Setup,
    seed: Option<u64>,
    keep: Keep,
) -> Result<Link> {
    let seed = seed_or_fresh(seed);
    // Rng of another game, so that they tell it nothing of the player's.
    let (mut name, layout) = guest.begin(Seeds::new(seed, 1).for_player(), &setup.config)?;
    if setup.names[Side::One].as_ref() == Some(&name) {
        name += " (bot)";
    }
    setup.names[Side::Two].get_or_insert(name);
    setup.programs_layout = Some(layout);
    open(SavedGame::new(&setup, seed, now())?, keep.file()?, Some(guest))
}

pub fn resume(path: &Path) -> Result<Link> {
    resume_against(None, path)
}

/// It starts covered, since there is no telling who is looking.
pub fn resume_against(guest: Option<BotOpponent>, path: &Path) -> Result<Link> {
    let (file, saved) = SaveFile::open(path)?;
    ensure!(
        saved.winner().is_none(),
        "{0} is finished. Look back at it with `battleship review {0}`",
        path.display()
    );
    match (&guest, saved.occupants()[Side::Two] == Occupant::Program) {
        (Some(guest), true) => drop(guest.begin(rand::random(), saved.config())?),
        (None, false) => {}
        (Some(_), false) => bail!(
            "{} is not a game against a bot of your own. Leave --vs out, or name another file",
            path.display()
        ),
        (None, true) => bail!(
            "this game is against a bot of your own, and a save holds no command. Give it again: `battleship resume {} --vs cmd:COMMAND`",
            path.display()
        ),
    }
    open(saved, Some(file), guest).map(covered)
}

pub fn daily(date: Option<Day>) -> Result<Link> {
    let as_a_try = |(path, summary): (PathBuf, Result<GameSummary, String>)| {
        let GameSummary { daily, winner, .. } = summary.ok()?;
        Some((path, DailyTry { daily: daily?, is_over: winner.is_some() }))
    };
    let (paths, tries): (Vec<_>, Vec<_>) =
        records::summaries().unwrap_or_default().into_iter().filter_map(as_a_try).unzip();
    let saved = match Daily::choose(date, today(), &tries) {
        DailyChoice::Kept(at) if !tries[at].is_over => return resume(&paths[at]),
        DailyChoice::Kept(at) => games::load(&paths[at])?,
        DailyChoice::New(daily) => {
            SavedGame::daily(daily, &names::own_or_usual(), seed_or_fresh(None), now())?
        }
    };
    open(saved, Keep::InStateFolder.file()?, None)
}

impl Keep<'_> {
    fn file(self) -> Result<Option<SaveFile>> {
        match self {
            Self::Nowhere => Ok(None),
            Self::InStateFolder => SaveFile::create(None).map(Some),
            Self::In(path) => SaveFile::create(Some(path)).map(Some),
        }
    }
}

fn open(saved: SavedGame, file: Option<SaveFile>, guest: Option<BotOpponent>) -> Result<Link> {
    let (room, step) = Room::open(saved);
    let first = SeatView::new(room.snapshot(Side::One))?;
    let is_shared = first.overview().occupant(Side::Two) == Occupant::Person;
    let second = is_shared.then(|| SeatView::new(room.snapshot(Side::Two))).transpose()?;
    // With no disk or computer to wait for, a thread would only slow the classic dialogue down.
    let (is_quick, is_kept) = (is_shared && file.is_none(), file.is_some());
    let (keep, same_guest) =
        (if is_kept { Keep::InStateFolder } else { Keep::Nowhere }, guest.clone());
    let rematcher: Rematcher = Arc::new(move |earlier| rematch(earlier, keep, same_guest.clone()));

    let (outbox, deliveries) = mpsc::channel();
    let mut host = Host::new(room, file, guest, outbox);
    let tasks = host.deliver(step, None);
    let uplink: Box<dyn Uplink> = if is_quick {
        host.work_off(tasks);
        Box::new(host)
    } else {
        Box::new(HostThread::start(host, tasks))
    };
    let far_end = FarEnd::Here(uplink, rematcher);
    let mut link = Link::new(LocalSeats::new(first, second), far_end, Inbox::new(deliveries))?;
    link.is_kept = is_kept;
    Ok(link)
}

/// It starts covered, since both players are still looking.
fn rematch(earlier: &Finished, keep: Keep, guest: Option<BotOpponent>) -> Result<Link> {
    let begun = guest
        .as_ref()
        .map(|guest| guest.begin(rand::random(), earlier.game.config()))
        .transpose()?;
    let saved = SavedGame::rematch_with(begun.map(|(_, layout)| layout), earlier, None, now())?;
    open(saved, keep.file()?, guest).map(covered)
}

fn covered(mut link: Link) -> Link {
    link.seats.pass();
    link
}
