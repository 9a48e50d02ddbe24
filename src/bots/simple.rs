//! The shooters that do not look ahead.

use crate::dice::Dice;
use crate::odds::best_cells;
use crate::odds::density::density;
use crate::odds::survey::Survey;
use crate::rules::area::Area;
use crate::{Cell, View};

pub(super) fn densest(view: &View, dice: &mut Dice) -> Option<Cell> {
    dice.pick(best_cells(view.unfired(), &density(&Survey::new(view))))
}

pub(super) fn like_a_child(view: &View, dice: &mut Dice) -> Option<Cell> {
    const ATTENTION: f64 = 0.85;
    let size = view.config().size();
    let beside = |hit: Cell| {
        let around = Area::from(hit).surroundings(1, size).cells();
        around.filter(move |cell| cell.row == hit.row || cell.col == hit.col)
    };
    let survey = Survey::new(view);
    let leads = wounds(&survey).flat_map(beside).filter(|&cell| view.outcome_at(cell).is_none());
    let lead = if dice.fraction() < ATTENTION { dice.pick(leads) } else { None };
    lead.or_else(|| dice.pick(view.unfired()))
}

pub(super) fn like_an_adult(view: &View, dice: &mut Dice) -> Option<Cell> {
    let survey = Survey::new(view);
    let density = density(&survey);
    if wounds(&survey).next().is_some() {
        return dice.pick(best_cells(view.unfired(), &density));
    }
    // The first shot settles which colour of the checkerboard is searched.
    let colour = |cell: Cell| (cell.row + cell.col) % 2;
    let is_searched =
        |&cell: &Cell| view.shots().first().is_none_or(|first| colour(first.cell) == colour(cell));
    let possible = view.unfired().filter(|&cell| density[cell] > 0.0);
    dice.pick(possible.clone().filter(is_searched)).or_else(|| dice.pick(possible))
}

/// The hits that may belong to a ship that is still afloat.
fn wounds(survey: &Survey) -> impl Iterator<Item = Cell> {
    let view = survey.view;
    let afloat =
        survey.groups.iter().filter(|group| group.named.is_none_or(|ship| !view.is_sunk(ship)));
    let is_wound = move |&hit: &Cell| {
        afloat.clone().flat_map(|group| &group.on_hits).any(|area| area.contains(hit))
    };
    view.shots().iter().filter(|shot| shot.outcome.is_hit()).map(|shot| shot.cell).filter(is_wound)
}
