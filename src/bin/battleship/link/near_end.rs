use std::sync::Arc;

use anyhow::{Context, Result};
use battleship::Side;
use battleship::analysis::Finished;
use battleship::bots::Occupant;
use battleship::room::{Action, Event, Keyboard, News, Overview, Refusal};

use super::inbox::{Delivery, Inbox};
use super::uplink::Uplink;

const BROKEN: &str = "the game has stopped answering. Resume it to play on";

/// Opens the next game between the same players, wherever the last one was played.
pub(super) type Rematcher = fn(&Finished) -> Result<Link>;

/// The front end's end of a link: one seat, or two at one keyboard.
pub struct Link {
    pub keyboard: Keyboard,
    rematcher: Rematcher,
    uplink: Box<dyn Uplink>,
    inbox: Inbox,
    unanswered: usize,
    is_working: bool,
    save_warning: Option<String>,
    finished: Option<Arc<Finished>>,
}

impl Link {
    /// The room's first delivery must be on its way.
    pub(super) fn new(
        keyboard: Keyboard,
        uplink: Box<dyn Uplink>,
        inbox: Inbox,
        rematcher: Rematcher,
    ) -> Result<Self> {
        let mut link = Self {
            keyboard,
            rematcher,
            uplink,
            inbox,
            unanswered: 0,
            is_working: true,
            save_warning: None,
            finished: None,
        };
        link.wait()??;
        Ok(link)
    }

    pub fn overview(&self) -> &Overview {
        self.keyboard.overview()
    }

    pub fn save_warning(&self) -> Option<&str> {
        self.save_warning.as_deref()
    }

    pub fn finished(&self) -> Option<&Arc<Finished>> {
        self.finished.as_ref()
    }

    /// The work of opening a rematch, once the game is over.
    pub fn rematch(&self) -> Option<impl FnOnce() -> Result<Link> + Send + use<>> {
        let (earlier, open) = (Arc::clone(self.finished()?), self.rematcher);
        Some(move || open(&earlier))
    }

    /// Acts for whoever has the keyboard. The answer comes in a delivery.
    pub fn send(&mut self, action: Action) {
        self.send_for(self.keyboard.holder(), action);
    }

    pub fn send_for(&mut self, seat: Side, action: Action) {
        self.unanswered += 1;
        self.uplink.send(seat, action);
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
        let (game, other) = (self.overview(), self.keyboard.holder().other());
        let is_far = game.occupant(other) == Occupant::Person && !self.keyboard.is_shared();
        !self.is_settled() || (is_far && game.winner().is_none())
    }

    /// Waits for one delivery, on any thread. Give its result to `take`.
    pub fn listener(&self) -> impl FnOnce() -> Option<Delivery> + Send + use<> {
        let inbox = self.inbox.clone();
        move || inbox.wait()
    }

    /// Brings the views up to date, and returns the news or a refusal. The outer error is final.
    pub fn take(&mut self, delivery: Option<Delivery>) -> Result<Result<Vec<News>, Refusal>> {
        let Delivery { updates, answer, is_working, save_warning, finished } =
            delivery.context(BROKEN)?;
        self.unanswered = self.unanswered.saturating_sub(answer.is_some().into());
        (self.is_working, self.save_warning) = (is_working, save_warning);
        self.finished = finished.map(Arc::from).or(self.finished.take());
        let mut news = Vec::new();
        for update in updates {
            // Two seats at one keyboard are both sent the news.
            if let Event::News(item) = &update.event
                && update.seat == self.keyboard.holder()
            {
                news.push(item.clone());
            }
            self.keyboard.apply(update)?;
        }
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
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use battleship::Config;
    use battleship::room::{Room, SavedGame, SeatView, Setup};

    use super::*;

    impl Uplink for () {
        fn send(&mut self, _: Side, _: Action) {}
    }

    #[test]
    fn a_settled_link_still_hears_a_person_at_another_keyboard() {
        let setup = Setup::new(Config::classic(), Occupant::Person);
        let (mut room, _) = Room::open(SavedGame::new(&setup, 1, 0).unwrap());
        let keyboard = Keyboard::new(SeatView::new(room.snapshot(Side::One)).unwrap(), None);
        let (outbox, deliveries) = mpsc::channel();
        let mut updates = room.act(Side::Two, Action::Name("Bo".into())).unwrap().updates;
        updates.retain(|update| update.seat == Side::One);
        for updates in [Vec::new(), updates] {
            outbox.send(Delivery { updates, ..Delivery::default() }).unwrap();
        }
        let no_rematch = |_: &_| anyhow::bail!("no rematch");
        let mut link =
            Link::new(keyboard, Box::new(()), Inbox::new(deliveries), no_rematch).unwrap();
        assert!(link.is_settled() && link.expects_news());
        link.take(link.listener()()).unwrap().unwrap();
        assert_eq!(link.overview().name(Side::Two), "Bo");
    }
}
