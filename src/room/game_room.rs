use super::action::{Action, Refusal};
use super::event::{Event, News, Secret};
use super::saved::SavedGame;
use super::task::{Origin, Output, Task, TaskResult, Work};
use crate::analysis::{GivingUp, Lesson};
use crate::bots::{Bot, Occupant};
use crate::{Board, BySide, Cell, FireError, Phase, PlaceError, Placement, Side};

/// Runs one game: it takes an action from a seat, and returns the events that follow.
#[derive(Clone)]
pub struct Room {
    saved: SavedGame,
    /// The volley so far, of the side whose turn it is.
    aimed: Vec<Cell>,
    shuffles: BySide<u64>,
    /// Counts all that outdates a seat's tasks: moves, changes to its fleet, and newer drafts.
    revisions: BySide<u64>,
    /// The duties or the ending, as last announced.
    announced: News,
    step: Step,
}

/// What the room's owner must now do, in this order.
#[derive(Clone, Default)]
#[must_use]
pub struct Step {
    /// Whether to store [`Room::saved`].
    pub must_save: bool,
    /// Each with the one seat that may be told, or `None` for everybody.
    events: Vec<(Option<Side>, Event)>,
    /// Each is run, and its result given to [`Room::finish`].
    pub tasks: Vec<Task>,
}

impl Step {
    /// What a seat, or else a watcher, is told.
    pub fn events_for(&self, seat: Option<Side>) -> Vec<Event> {
        let own = self.events.iter().filter(|(only, _)| only.is_none() || *only == seat);
        own.map(|(_, event)| event.clone()).collect()
    }

    pub fn has_news(&self) -> bool {
        self.events.iter().any(|(only, _)| only.is_none())
    }
}

impl Room {
    /// Opens a new game or a resumed one. The step has the computer's turn, if that is next.
    pub fn open(saved: SavedGame) -> (Self, Step) {
        let mut room = Self {
            aimed: Vec::new(),
            shuffles: BySide::default(),
            announced: saved.state_news(),
            revisions: BySide::default(),
            step: Step::default(),
            saved,
        };
        room.start_computers_turn();
        let step = room.end_step();
        (room, step)
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// All that a seat, or else a watcher, may know. Drafts and advice can be asked for again.
    pub fn history(&self, seat: Option<Side>) -> Vec<Event> {
        let game = &self.saved.game;
        let fleet = seat.map(|seat| Secret::Placed(game.player(seat).board().layout()));
        let aimed = seat.filter(|&seat| game.phase() == Phase::Firing(seat));
        let aimed = aimed.map(|_| Event::Secret(Secret::Aimed(self.aimed.clone())));
        let news = self.saved.history().map(Event::News);
        fleet.map(Event::Secret).into_iter().chain(news).chain(aimed).collect()
    }

    pub fn act(&mut self, seat: Side, action: Action) -> Result<Step, Refusal> {
        if let Occupant::Computer(_) = self.saved.seats[seat].occupant {
            return Err(Refusal::ComputersSeat);
        }
        match action {
            Action::Name(name) => {
                self.saved.game_mut().name(seat, &name)?;
                self.announce(News::Named(seat, name));
                self.on_change();
            }
            Action::PlaceShip(placement) => {
                self.saved.game_mut().place(seat, placement)?;
                self.on_placed(seat, vec![placement], true);
            }
            Action::PlaceFleet { layout, is_by_hand } => {
                Board::new(self.saved.game.config()).place_all(&layout)?;
                self.clear_fleet(seat)?;
                self.saved.game_mut().place_all(seat, &layout)?;
                self.on_placed(seat, layout, is_by_hand);
            }
            Action::ClearFleet => self.clear_fleet(seat)?,
            Action::Draft => self.start_draft(seat, false)?,
            Action::Shuffle => self.start_draft(seat, true)?,
            Action::Aim(cell) => self.aim(seat, cell)?,
            Action::TakeBack(cell) => {
                self.check_turn(seat)?;
                self.aimed.retain(|&other| other != cell);
                self.send_secret(seat, Secret::Aimed(self.aimed.clone()));
            }
            Action::Fire(cells) => self.fire(seat, &cells)?,
            Action::Advise if !self.saved.match_info.allows_help() => return Err(Refusal::NoHelp),
            Action::Advise => {
                self.check_turn(seat)?;
                let (player, seed) = (self.saved.game.player(seat), self.saved.seats[seat].seed);
                let (view, shots) = (player.view().clone(), player.shots_due());
                self.start_task(seat, Work::Advice { view, shots, seed });
            }
            Action::Resign => self.give_up(seat, GivingUp::Resigned)?,
            Action::Forfeit => self.give_up(seat, GivingUp::Forfeit)?,
        }
        Ok(self.end_step())
    }

    /// Work that later events have overtaken is dropped.
    pub fn finish(&mut self, result: TaskResult) -> Step {
        let Origin { seat, revision } = result.origin;
        match result.output {
            _ if revision != self.revisions[seat] => {}
            Output::Volley(cells) => self.fire(seat, &cells).expect("bots aim legally"),
            Output::Advice(advice) => {
                self.step.must_save |= self.mark_helped();
                self.send_secret(seat, Secret::Advised(Box::new(advice)));
            }
            Output::Draft(draft) => self.send_secret(seat, Secret::Drafted(draft)),
        }
        self.end_step()
    }

    /// Tells the rival of its [opponent's](SavedGame::player_to_learn) earlier games, the oldest first.
    pub fn teach(&mut self, lessons: Vec<Lesson>) -> Step {
        if let Some(name) = self.saved.player_to_learn()
            && let Ok(taught) =
                self.saved.with_memory(Lesson::recall(lessons, &name, self.saved.config()))
        {
            self.saved = taught;
            self.revisions[Side::Two] += 1;
            self.on_change();
        }
        self.end_step()
    }

    /// Whoever is to fire loses.
    pub(crate) fn run_out_of_time(&mut self) -> Step {
        if let Some(shooter) = self.saved.shooter() {
            self.give_up(shooter, GivingUp::OutOfTime).expect("the battle is on");
        }
        self.end_step()
    }

    /// Marks the next move as helped. Returns whether that is new.
    pub(crate) fn mark_helped(&mut self) -> bool {
        self.saved.helped.insert(self.saved.moves_made())
    }

    pub(crate) fn revisions(&self) -> BySide<u64> {
        self.revisions
    }

    /// Takes over from a room in the same state, so that the results of its tasks still count.
    pub(crate) fn with_revisions(self, revisions: BySide<u64>) -> Self {
        Self { revisions, ..self }
    }

    pub(crate) fn aimed(&self) -> &[Cell] {
        &self.aimed
    }

    fn check_turn(&self, seat: Side) -> Result<(), Refusal> {
        match self.saved.game.phase() {
            Phase::Firing(side) if side == seat => Ok(()),
            Phase::Firing(_) => Err(Refusal::NotYourTurn),
            _ => Err(FireError::NoBattle.into()),
        }
    }

    fn clear_fleet(&mut self, seat: Side) -> Result<(), PlaceError> {
        self.saved.game_mut().restart_placing(seat)?;
        self.saved.seats[seat].placed_by_hand = false;
        self.revisions[seat] += 1;
        self.send_secret(seat, Secret::Cleared);
        self.on_change();
        Ok(())
    }

    /// So that a new player's random layouts are not those which the one before has seen.
    pub fn reseed(&mut self, seat: Side, secret: &str) {
        let seed = &mut self.saved.seats[seat].seed;
        *seed = secret.bytes().fold(*seed, |seed, byte| seed.wrapping_mul(31) ^ u32::from(byte));
    }

    fn start_draft(&mut self, seat: Side, is_a_shuffle: bool) -> Result<(), PlaceError> {
        let placed = self.saved.game.player(seat).board();
        placed.next_ship().ok_or(PlaceError::FleetComplete)?;
        self.revisions[seat] += 1;
        let board = if is_a_shuffle { Board::new(placed.config()) } else { placed.clone() };
        self.shuffles[seat] += u64::from(is_a_shuffle);
        let seed = self.shuffles[seat] << 32 | u64::from(self.saved.seats[seat].seed);
        self.start_task(seat, Work::Draft { board, seed });
        Ok(())
    }

    fn aim(&mut self, seat: Side, cell: Cell) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        let player = self.saved.game.player(seat);
        player.view().check_targets(&[cell])?;
        match player.shots_due() {
            1 => return self.fire(seat, &[cell]),
            due if self.aimed.len() == due => return Err(Refusal::VolleyFull),
            _ if self.aimed.contains(&cell) => return Err(Refusal::AlreadyAimed),
            _ => self.aimed.push(cell),
        }
        self.send_secret(seat, Secret::Aimed(self.aimed.clone()));
        Ok(())
    }

    fn fire(&mut self, seat: Side, cells: &[Cell]) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        self.saved.game_mut().fire(cells)?;
        self.on_move();
        Ok(())
    }

    fn give_up(&mut self, seat: Side, how: GivingUp) -> Result<(), Refusal> {
        self.saved.game_mut().resign(seat)?;
        self.saved.giving_up = how;
        self.on_move();
        Ok(())
    }

    fn on_placed(&mut self, seat: Side, ships: Vec<Placement>, is_by_hand: bool) {
        self.saved.seats[seat].placed_by_hand |= is_by_hand;
        self.revisions[seat] += 1;
        self.send_secret(seat, Secret::Placed(ships));
        self.on_change();
    }

    fn on_move(&mut self) {
        self.aimed.clear();
        self.revisions.0.iter_mut().for_each(|revision| *revision += 1);
        if let Some(made) = self.saved.game.moves().last() {
            self.announce(News::Moved(made.clone()));
        }
        self.on_change();
    }

    /// Follows every change to the game itself.
    fn on_change(&mut self) {
        self.step.must_save = true;
        let state = self.saved.state_news();
        if state != self.announced {
            self.announced = state.clone();
            self.announce(state);
        }
        self.start_computers_turn();
    }

    fn start_computers_turn(&mut self) {
        if let Phase::Firing(side) = self.saved.game.phase()
            && let Occupant::Computer(strategy) = self.saved.seats[side].occupant
        {
            let bot = Bot::new(strategy, self.saved.seats[side].seed.into());
            let player = self.saved.game.player(side);
            let (view, shots) = (player.view().clone(), player.shots_due());
            let memory = self.saved.memory.clone().unwrap_or_default();
            self.start_task(side, Work::ComputersTurn { bot, memory, view, shots });
        }
    }

    fn start_task(&mut self, seat: Side, work: Work) {
        let origin = Origin { seat, revision: self.revisions[seat] };
        self.step.tasks.push(Task { origin, work });
    }

    fn announce(&mut self, news: News) {
        self.step.events.push((None, Event::News(news)));
    }

    fn send_secret(&mut self, seat: Side, secret: Secret) {
        self.step.events.push((Some(seat), Event::Secret(secret)));
    }

    fn end_step(&mut self) -> Step {
        std::mem::take(&mut self.step)
    }
}
