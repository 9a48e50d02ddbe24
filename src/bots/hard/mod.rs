use crate::dice::Dice;
use crate::{Cell, View};

pub(super) fn best_shot(view: &View, dice: &mut Dice) -> Option<Cell> {
    super::simple::densest(view, dice)
}
