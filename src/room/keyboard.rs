use super::event::{Duty, OutOfStep, Update};
use super::overview::Overview;
use super::seat_view::SeatView;
use crate::Side;

/// The seats that are played at one keyboard, and the hand-over between them.
///
/// Only the holder's view can be had, and none while the screen is covered.
pub struct Keyboard {
    holder: SeatView,
    other: Option<SeatView>,
    is_covered: bool,
}

impl Keyboard {
    /// It starts uncovered, with the first seat that has something to do.
    pub fn new(first: SeatView, second: Option<SeatView>) -> Self {
        let mut keyboard = Self { holder: first, other: second, is_covered: false };
        keyboard.pass();
        keyboard.uncover();
        keyboard
    }

    pub fn overview(&self) -> &Overview {
        self.holder.overview()
    }

    pub fn seen(&self) -> Option<&SeatView> {
        (!self.is_covered).then_some(&self.holder)
    }

    /// Who has the keyboard or, while it is covered, who is to take it.
    pub fn holder(&self) -> Side {
        self.holder.seat()
    }

    /// The holder's.
    pub fn duty(&self) -> Duty {
        self.overview().duty(self.holder())
    }

    pub fn seats(&self) -> Vec<Side> {
        [&self.holder].into_iter().chain(&self.other).map(SeatView::seat).collect()
    }

    pub fn is_shared(&self) -> bool {
        self.other.is_some()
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
            && let Some(other) = &mut self.other
        {
            std::mem::swap(&mut self.holder, other);
        }
    }

    pub fn uncover(&mut self) {
        self.is_covered = false;
    }

    pub fn apply(&mut self, update: Update) -> Result<(), OutOfStep> {
        match &mut self.other {
            Some(other) if other.seat() == update.seat => other.apply(update),
            _ => self.holder.apply(update),
        }
    }
}
