use super::action::{Action, Refusal};
use super::event::{Event, News, Secret, Snapshot, Update};
use super::saved::SavedGame;
use super::task::{Done, Occasion, Product, Task, Work};
use crate::analysis::Lesson;
use crate::bots::{Bot, Occupant};
use crate::{Board, BySide, Cell, FireError, Phase, PlaceError, Placement, Side};

/// Runs one game: it takes an action from a seat, and gives each seat its numbered events.
///
/// An owner that must refuse what it cannot store acts on a clone.
#[derive(Clone)]
pub struct Room {
    saved: SavedGame,
    /// The volley so far, of the side whose turn it is.
    aimed: Vec<Cell>,
    shuffles: BySide<u64>,
    /// Counts all that outdates a seat's tasks: moves, changes to its fleet, and newer drafts.
    revisions: BySide<u64>,
    last_numbers: BySide<u64>,
    /// As it was last announced.
    standing: News,
    step: Step,
}

/// What the room's owner must now do, in this order.
#[derive(Clone, Default)]
#[must_use]
pub struct Step {
    /// Whether to store [`Room::saved`].
    pub must_save: bool,
    /// Each goes to its seat alone.
    pub updates: Vec<Update>,
    /// For onlookers, who apply it to [`SavedGame::overview`].
    pub news: Vec<News>,
    /// Each is run, and its result given to [`Room::finish`].
    pub tasks: Vec<Task>,
}

impl Room {
    /// For a new game or a resumed one, in which it may be the computer's turn.
    pub fn open(saved: SavedGame) -> (Self, Step) {
        let mut room = Self {
            aimed: Vec::new(),
            shuffles: BySide::default(),
            last_numbers: BySide::default(),
            standing: saved.standing(),
            revisions: BySide::default(),
            step: Step::default(),
            saved,
        };
        room.prompt_computer();
        let step = room.end_step();
        (room, step)
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// Drafts and advice are left out, since the seat can ask for them again.
    pub fn snapshot(&self, seat: Side) -> Snapshot {
        let game = &self.saved.game;
        let fleet = Event::Secret(Secret::Placed(game.player(seat).board().layout()));
        let aimed = (game.phase() == Phase::Firing(seat))
            .then(|| Event::Secret(Secret::Aimed(self.aimed.clone())));
        let history = self.saved.history().map(Event::News);
        Snapshot {
            seat,
            number: self.last_numbers[seat],
            config: game.config().clone(),
            occupants: self.saved.occupants(),
            match_info: self.saved.match_info,
            events: [fleet].into_iter().chain(history).chain(aimed).collect(),
        }
    }

    pub fn act(&mut self, seat: Side, action: Action) -> Result<Step, Refusal> {
        if let Occupant::Computer(_) = self.saved.seats[seat].occupant {
            return Err(Refusal::ComputersSeat);
        }
        match action {
            Action::Name(name) => {
                self.saved.game_mut().name(seat, &name)?;
                self.announce(News::Named(seat, name));
                self.note_change();
            }
            Action::PlaceShip(placement) => {
                self.saved.game_mut().place(seat, placement)?;
                self.note_placed(seat, vec![placement], true);
            }
            Action::PlaceFleet { layout, is_by_hand } => {
                Board::new(self.saved.game.config()).place_all(&layout)?;
                self.clear_fleet(seat)?;
                self.saved.game_mut().place_all(seat, &layout)?;
                self.note_placed(seat, layout, is_by_hand);
            }
            Action::ClearFleet => self.clear_fleet(seat)?,
            Action::Draft => self.order_draft(seat, false)?,
            Action::Shuffle => self.order_draft(seat, true)?,
            Action::Aim(cell) => self.aim(seat, cell)?,
            Action::TakeBack(cell) => {
                self.check_turn(seat)?;
                self.aimed.retain(|&other| other != cell);
                self.confide(seat, Secret::Aimed(self.aimed.clone()));
            }
            Action::Fire(cells) => self.fire(seat, &cells)?,
            Action::Advise if !self.saved.match_info.allows_help() => return Err(Refusal::NoHelp),
            Action::Advise => {
                self.check_turn(seat)?;
                let (player, seed) = (self.saved.game.player(seat), self.saved.seats[seat].seed);
                let (view, shots) = (player.view().clone(), player.shots_due());
                self.order(seat, Work::Advice { view, shots, seed });
            }
            Action::Resign => {
                self.saved.game_mut().resign(seat)?;
                self.note_move();
            }
        }
        Ok(self.end_step())
    }

    /// Work that later events have overtaken is dropped.
    pub fn finish(
        &mut self,
        Done { occasion: Occasion { seat, revision }, product }: Done,
    ) -> Step {
        match product {
            _ if revision != self.revisions[seat] => {}
            Product::Volley(cells) => self.fire(seat, &cells).expect("bots aim legally"),
            Product::Advice(advice) => {
                self.step.must_save |= self.mark_helped();
                self.confide(seat, Secret::Advised(Box::new(advice)));
            }
            Product::Draft(draft) => self.confide(seat, Secret::Drafted(draft)),
        }
        self.end_step()
    }

    /// Tells the rival of the earlier games of its [pupil](SavedGame::pupil), if it waits for that.
    /// Only then are the `lessons` asked for, the oldest first.
    pub fn teach(&mut self, lessons: impl FnOnce() -> Vec<Lesson>) -> Step {
        if let Some(name) = self.saved.pupil()
            && let Ok(taught) =
                self.saved.with_memory(Lesson::recall(lessons(), &name, self.saved.config()))
        {
            self.saved = taught;
            self.revisions[Side::Two] += 1;
            self.note_change();
        }
        self.end_step()
    }

    /// Whoever is to fire loses.
    pub(crate) fn run_out_of_time(&mut self) -> Step {
        if let Some(shooter) = self.saved.shooter()
            && self.saved.game_mut().resign(shooter).is_ok()
        {
            self.saved.ended_on_time = true;
            self.note_move();
        }
        self.end_step()
    }

    /// Of the next move. Returns whether that is new.
    pub(crate) fn mark_helped(&mut self) -> bool {
        self.saved.helped.insert(self.saved.moves_made())
    }

    pub(crate) fn revisions(&self) -> BySide<u64> {
        self.revisions
    }

    /// For a room that takes the place of one in the same state, so that its tasks still hold.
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
        self.confide(seat, Secret::Cleared);
        self.note_change();
        Ok(())
    }

    fn order_draft(&mut self, seat: Side, is_a_shuffle: bool) -> Result<(), PlaceError> {
        let placed = self.saved.game.player(seat).board();
        placed.next_ship().ok_or(PlaceError::FleetComplete)?;
        self.revisions[seat] += 1;
        let board = if is_a_shuffle { Board::new(placed.config()) } else { placed.clone() };
        self.shuffles[seat] += u64::from(is_a_shuffle);
        let seed = self.shuffles[seat] << 32 | u64::from(self.saved.seats[seat].seed);
        self.order(seat, Work::Draft { board, seed });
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
        self.confide(seat, Secret::Aimed(self.aimed.clone()));
        Ok(())
    }

    fn fire(&mut self, seat: Side, cells: &[Cell]) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        self.saved.game_mut().fire(cells)?;
        self.note_move();
        Ok(())
    }

    fn note_placed(&mut self, seat: Side, ships: Vec<Placement>, is_by_hand: bool) {
        self.saved.seats[seat].placed_by_hand |= is_by_hand;
        self.revisions[seat] += 1;
        self.confide(seat, Secret::Placed(ships));
        self.note_change();
    }

    fn note_move(&mut self) {
        self.aimed.clear();
        self.revisions.0.iter_mut().for_each(|revision| *revision += 1);
        if let Some(made) = self.saved.game.moves().last() {
            self.announce(News::Moved(made.clone()));
        }
        self.note_change();
    }

    /// Follows every change to the game itself.
    fn note_change(&mut self) {
        self.step.must_save = true;
        let standing = self.saved.standing();
        if standing != self.standing {
            self.standing = standing.clone();
            self.announce(standing);
        }
        self.prompt_computer();
    }

    fn prompt_computer(&mut self) {
        if let Phase::Firing(side) = self.saved.game.phase()
            && let Occupant::Computer(strategy) = self.saved.seats[side].occupant
        {
            let bot = Bot::new(strategy, self.saved.seats[side].seed.into());
            let player = self.saved.game.player(side);
            let (view, shots) = (player.view().clone(), player.shots_due());
            let memory = self.saved.memory.clone().unwrap_or_default();
            self.order(side, Work::ComputersTurn { bot, memory, view, shots });
        }
    }

    fn order(&mut self, seat: Side, work: Work) {
        let occasion = Occasion { seat, revision: self.revisions[seat] };
        self.step.tasks.push(Task { occasion, work });
    }

    fn announce(&mut self, news: News) {
        Side::BOTH.into_iter().for_each(|seat| self.tell(seat, Event::News(news.clone())));
        self.step.news.push(news);
    }

    fn confide(&mut self, seat: Side, secret: Secret) {
        self.tell(seat, Event::Secret(secret));
    }

    /// A computer is told nothing: its tasks carry its view.
    fn tell(&mut self, seat: Side, event: Event) {
        if self.saved.seats[seat].occupant == Occupant::Person {
            self.last_numbers[seat] += 1;
            self.step.updates.push(Update { seat, number: self.last_numbers[seat], event });
        }
    }

    fn end_step(&mut self) -> Step {
        std::mem::take(&mut self.step)
    }
}
