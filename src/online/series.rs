use super::denial::{Denial, Reason};
use super::ledger::{Head, Ledger, StoredMove, Writes};
use super::messages::{Events, Presence, Status};
use super::terms::{DAYS_KEPT, DAYS_KEPT_UNJOINED, SECONDS_A_DAY, Terms, check_name};
use crate::bots::Occupant;
use crate::page::GameView;
use crate::room::{Action, Done, Event, LocalSeats, Room, SaveError, SavedGame, SeatView, Step};
use crate::{BySide, Side};

/// The games behind one link: a room, who holds its seats, the time limit, and the score.
///
/// Its owner takes a bookmark, makes a change, stores [`Series::writes_since`], and only then tells
/// anybody. If it cannot be stored, the series goes back.
pub struct Series {
    room: Room,
    ledger: Ledger,
    /// In the server's uptime.
    turn_began: u64,
}

/// A series as it stood.
pub struct Bookmark {
    ledger: Ledger,
    turn_began: u64,
    moves: usize,
    revisions: BySide<u64>,
    /// Not in a battle, where sharing the room would make each move copy all those before it.
    room: Option<Room>,
}

#[derive(Clone, Copy)]
pub struct Timestamp {
    /// In milliseconds, over all the server's runs. Time limits go by it.
    pub uptime: u64,
    /// Seconds since 1970.
    pub date: u64,
}

impl Series {
    /// Its maker has seat one, by `key`: the hash of a token.
    pub fn new(saved: SavedGame, terms: Terms, key: String, now: Timestamp) -> Self {
        let ledger = Ledger {
            terms,
            keys: BySide([Some(key), None]),
            round: 1,
            wins: BySide::default(),
            wants_rematch: BySide::default(),
            changes: BySide::default(),
            battle_began: None,
            aimed: Vec::new(),
            is_helped: false,
            expires: 0,
        };
        // Nobody has placed yet, so there is nothing to tell or work out.
        let (room, _) = Room::open(saved);
        let mut series = Self { room, ledger, turn_began: now.uptime };
        series.note_change(0, now);
        series
    }

    /// The step has the computer's turn, if it is that.
    pub fn restore(head: &Head, moves: &[StoredMove]) -> Result<(Self, Step), SaveError> {
        let ledger: Ledger = serde_json::from_str(&head.ledger).map_err(damaged)?;
        let records = moves.iter().map(|made| made.record.as_str());
        let (room, step) = replay(&head.opening, records, &ledger)?;
        let turn_began = moves.last().map(|made| made.made_at).or(ledger.battle_began);
        Ok((Self { room, ledger, turn_began: turn_began.unwrap_or(0) }, step))
    }

    pub fn head(&self) -> Head {
        Head {
            ledger: serde_json::to_string(&self.ledger).expect("a ledger has only plain data"),
            opening: self.saved().opening(),
            expires: self.ledger.expires,
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            ledger: self.ledger.clone(),
            turn_began: self.turn_began,
            moves: self.saved().moves_made(),
            revisions: self.room.revisions(),
            room: self.saved().shooter().is_none().then(|| self.room.clone()),
        }
    }

    /// To the latest bookmark. The tasks that were out then still hold.
    pub fn go_back(&mut self, to: Bookmark) {
        self.room = to.room.unwrap_or_else(|| {
            let records: Vec<_> = (0..to.moves).map(|it| self.saved().move_as_json(it)).collect();
            let replayed =
                replay(&self.saved().opening(), records.iter().map(String::as_str), &to.ledger);
            replayed.expect("these moves were made before").0.with_revisions(to.revisions)
        });
        (self.ledger, self.turn_began) = (to.ledger, to.turn_began);
    }

    pub fn writes_since(&self, earlier: &Bookmark) -> Writes {
        let drops_moves = self.round() != earlier.ledger.round;
        let stored = if drops_moves { 0 } else { earlier.moves };
        let new_move = |index| StoredMove {
            index,
            record: self.saved().move_as_json(index),
            made_at: self.turn_began,
        };
        Writes {
            head: (self.ledger != earlier.ledger).then(|| self.head()),
            drops_moves,
            moves: (stored..self.saved().moves_made()).map(new_move).collect(),
        }
    }

    pub fn saved(&self) -> &SavedGame {
        self.room.saved()
    }

    pub fn terms(&self) -> Terms {
        self.ledger.terms
    }

    pub fn round(&self) -> u32 {
        self.ledger.round
    }

    pub fn seat_of(&self, key: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.ledger.keys[side].as_deref() == Some(key))
    }

    pub fn free_seat(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.is_person(side) && self.ledger.keys[side].is_none())
    }

    /// The uptime at which whoever is to fire loses.
    pub fn deadline(&self) -> Option<u64> {
        let seconds = u64::from(self.terms().seconds_a_turn?.get());
        let shooter = self.saved().shooter()?;
        self.is_person(shooter).then(|| self.turn_began.saturating_add(seconds * 1000))
    }

    pub fn status(&self, is_here: BySide<bool>, watchers: usize, now: Timestamp) -> Status {
        let presence = |side| match is_here[side] || !self.is_person(side) {
            true => Presence::Here,
            false if self.free_seat() == Some(side) => Presence::Free,
            false => Presence::Away,
        };
        Status {
            round: self.round(),
            score: self.score(),
            presence: BySide::from_fn(presence),
            watchers,
            wants_rematch: self.ledger.wants_rematch,
            ms_left: self.deadline().map(|deadline| deadline.saturating_sub(now.uptime)),
            expires: self.ledger.expires,
        }
    }

    /// All that a seat, or else a watcher, may know.
    pub fn history(&self, seat: Option<Side>) -> Events {
        let events = match seat {
            Some(seat) => self.room.snapshot(seat).events,
            None => self.saved().history().map(Event::News).collect(),
        };
        self.numbered(seat, events)
    }

    /// The same, ready to be drawn.
    pub fn tableau(&self, seat: Option<Side>) -> GameView {
        let seen =
            |seat| SeatView::new(self.room.snapshot(seat)).expect("it happened in a real game");
        GameView::of(&match seat {
            Some(seat) => LocalSeats::new(seen(seat), None),
            None => LocalSeats::watching(self.saved().overview()),
        })
    }

    /// What a seat, or else a watcher, is told of the latest `step`.
    pub fn share_of(&self, step: &Step, seat: Option<Side>) -> Option<Events> {
        let own = step.updates.iter().filter(|update| Some(update.seat) == seat);
        let events: Vec<Event> = match seat {
            Some(_) => own.map(|update| update.event.clone()).collect(),
            None => step.news.iter().cloned().map(Event::News).collect(),
        };
        (!events.is_empty()).then(|| self.numbered(seat, events))
    }

    /// For the free seat.
    pub fn join(&mut self, seat: Side, key: String, now: Timestamp) {
        self.ledger.keys[seat] = Some(key);
        self.note_change(self.saved().moves_made(), now);
    }

    pub fn act(
        &mut self,
        seat: Side,
        after: u64,
        action: Action,
        now: Timestamp,
    ) -> Result<Step, Denial> {
        if after != self.number(Some(seat)) {
            return Err(Reason::Stale.because("the game had moved on. Look again, and try anew"));
        }
        let wants_advice = action == Action::Advise;
        if wants_advice && !self.terms().allows_hints {
            return Err(Reason::NotAllowed.because("this game is played without hints or odds"));
        }
        if let Action::Name(name) = &action {
            check_name(name)?;
        }
        let (moves, is_a_question) = (self.saved().moves_made(), action.is_a_question());
        let step = self.room.act(seat, action)?;
        // Marked now, so that a full disk refuses the question and not its answer.
        if wants_advice {
            self.room.mark_helped();
        }
        let is_a_move = self.saved().moves_made() > moves;
        self.ledger.changes[seat] += u64::from(!is_a_question && !is_a_move);
        self.note_change(moves, now);
        Ok(step)
    }

    /// For a task of this round.
    pub fn finish(&mut self, done: Done, now: Timestamp) -> Step {
        self.advance(now, |room| room.finish(done))
    }

    /// Ends the game, if the deadline has passed.
    pub fn check_time(&mut self, now: Timestamp) -> Step {
        match self.deadline() {
            Some(deadline) if deadline <= now.uptime => self.advance(now, Room::run_out_of_time),
            _ => Step::default(),
        }
    }

    /// Nobody loses time to a server that cannot take their move.
    pub fn restart_turn(&mut self, now: Timestamp) {
        self.turn_began = now.uptime;
    }

    /// Returns whether both sides now want one. A computer always does.
    pub fn ask_for_rematch(
        &mut self,
        seat: Side,
        round: u32,
        now: Timestamp,
    ) -> Result<bool, Denial> {
        if round != self.round() {
            return Err(Reason::Stale.because("that rematch has begun already"));
        }
        if self.saved().winner().is_none() {
            return Err(Reason::NotAllowed.because("the game is not over. Finish it first"));
        }
        self.ledger.wants_rematch[seat] = true;
        self.note_change(self.saved().moves_made(), now);
        Ok(self.ledger.wants_rematch[seat.other()] || !self.is_person(seat.other()))
    }

    pub fn begin_round(&mut self, rematch: SavedGame, now: Timestamp) {
        self.ledger = Ledger {
            round: self.round() + 1,
            wins: self.score(),
            wants_rematch: BySide::default(),
            changes: BySide::from_fn(|seat| self.number(Some(seat)) + 1),
            battle_began: None,
            ..self.ledger.clone()
        };
        (self.room, _) = Room::open(rematch);
        self.note_change(0, now);
    }

    fn advance(&mut self, now: Timestamp, change: impl FnOnce(&mut Room) -> Step) -> Step {
        let moves = self.saved().moves_made();
        let step = change(&mut self.room);
        if self.saved().moves_made() > moves {
            self.note_change(moves, now);
        }
        step
    }

    /// Brings the ledger and the clock up to date with the room.
    fn note_change(&mut self, moves_before: usize, now: Timestamp) {
        let has_battle_begun =
            self.ledger.battle_began.is_none() && self.saved().shooter().is_some();
        if has_battle_begun {
            self.ledger.battle_began = Some(now.uptime);
        }
        if has_battle_begun || self.saved().moves_made() > moves_before {
            self.restart_turn(now);
        }
        self.ledger.aimed = self.room.aimed().to_vec();
        self.ledger.is_helped = self.saved().is_next_move_helped();
        let is_untouched =
            !self.is_person(Side::Two) && self.round() == 1 && !self.saved().has_begun();
        let days =
            if self.free_seat().is_some() || is_untouched { DAYS_KEPT_UNJOINED } else { DAYS_KEPT };
        self.ledger.expires = (now.date.div_ceil(SECONDS_A_DAY) + days) * SECONDS_A_DAY;
    }

    /// A seat's number does not count the other's changes, which would tell how they placed.
    fn number(&self, seat: Option<Side>) -> u64 {
        seat.map_or(0, |seat| self.ledger.changes[seat]) + self.saved().moves_made() as u64
    }

    fn numbered(&self, seat: Option<Side>, events: Vec<Event>) -> Events {
        let save = self.saved().winner().map(|_| self.saved().to_value());
        Events { number: self.number(seat), events, save }
    }

    fn score(&self) -> BySide<u32> {
        let winner = self.saved().winner();
        BySide::from_fn(|side| self.ledger.wins[side] + u32::from(winner == Some(side)))
    }

    fn is_person(&self, side: Side) -> bool {
        self.saved().occupants()[side] == Occupant::Person
    }
}

fn replay<'a>(
    opening: &str,
    moves: impl Iterator<Item = &'a str>,
    ledger: &Ledger,
) -> Result<(Room, Step), SaveError> {
    let (mut room, step) = Room::open(SavedGame::from_parts(opening, moves)?);
    if ledger.is_helped {
        room.mark_helped();
    }
    if let Some(shooter) = room.saved().shooter() {
        for &cell in &ledger.aimed {
            let _told_before = room.act(shooter, Action::Aim(cell)).map_err(damaged)?;
        }
    }
    Ok((room, step))
}

fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}
