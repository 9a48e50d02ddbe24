use std::sync::Arc;

use anyhow::{Context, Result};
use battleship::Side;
use battleship::analysis::Finished;
use battleship::room::{Action, Event, Keyboard, News, Overview, Refusal};

use super::inbox::{Delivery, Inbox};
use super::uplink::Uplink;

const BROKEN: &str = "the game has stopped answering. Resume it to play on";

/// The front end's end of a link: one seat, or two at one keyboard.
pub struct Link {
    pub keyboard: Keyboard,
    /// Whether the game is meant to be saved.
    pub(super) is_kept: bool,
    uplink: Box<dyn Uplink>,
    inbox: Inbox,
    unanswered: usize,
    is_more_coming: bool,
    save_warning: Option<String>,
    finished: Option<Arc<Finished>>,
}

impl Link {
    /// The room's first delivery must be on its way.
    pub(super) fn new(
        keyboard: Keyboard,
        uplink: Box<dyn Uplink>,
        inbox: Inbox,
        is_kept: bool,
    ) -> Result<Self> {
        let mut link = Self {
            keyboard,
            is_kept,
            uplink,
            inbox,
            unanswered: 0,
            is_more_coming: true,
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
        self.is_answered() && !self.is_more_coming
    }

    /// Waits for one delivery, on any thread. Give its result to `take`.
    pub fn listener(&self) -> impl FnOnce() -> Option<Delivery> + Send + use<> {
        let inbox = self.inbox.clone();
        move || inbox.wait()
    }

    /// Brings the views up to date, and returns the news or a refusal. The outer error is final.
    pub fn take(&mut self, delivery: Option<Delivery>) -> Result<Result<Vec<News>, Refusal>> {
        let Delivery { updates, answer, is_more_coming, save_warning, finished } =
            delivery.context(BROKEN)?;
        self.unanswered = self.unanswered.saturating_sub(answer.is_some().into());
        (self.is_more_coming, self.save_warning) = (is_more_coming, save_warning);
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
