//! The shooters that do not look ahead.

use std::collections::BTreeSet;

use crate::dice::Dice;
use crate::odds::best_cells;
use crate::odds::density::density;
use crate::odds::survey::Survey;
use crate::rules::area::Area;
use crate::{Cell, View};

/// Picks one of the cells on offer, or none if it has no preference.
pub(super) type Picker<'a> = Box<dyn Fn(&[Cell], &mut Dice) -> Option<Cell> + 'a>;

pub(super) fn anywhere() -> Picker<'static> {
    Box::new(|_, _| None)
}

pub(super) fn densest(view: &View) -> Picker<'_> {
    let density = density(&Survey::new(view));
    Box::new(move |cells, dice| dice.pick(best_cells(cells.iter().copied(), &density)))
}

pub(super) fn like_a_child(view: &View) -> Picker<'_> {
    const ATTENTION: f64 = 0.85;
    let beside = |hit: Cell| {
        let around = Area::from(hit).surroundings(1, view.config().size()).cells();
        around.filter(move |cell| cell.row == hit.row || cell.col == hit.col)
    };
    let wounds = wounded_cells(&Survey::new(view))
        .into_iter()
        .filter(|&cell| view.outcome_at(cell).is_some());
    let leads: BTreeSet<Cell> = wounds.flat_map(beside).collect();
    Box::new(move |cells, dice| {
        let is_attentive = dice.fraction() < ATTENTION;
        dice.pick(cells.iter().copied().filter(|cell| is_attentive && leads.contains(cell)))
    })
}

pub(super) fn like_an_adult(view: &View) -> Picker<'_> {
    let survey = Survey::new(view);
    let (density, leads) = (density(&survey), wounded_cells(&survey));
    // A long shot at a wounded ship can wait until the likelier ones of this volley are answered.
    let best = view.unfired().map(|cell| density[cell]).fold(0.0, f64::max);
    // The first shot settles which colour of the checkerboard is searched.
    let colour = |cell: Cell| (cell.row + cell.col) % 2;
    let searched = view.shots().first().map_or(0, |first| colour(first.cell));
    Box::new(move |cells, dice| {
        let possible = cells.iter().copied().filter(|&cell| density[cell] > 0.0);
        let promising =
            possible.clone().filter(|&cell| leads.contains(&cell) && density[cell] > best / 2.0);
        dice.pick(best_cells(promising, &density))
            .or_else(|| dice.pick(possible.clone().filter(|&cell| colour(cell) == searched)))
            .or_else(|| dice.pick(possible))
    })
}

/// The cells that a ship may cover which is hit but still afloat.
fn wounded_cells(survey: &Survey) -> BTreeSet<Cell> {
    let afloat = survey
        .groups
        .iter()
        .filter(|group| group.named.is_none_or(|ship| !survey.view.is_sunk(ship)));
    afloat.flat_map(|group| &group.on_hits).flat_map(|area| area.cells()).collect()
}
