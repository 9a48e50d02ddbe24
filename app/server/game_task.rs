//! The task of one open game. It stores each change before it tells anybody, or else undoes it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use battleship::online::{
    Bookmark, CHAT_LINES_KEPT, ChatLine, DAYS_KEPT, DAYS_KEPT_UNJOINED, Denial, GameId, Reason,
    Series, ServerMessage, Status, Timestamp, Token, Welcome, check_chat_line,
};
use battleship::room::{Action, Done, SavedGame, Step, Task};
use battleship::{BySide, Side};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::{AbortHandle, JoinSet};

use super::audience::{Audience, EVERY_PLACE, Guest};
use super::order::{Arrival, GuestId, Order, Outgoing, Wish};
use super::rate_limit::Permit;
use super::service::Service;
use super::{secrets, sql};

/// After a computer's move could not be stored.
const BEFORE_TRYING_AGAIN: Duration = Duration::from_secs(1);

struct Umpire {
    service: Arc<Service>,
    id: GameId,
    series: Series,
    chat: VecDeque<ChatLine>,
    audience: Audience,
    /// Those of this round.
    tasks: JoinSet<Result<Done, Denial>>,
    /// Each seat's latest, which takes the place of any before it.
    questions: BySide<Option<AbortHandle>>,
    /// As it was last told, with the deadline in the place of the time left.
    status: Option<Status>,
}

/// Runs for as long as anybody has the game open.
pub async fn run(service: Arc<Service>, id: GameId, mut queue: UnboundedReceiver<Order>) {
    match Umpire::load(service.clone(), id).await {
        Ok(mut game_task) => game_task.referee(&mut queue).await,
        Err(denial) => {
            while !service.open_games.try_retiring(id, &queue) {
                if let Some(Order::Arrive(arrival)) = queue.recv().await {
                    let _ = arrival.outbox.try_send(Outgoing::Close(denial.clone().into()));
                }
            }
        }
    }
}

impl Umpire {
    async fn load(service: Arc<Service>, id: GameId) -> Result<Self, Denial> {
        let stored = service.database.read(move |db| sql::read(db, id)).await?;
        let sql::StoredSeries { head, moves, chat } = stored.ok_or_else(|| {
            Reason::NoSuchGame.because(format!(
                "the server has no such game. Check the link: a game is removed after \
                 {DAYS_KEPT_UNJOINED} days if nobody joins, and else {DAYS_KEPT} days after its last move"
            ))
        })?;
        let restoring = service.workers.setup.run(None, move || Series::restore(&head, &moves));
        let (series, step) = restoring.await?.map_err(|_| {
            // The cause could quote a fleet or a name.
            tracing::error!(game = id.for_a_log(), "the stored game is damaged");
            Reason::Other.because("the server's copy of this game is damaged. Tell whoever runs it")
        })?;
        let (audience, tasks, questions) = Default::default();
        let mut game_task = Self {
            service,
            id,
            series,
            chat: chat.into(),
            audience,
            tasks,
            questions,
            status: None,
        };
        game_task.start_computer(step.tasks);
        Ok(game_task)
    }

    async fn referee(&mut self, queue: &mut UnboundedReceiver<Order>) {
        while !(self.audience.is_empty() && self.service.open_games.try_retiring(self.id, queue)) {
            let time_left = self.series.deadline().map(|it| self.service.database.clock.until(it));
            if time_left == Some(Duration::ZERO) {
                let _ = self.change(|series, now| Ok(series.check_time(now))).await;
                continue;
            }
            tokio::select! {
                biased;
                () = async { tokio::time::sleep(time_left.unwrap_or_default()).await },
                    if time_left.is_some() => {}
                Some(done) = self.tasks.join_next() => match done {
                    Ok(Ok(done)) => self.finish(done).await,
                    Ok(Err(failure)) => self.audience.dismiss(&failure),
                    Err(_) => {}
                },
                Some(order) = queue.recv() => self.obey(order).await,
            }
            self.tell_status();
        }
    }

    async fn obey(&mut self, order: Order) {
        match order {
            Order::Arrive(arrival) => self.admit(arrival),
            Order::Leave(guest) => self.audience.remove(guest),
            Order::Lend(borrower) => {
                drop(borrower.send(self.series.saved().finished().map(Arc::new)))
            }
            Order::Ask(guest, wish) => {
                let answer = self.grant(guest, wish).await;
                self.audience.answer(guest, answer);
            }
        }
    }

    fn admit(&mut self, Arrival { id, token, is_page, link, outbox }: Arrival) {
        let seat = token.and_then(|token| self.series.seat_of(&secrets::key_of(token)));
        let offer =
            self.series.free_seat().filter(|_| seat.is_none()).map(|_| secrets::new_token());
        let guest = Guest { id, seat, offer, is_page, link, outbox };
        let is_full = self.audience.count(None)
            >= self.service.limits.max_watchers.max(offer.is_some().into());
        let full = || Reason::Full.because("this game has all the watchers that it takes");
        if token.is_some() && seat.is_none() {
            let message = "that is not the private link to a seat of this game. Copy it again";
            guest.turn_away(Reason::WrongToken.because(message));
        } else if seat.is_none() && is_full && offer.is_none() {
            guest.turn_away(full());
        } else {
            // Watchers must not keep out the friend who was invited.
            if seat.is_none() && is_full {
                self.audience.turn_away_oldest(None, full());
            }
            self.audience.add(guest);
            self.welcome(id);
            self.audience.answer(id, Ok(()));
        }
    }

    async fn grant(&mut self, id: GuestId, wish: Wish) -> Result<(), Denial> {
        let guest = self.audience.find(id).ok_or_else(|| Reason::Other.because("you have left"))?;
        match (wish, guest.seat, guest.offer) {
            (Wish::Join(token), None, offer) => self.join(id, token, offer).await,
            (Wish::Join(_), ..) => Err(Reason::NotAllowed.because("you have a seat already")),
            (_, None, _) => Err(Reason::Watching.because("you are watching, so you have no seat")),
            (Wish::Act { after, action, place }, Some(seat), _) => {
                self.act(seat, after, action, place).await
            }
            (Wish::Say { text, tag }, Some(seat), _) => self.say(seat, text, tag).await,
            (Wish::Rematch { round }, Some(seat), _) => self.rematch(seat, round).await,
        }
    }

    async fn join(
        &mut self,
        id: GuestId,
        token: Token,
        offer: Option<Token>,
    ) -> Result<(), Denial> {
        let taken = || Reason::SeatTaken.because("someone else has taken the seat. You can watch");
        let seat = self.series.free_seat().ok_or_else(taken)?;
        if offer != Some(token) {
            return Err(Reason::WrongToken.because("join with the token that you were offered"));
        }
        let before = self.series.bookmark();
        self.series.join(seat, secrets::key_of(token), self.service.now());
        self.store(before).await?;
        tracing::info!(game = self.id.for_a_log(), "joined");
        if let Some(guest) = self.audience.find(id) {
            (guest.seat, guest.offer) = (Some(seat), None);
        }
        self.welcome(id);
        Ok(())
    }

    async fn act(
        &mut self,
        seat: Side,
        after: u64,
        action: Action,
        place: Option<Permit>,
    ) -> Result<(), Denial> {
        let service = self.service.clone();
        let pool = service.workers.for_question(&action);
        let mut tasks = self.change(|series, now| series.act(seat, after, action, now)).await?;
        if place.is_some()
            && let Some(task) = tasks.pop()
        {
            let asked = self.tasks.spawn(pool.run(place, || task.run()));
            self.questions[seat].replace(asked).inspect(AbortHandle::abort);
        }
        self.start_computer(tasks);
        Ok(())
    }

    async fn finish(&mut self, done: Done) {
        match self.change(|series, now| Ok(series.finish(done.clone(), now))).await {
            Ok(tasks) => self.start_computer(tasks),
            Err(_) => drop(self.tasks.spawn(async {
                tokio::time::sleep(BEFORE_TRYING_AGAIN).await;
                Ok(done)
            })),
        }
    }

    async fn say(&mut self, side: Side, text: String, tag: Option<u32>) -> Result<(), Denial> {
        check_chat_line(&text)?;
        if tag.is_some() && self.chat.iter().any(|line| (line.side, line.tag) == (side, tag)) {
            return Ok(());
        }
        let number = self.chat.back().map_or(1, |line| line.number.saturating_add(1));
        let (id, line) = (self.id, ChatLine { number, side, text, tag });
        let stored = line.clone();
        self.service.database.write(move |db| sql::add_chat(db, id, &stored)).await?;
        self.audience.tell(|guest| guest.seat.is_some(), &ServerMessage::Said(line.clone()));
        self.chat.push_back(line);
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES_KEPT));
        Ok(())
    }

    async fn rematch(&mut self, seat: Side, round: u32) -> Result<(), Denial> {
        let (before, now) = (self.series.bookmark(), self.service.now());
        let is_agreed = self.series.ask_for_rematch(seat, round, now)?;
        if let Some(earlier) = self.series.saved().finished().filter(|_| is_agreed) {
            let set_up = move || {
                let rematch = SavedGame::rematch(&earlier, Some(secrets::new_seed()), now.date);
                rematch.map_err(|error| Reason::Rules.because(error.to_string()))
            };
            match self.service.workers.setup.run(None, set_up).await.flatten() {
                Ok(rematch) => self.series.begin_round(rematch, now),
                Err(denial) => {
                    self.series.go_back(before);
                    return Err(denial);
                }
            }
        }
        self.store(before).await?;
        if is_agreed {
            self.tasks = JoinSet::new();
            let guests: Vec<GuestId> =
                self.audience.guests().iter().map(|guest| guest.id).collect();
            guests.into_iter().for_each(|guest| self.welcome(guest));
        }
        self.tell_status();
        Ok(())
    }

    /// Makes a step, stores it and tells of it. Returns its tasks.
    async fn change(
        &mut self,
        make: impl FnOnce(&mut Series, Timestamp) -> Result<Step, Denial>,
    ) -> Result<Vec<Task>, Denial> {
        let (before, was_over) = (self.series.bookmark(), self.series.saved().winner().is_some());
        let step = make(&mut self.series, self.service.now())?;
        self.store(before).await?;
        if !was_over && self.series.saved().winner().is_some() {
            tracing::info!(game = self.id.for_a_log(), round = self.series.round(), "finished");
        }
        self.tell_status();
        for seat in EVERY_PLACE {
            if self.audience.count(seat) > 0
                && let Some(events) = self.series.share_of(&step, seat)
            {
                self.audience.tell(|guest| guest.seat == seat, &ServerMessage::Events(events));
                if !step.news.is_empty() {
                    self.draw_for(seat, |_| true);
                }
            }
        }
        Ok(step.tasks)
    }

    async fn store(&mut self, before: Bookmark) -> Result<(), Denial> {
        let (id, writes, database) =
            (self.id, self.series.writes_since(&before), &self.service.database);
        if writes.is_empty() {
            return Ok(());
        }
        database.clock.note_deadline(self.series.deadline().unwrap_or(0));
        database.write(move |db| sql::write(db, id, &writes)).await.inspect_err(|_| {
            self.series.go_back(before);
            self.series.restart_turn(self.service.now());
        })
    }

    fn start_computer(&mut self, tasks: Vec<Task>) {
        for task in tasks {
            self.tasks.spawn(self.service.workers.computers.run(None, || task.run()));
        }
    }

    fn status(&self) -> Status {
        self.series.status(self.audience.is_here(), self.audience.count(None), self.service.now())
    }

    /// If it has changed.
    fn tell_status(&mut self) {
        let status = self.status();
        let steady = Some(Status { ms_left: self.series.deadline(), ..status.clone() });
        if self.status != steady {
            self.status = steady;
            self.audience.tell(|_| true, &ServerMessage::Status(status));
        }
    }

    fn welcome(&mut self, id: GuestId) {
        let Some(&mut Guest { seat, offer, ref link, .. }) = self.audience.find(id) else { return };
        let welcome = Welcome {
            seat,
            offer,
            link: link.clone(),
            heartbeat_ms: self.service.limits.heartbeat_ms,
            game: self.series.saved().config().clone(),
            occupants: self.series.saved().occupants(),
            terms: self.series.terms(),
            status: self.status(),
            chat: self.chat.iter().filter(|_| seat.is_some()).cloned().collect(),
            history: self.series.history(seat),
        };
        self.audience.tell(|guest| guest.id == id, &ServerMessage::Welcome(welcome.into()));
        self.draw_for(seat, |guest| guest.id == id);
    }

    fn draw_for(&mut self, seat: Option<Side>, is_among: impl Fn(&Guest) -> bool) {
        let is_for = |guest: &Guest| guest.is_page && guest.seat == seat && is_among(guest);
        if self.audience.guests().iter().any(is_for) {
            self.audience.tell(is_for, &ServerMessage::GameView(self.series.tableau(seat).into()));
        }
    }
}
