//! Who is looking at a game from one device.

use super::event::{Duty, Event, OutOfSync};
use super::overview::Overview;
use super::seat_view::SeatView;
use crate::Side;

/// All that one player or watcher may see.
#[expect(clippy::large_enum_variant, reason = "there are at most three for a game")]
pub enum Viewer {
    Player(SeatView),
    Watcher(Overview),
}

impl Viewer {
    /// Sums the `events` so far into an overview that has had none.
    pub fn new(
        seat: Option<Side>,
        blank: Overview,
        events: impl IntoIterator<Item = Event>,
    ) -> Result<Self, OutOfSync> {
        let mut viewer = match seat {
            Some(seat) => Self::Player(SeatView::new(seat, blank)),
            None => Self::Watcher(blank),
        };
        events.into_iter().try_for_each(|event| viewer.apply(event))?;
        Ok(viewer)
    }

    pub fn overview(&self) -> &Overview {
        match self {
            Self::Player(seat_view) => seat_view.overview(),
            Self::Watcher(game) => game,
        }
    }

    pub fn player(&self) -> Option<&SeatView> {
        if let Self::Player(seat_view) = self { Some(seat_view) } else { None }
    }

    pub fn seat(&self) -> Option<Side> {
        self.player().map(SeatView::seat)
    }

    pub fn apply(&mut self, event: Event) -> Result<(), OutOfSync> {
        match (self, event) {
            (Self::Player(seat_view), event) => seat_view.apply(event),
            (Self::Watcher(game), Event::News(news)) => game.apply(&news),
            (Self::Watcher(_), Event::Secret(_)) => Err(OutOfSync),
        }
    }
}

/// The seats that are played on one device, and the hand-over between them.
///
/// Only the holder's view can be read, and none while the screen is covered.
pub struct LocalSeats {
    pub(crate) holder: Viewer,
    pub(crate) other: Option<Viewer>,
    is_covered: bool,
}

impl LocalSeats {
    /// Starts uncovered, with the first seat that has something to do.
    pub fn new(holder: Viewer, other: Option<Viewer>) -> Self {
        let mut seats = Self { holder, other, is_covered: false };
        seats.pass();
        seats.uncover();
        seats
    }

    pub fn overview(&self) -> &Overview {
        self.holder.overview()
    }

    pub fn seat_view(&self) -> Option<&SeatView> {
        self.holder.player().filter(|_| !self.is_covered)
    }

    /// Who has the device or, while it is covered, who is to take it. For a watcher, side one.
    pub fn holder(&self) -> Side {
        self.holder.seat().unwrap_or(Side::One)
    }

    /// What the game needs of the holder.
    pub fn duty(&self) -> Duty {
        self.holder.seat().map_or(Duty::Wait, |seat| self.overview().duty(seat))
    }

    /// The holder's first.
    pub fn sides(&self) -> Vec<Side> {
        [&self.holder].into_iter().chain(&self.other).filter_map(Viewer::seat).collect()
    }

    pub fn is_shared(&self) -> bool {
        self.other.is_some()
    }

    pub fn is_watching(&self) -> bool {
        self.holder.seat().is_none()
    }

    /// Whether the game waits for the other person here, and no longer for the holder.
    pub fn must_pass(&self) -> bool {
        self.is_shared() && self.overview().waits_only_for(self.holder().other())
    }

    /// Covers a shared screen, and gives the device to whoever is next.
    pub fn pass(&mut self) {
        self.cover_for(if self.must_pass() { self.holder().other() } else { self.holder() });
    }

    pub(crate) fn cover_for(&mut self, side: Side) {
        self.is_covered = self.is_shared();
        if let Some(other) = self.other.as_mut().filter(|other| other.seat() == Some(side)) {
            std::mem::swap(&mut self.holder, other);
        }
    }

    pub fn uncover(&mut self) {
        self.is_covered = false;
    }
}
