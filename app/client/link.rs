use std::sync::Arc;

use anyhow::{Context, Result, bail};
use battleship::analysis::{Finished, Highlights};
use battleship::notation::words;
use battleship::online::{ClientMessage, ServerMessage, Welcome};
use battleship::room::{Action, Event, LocalSeats, News, Overview, Refusal, Update};
use battleship::{BySide, Side};

use super::inbox::{Delivery, Inbox, Notice};
use super::online_state::{OnlineState, Outage};
use super::uplink::{ServerUplink, Uplink};
use crate::store::records;

const BROKEN: &str = "the game has stopped answering. Resume it to play on";

/// Opens the next game between the same players, wherever the last one was played.
pub(super) type Rematcher = Arc<dyn Fn(&Finished) -> Result<Link> + Send + Sync>;

/// The front end's end of a link: one seat, or two at one keyboard.
pub struct Link {
    pub seats: LocalSeats,
    far_end: FarEnd,
    inbox: Inbox,
    unanswered: usize,
    is_working: bool,
    save_warning: Option<String>,
    finished: Option<Arc<Finished>>,
    /// Whether the game is saved, and so is one of the player's records.
    pub(super) is_kept: bool,
}

pub(super) enum FarEnd {
    Here(Box<dyn Uplink>, Rematcher),
    OnServer(Box<dyn ServerUplink>, Box<OnlineState>),
}

impl Link {
    /// The first delivery must be on its way.
    pub(super) fn new(seats: LocalSeats, far_end: FarEnd, inbox: Inbox) -> Result<Self> {
        let mut link = Self {
            seats,
            far_end,
            inbox,
            unanswered: 0,
            is_working: true,
            save_warning: None,
            finished: None,
            is_kept: true,
        };
        link.wait()??;
        Ok(link)
    }

    pub fn overview(&self) -> &Overview {
        self.seats.overview()
    }

    pub fn save_warning(&self) -> Option<&str> {
        self.save_warning.as_deref()
    }

    pub fn finished(&self) -> Option<&Arc<Finished>> {
        self.finished.as_ref()
    }

    /// `None` unless the game is on a server.
    pub fn online(&self) -> Option<&OnlineState> {
        if let FarEnd::OnServer(_, online) = &self.far_end { Some(online) } else { None }
    }

    pub fn allows_hints(&self) -> bool {
        self.online().map_or(self.overview().allows_help(), |online| online.terms.allows_hints)
    }

    /// Each side's wins in this match, once there are any.
    pub fn score(&self) -> Option<BySide<u32>> {
        let score = self.online().map_or(self.overview().score(), |online| online.status.score);
        (score.0 != [0, 0]).then_some(score)
    }

    /// Such as `Ada 2, Bo 1`.
    pub fn score_in_words(&self) -> Option<String> {
        Some(words::score(|side| self.overview().player_in_words(side), self.score()?))
    }

    /// For a player's game that is over: the work of holding it against their records.
    pub fn highlights(&self) -> Option<impl FnOnce() -> Highlights + Send + use<>> {
        let side = self.online().map_or(Some(Side::One), |online| online.seat)?;
        let finished = Arc::clone(self.finished().filter(|_| self.is_kept)?);
        Some(move || records::highlights(&finished, side))
    }

    /// For a game on this machine that is over: the work of opening a link to the next.
    pub fn rematch(&self) -> Option<impl FnOnce() -> Result<Link> + Send + use<>> {
        let FarEnd::Here(_, open) = &self.far_end else { return None };
        let (open, earlier) = (Arc::clone(open), Arc::clone(self.finished()?));
        Some(move || open(&earlier))
    }

    /// On a server. Once both have asked, this same link turns to the next round.
    pub fn ask_for_rematch(&mut self) {
        self.ask_server(|online| ClientMessage::Rematch { round: online.round });
    }

    /// On a server.
    pub fn say(&mut self, text: String) {
        self.ask_server(|_| ClientMessage::Say { text, tag: Some(rand::random()) });
    }

    /// Acts for whoever has the keyboard. The answer comes in a delivery.
    pub fn send(&mut self, action: Action) {
        self.send_for(self.seats.holder(), action);
    }

    pub fn send_for(&mut self, seat: Side, action: Action) {
        let FarEnd::Here(uplink, _) = &mut self.far_end else {
            return self.ask_server(|online| ClientMessage::Act { after: online.number, action });
        };
        self.unanswered += 1;
        uplink.send(seat, action);
    }

    pub fn is_answered(&self) -> bool {
        self.unanswered == 0
    }

    /// Whether all actions are answered, and all the work that they began is done.
    pub fn is_settled(&self) -> bool {
        self.is_answered() && !self.is_working
    }

    /// Whether to listen: a person at another keyboard may act at any time.
    pub fn expects_news(&self) -> bool {
        !self.is_settled() || self.online().is_some()
    }

    /// Waits for one delivery, on any thread. Give its result to `take`.
    pub fn listener(&self) -> impl Fn() -> Option<Delivery> + Send + use<> {
        let inbox = self.inbox.clone();
        move || inbox.wait()
    }

    /// Brings the views up to date, and returns the news or a refusal. The outer error is final.
    pub fn take(&mut self, delivery: Option<Delivery>) -> Result<Result<Vec<News>, Refusal>> {
        let Delivery { updates, answer, is_working, save_warning, finished, notice } =
            delivery.context(BROKEN)?;
        self.unanswered = self.unanswered.saturating_sub(answer.is_some().into());
        (self.is_working, self.save_warning) = (is_working, save_warning);
        let news = match notice {
            Some(notice) => self.take_tiding(notice).inspect_err(|error| self.fail(error))?,
            None => self.take_updates(updates)?,
        };
        self.finished = finished.map(Arc::from).or(self.finished.take());
        Ok(answer.unwrap_or(Ok(())).map(|()| news))
    }

    /// Waits for one delivery, and takes it.
    pub fn wait(&mut self) -> Result<Result<Vec<News>, Refusal>> {
        self.take(self.inbox.wait())
    }

    /// Acts, and waits until the link is settled.
    pub fn settle(&mut self, seat: Side, action: Action) -> Result<Result<(), Refusal>> {
        self.send_for(seat, action);
        let mut answer = Ok(());
        while !self.is_settled() {
            answer = answer.and(self.wait()?.map(drop));
        }
        Ok(answer)
    }

    fn ask_server(&mut self, request: impl FnOnce(&OnlineState) -> ClientMessage) {
        if let FarEnd::OnServer(uplink, online) = &self.far_end {
            self.unanswered += 1;
            uplink.send(request(online));
        }
    }

    fn take_updates(&mut self, updates: Vec<Update>) -> Result<Vec<News>> {
        let mut news = Vec::new();
        for update in updates {
            // Two seats at one keyboard are both sent the news.
            if update.seat == self.seats.holder() {
                news.extend(news_in(&update.event));
            }
            self.seats.apply(update)?;
        }
        Ok(news)
    }

    fn take_tiding(&mut self, notice: Notice) -> Result<Vec<News>> {
        match (notice, &mut self.far_end) {
            (Notice::Failed(cause), _) => bail!(cause),
            (_, FarEnd::Here(..)) => {}
            (Notice::Lost(cause), FarEnd::OnServer(_, online)) => {
                online.outage = Some(Outage::Reconnecting(cause))
            }
            (Notice::Heard(message), FarEnd::OnServer(_, online)) => match *message {
                ServerMessage::Welcome(welcome) => return self.start_over(*welcome),
                ServerMessage::Status(status) => online.note_status(status),
                ServerMessage::Said(line) => online.note_chat(line),
                ServerMessage::Events(told) => {
                    online.number = told.number;
                    let news = told.events.iter().filter_map(news_in).collect();
                    told.events.into_iter().try_for_each(|event| self.seats.learn(event))?;
                    return Ok(news);
                }
                _ => {}
            },
        }
        Ok(Vec::new())
    }

    /// Returns the moves that were missed.
    fn start_over(&mut self, welcome: Welcome) -> Result<Vec<News>> {
        let before = std::mem::replace(&mut self.seats, welcome.seats()?);
        let (before, now) = (before.overview(), self.seats.overview());
        let mut known = before.moves().len();
        if let FarEnd::OnServer(_, online) = &mut self.far_end {
            // The moves differ after a rematch, and after a server has gone back to a backup.
            if welcome.status.round != online.round
                || now.config() != before.config()
                || !now.moves().starts_with(before.moves())
            {
                (known, self.finished) = (0, None);
                online.fresh_starts += 1;
            }
            online.note_welcome(welcome);
        }
        Ok(now.moves()[known..].iter().cloned().map(News::Moved).collect())
    }

    fn fail(&mut self, error: &anyhow::Error) {
        if let FarEnd::OnServer(_, online) = &mut self.far_end {
            online.outage = Some(Outage::Final(error.to_string()));
        }
    }
}

fn news_in(event: &Event) -> Option<News> {
    if let Event::News(news) = event { Some(news.clone()) } else { None }
}
