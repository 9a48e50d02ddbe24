use super::event::{Duty, Event, OutOfStep, Update};
use super::overview::Overview;
use super::seat_view::SeatView;
use crate::Side;

/// The seats that are played at one keyboard, and the hand-over between them.
///
/// Only the holder's view can be had, and none while the screen is covered.
pub struct LocalSeats {
    holder: Holder,
    other: Option<SeatView>,
    is_covered: bool,
}

#[expect(clippy::large_enum_variant, reason = "there is one for a whole screen")]
enum Holder {
    Player(SeatView),
    Watcher(Overview),
}

impl LocalSeats {
    /// It starts uncovered, with the first seat that has something to do.
    pub fn new(first: SeatView, second: Option<SeatView>) -> Self {
        let mut seats = Self::held_by(first, second);
        seats.pass();
        seats.uncover();
        seats
    }

    /// Even if it is time to pass it on.
    pub fn held_by(holder: SeatView, other: Option<SeatView>) -> Self {
        Self { holder: Holder::Player(holder), other, is_covered: false }
    }

    /// With no seat at all.
    pub fn watching(game: Overview) -> Self {
        Self { holder: Holder::Watcher(game), other: None, is_covered: false }
    }

    pub fn overview(&self) -> &Overview {
        match &self.holder {
            Holder::Player(seen) => seen.overview(),
            Holder::Watcher(game) => game,
        }
    }

    pub fn seen(&self) -> Option<&SeatView> {
        self.player().filter(|_| !self.is_covered)
    }

    /// Who has the keyboard or, while it is covered, who is to take it. A watcher sits by side one.
    pub fn holder(&self) -> Side {
        self.player().map_or(Side::One, SeatView::seat)
    }

    /// The holder's.
    pub fn duty(&self) -> Duty {
        self.player().map_or(Duty::Wait, |seen| seen.overview().duty(seen.seat()))
    }

    pub fn sides(&self) -> Vec<Side> {
        self.player().into_iter().chain(&self.other).map(SeatView::seat).collect()
    }

    pub fn is_shared(&self) -> bool {
        self.other.is_some()
    }

    pub fn is_watching(&self) -> bool {
        self.player().is_none()
    }

    /// Whether the game waits for the other person here, and no longer for the holder.
    pub fn must_pass(&self) -> bool {
        let others_duty = self.overview().duty(self.holder().other());
        self.is_shared() && self.duty() == Duty::Wait && others_duty != Duty::Wait
    }

    /// Covers a shared screen, and gives the keyboard to whoever is next.
    pub fn pass(&mut self) {
        self.is_covered = self.is_shared();
        if self.must_pass()
            && let (Holder::Player(holder), Some(other)) = (&mut self.holder, &mut self.other)
        {
            std::mem::swap(holder, other);
        }
    }

    pub fn uncover(&mut self) {
        self.is_covered = false;
    }

    pub fn apply(&mut self, update: Update) -> Result<(), OutOfStep> {
        match (&mut self.holder, &mut self.other) {
            (_, Some(other)) if other.seat() == update.seat => other.apply(update),
            (Holder::Player(holder), _) => holder.apply(update),
            (Holder::Watcher(_), _) => Err(OutOfStep),
        }
    }

    /// The holder's next event, from a socket, which neither repeats nor skips one.
    pub fn learn(&mut self, event: Event) -> Result<(), OutOfStep> {
        match (&mut self.holder, event) {
            (Holder::Player(seen), event) => seen.learn(event),
            (Holder::Watcher(game), Event::News(news)) => game.apply(&news),
            (Holder::Watcher(_), Event::Secret(_)) => Err(OutOfStep),
        }
    }

    fn player(&self) -> Option<&SeatView> {
        if let Holder::Player(seen) = &self.holder { Some(seen) } else { None }
    }
}
