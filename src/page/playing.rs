//! A game that the browser keeps. Each step opens a room on its save, and gives the next save.

use serde::Serialize;

use super::tableau::GameView;
use crate::Side;
use crate::analysis::{Advice, Lesson};
use crate::bots::Occupant;
use crate::notation::cell::Labels;
use crate::notation::words;
use crate::room::{
    Action, Event, GameSummary, LocalSeats, Refusal, Room, SavedGame, SeatView, Secret, SetupError,
    Task,
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LocalGame {
    id: String,
    /// It holds both fleets, so it stays in the page's worker.
    save: String,
    summary: GameSummary,
    tableau: GameView,
    advice: Option<Advice>,
    is_computers_turn: bool,
    /// Whether the rival waits for its lessons.
    is_untaught: bool,
}

pub fn text_of(saved: &SavedGame) -> String {
    String::from_utf8_lossy(&saved.to_json()).into_owned()
}

pub fn look(saved: SavedGame, seat: Option<Side>) -> Result<Box<LocalGame>, String> {
    shown(&Room::open(saved).0, seat, None)
}

/// The computer's reply is left for a question of its own, so that the shot shows at once.
pub fn act(saved: SavedGame, seat: Side, action: Action) -> Result<Box<LocalGame>, String> {
    let (mut room, wants_advice) = (Room::open(saved).0, action == Action::Advise);
    let size = room.saved().config().size();
    let step = room.act(seat, action).map_err(|refusal| match refusal {
        Refusal::Fire(error) => words::refused_shot(&error, Labels::Letters, size),
        other => other.to_string(),
    })?;
    let tasks = step.tasks.into_iter().filter(|_| wants_advice);
    let mut told = tasks.flat_map(|task| room.finish(task.run()).updates);
    let advice = told.find_map(|update| match update.event {
        Event::Secret(Secret::Advised(advice)) => Some(*advice),
        _ => None,
    });
    drop(told);
    shown(&room, Some(seat), advice)
}

pub fn computers_turn(saved: SavedGame) -> Result<Box<LocalGame>, String> {
    let (mut room, step) = Room::open(saved);
    step.tasks.into_iter().map(Task::run).for_each(|done| drop(room.finish(done)));
    shown(&room, None, None)
}

pub fn teach(saved: SavedGame, lessons: Vec<Lesson>) -> Result<Box<LocalGame>, String> {
    let mut room = Room::open(saved).0;
    drop(room.teach(|| lessons));
    shown(&room, None, None)
}

fn shown(
    room: &Room,
    seat: Option<Side>,
    advice: Option<Advice>,
) -> Result<Box<LocalGame>, String> {
    let saved = room.saved();
    if saved.occupants()[Side::Two] == Occupant::Program && saved.winner().is_none() {
        return Err(SetupError::NoProgram.to_string());
    }
    let view = |seat| SeatView::new(room.snapshot(seat)).map_err(|error| error.to_string());
    let is_shared = saved.occupants()[Side::Two] == Occupant::Person;
    let holder = seat.filter(|_| is_shared).unwrap_or(Side::One);
    let (held, other) = (view(holder)?, is_shared.then(|| view(holder.other())).transpose()?);
    let seats = if seat.is_some() {
        LocalSeats::held_by(held, other)
    } else {
        LocalSeats::new(held, other)
    };
    Ok(Box::new(LocalGame {
        id: saved.fingerprint(),
        save: text_of(saved),
        summary: GameSummary::of(saved),
        tableau: GameView::of(&seats),
        advice,
        is_computers_turn: seats.overview().is_computers_turn(),
        is_untaught: saved.pupil().is_some(),
    }))
}
