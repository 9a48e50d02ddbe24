//! The shooters that do not look ahead.

use std::collections::BTreeSet;

use crate::dice::Dice;
use crate::odds::density::density;
use crate::odds::puzzle::Puzzle;
use crate::odds::survey::Survey;
use crate::odds::{Budget, Solution, best_cells};
use crate::rules::area::Area;
use crate::{Cell, Grid, View};

/// Picks one of the cells on offer, or none if it has no preference.
pub(super) type Picker<'a> = Box<dyn Fn(&[Cell], &mut Dice) -> Option<Cell> + 'a>;

pub(super) fn anywhere() -> Picker<'static> {
    Box::new(|_, _| None)
}

pub(super) fn densest(view: &View) -> Picker<'static> {
    highest_in(density(&Survey::new(view)))
}

pub(super) fn careful(view: &View) -> Picker<'static> {
    highest_in(sound_density(&Survey::new(view)))
}

fn highest_in(scores: Grid<f64>) -> Picker<'static> {
    Box::new(move |cells, dice| dice.pick(best_cells(cells.iter().copied(), &scores)))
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
    let (density, leads) = (sound_density(&survey), wounded_cells(&survey));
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

/// The density, less the cells that no whole layout covers, where a quick count can tell.
fn sound_density(survey: &Survey) -> Grid<f64> {
    const MOST_SPOTS: usize = 1_000;
    const QUICK: Budget = Budget { counting: 400_000, sampling: 0 };
    let mut density = density(survey);
    if let Some(puzzle) = Puzzle::new(survey, MOST_SPOTS)
        && let Ok(solution) = Solution::of(&puzzle, QUICK)
    {
        let chances = puzzle.per_cell(&solution.shares);
        puzzle
            .size
            .cells()
            .filter(|&cell| chances[cell] == 0.0)
            .for_each(|cell| density[cell] = 0.0);
    }
    density
}

/// The cells that a ship may cover which is hit but still afloat.
fn wounded_cells(survey: &Survey) -> BTreeSet<Cell> {
    let afloat = survey
        .groups
        .iter()
        .filter(|group| group.named.is_none_or(|ship| !survey.view.is_sunk(ship)));
    afloat.flat_map(|group| &group.on_hits).flat_map(|area| area.cells()).collect()
}
