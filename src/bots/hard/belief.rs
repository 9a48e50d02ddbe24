//! How likely `hard` holds each placement to be.

use crate::odds::puzzle::{Choice, Puzzle};
use crate::odds::survey::Survey;
use crate::odds::{self, Budget};
use crate::rules::area::Area;
use crate::{Cell, Grid, Rule, Size};

/// Enough to count any classic position, with or without house rules.
const FOR_A_FEW_SHIPS: Budget = Budget { counting: 60_000_000, sampling: 4_000_000 };
const A_FEW_SHIPS: usize = 5;
/// Branching over more ships mostly fails, so it is given up early. A sweep is still tried.
const FOR_MANY_SHIPS: Budget = Budget { counting: 2_000_000, ..FOR_A_FEW_SHIPS };
/// Rating one shot walks the cells of every placement about twenty times.
const MOST_CELLS_TO_WALK: u64 = 400_000;
/// Before any shot, the odds that an opponent keeps every ship to the border.
const BORDER_SUSPICION: f64 = 0.004;

pub(super) struct Belief {
    pub size: Size,
    pub is_fired: Grid<bool>,
    pub shots_fired: usize,
    pub hits_are_quiet: bool,
    pub unfound: Vec<Unfound>,
    /// Placements that have been hit, each with its chance.
    pub wounded: Vec<(Area, f32)>,
}

/// Interchangeable ships, and the placements in which they would have no hit yet.
pub(super) struct Unfound {
    pub length: usize,
    pub ships: usize,
    pub placements: Vec<(Area, f32)>,
}

impl Belief {
    /// `None` if it would cost too much to rate so many `shots`, or no layout was found.
    pub fn new(survey: &Survey, shots: usize) -> Option<Self> {
        let (view, size) = (survey.view, survey.view.config().size());
        let cells = survey.groups.iter().map(|group| {
            (group.on_hits.len() + survey.open_count(group)) as u64 * group.length as u64
        });
        if (cells.sum::<u64>() + 20 * size.area() as u64).saturating_mul(shots.max(4) as u64)
            > MOST_CELLS_TO_WALK
        {
            return None;
        }
        let puzzle = Puzzle::new(survey, usize::MAX)?;
        let budget =
            if view.ships_afloat() <= A_FEW_SHIPS { FOR_A_FEW_SHIPS } else { FOR_MANY_SHIPS };
        let mut shares = odds::shares(survey, &puzzle, budget)?;
        suspect_the_border(&puzzle, &mut shares);

        let mut is_fired = Grid::filled(size, false);
        view.shots().iter().for_each(|shot| is_fired[shot.cell] = true);
        let (mut unfound, mut wounded) = (Vec::new(), Vec::new());
        for (group, choice) in survey.groups.iter().zip(&puzzle.choices) {
            let (mut placements, spots) = (Vec::new(), choice.spots.iter());
            for &spot in spots.filter(|spot| shares[spot.id as usize] > 0.0) {
                let area = puzzle.area(spot);
                let list = if area.cells().any(|cell| is_fired[cell]) {
                    &mut wounded
                } else {
                    &mut placements
                };
                list.push((area, shares[spot.id as usize] as f32));
            }
            if !placements.is_empty() {
                // Sinkings that name no ship leave their wrecks in the group.
                let spots = choice.spots.iter().take(group.on_hits.len());
                let wrecks =
                    spots.filter(|&&spot| puzzle.area(spot).cells().all(|cell| is_fired[cell]));
                let sunk =
                    wrecks.map(|spot| shares[spot.id as usize]).sum::<f64>().round() as usize;
                let ships = group.ships.saturating_sub(sunk).max(1);
                unfound.push(Unfound { length: group.length, ships, placements });
            }
        }
        Some(Self {
            size,
            is_fired,
            shots_fired: view.shots().len(),
            hits_are_quiet: view.config().has(Rule::QuietHits),
            unfound,
            wounded,
        })
    }

    /// Later shots of a volley hunt only for the placements that this one does not find.
    pub fn note_aimed(&mut self, cell: Cell) {
        self.is_fired[cell] = true;
        self.shots_fired += 1;
        for unfound in &mut self.unfound {
            unfound.placements.retain(|(area, _)| !area.contains(cell));
        }
    }
}

/// People like to hide on the border. Each ship that turns out likelier to be there than by chance
/// raises the odds that all of them are.
fn suspect_the_border(puzzle: &Puzzle, shares: &mut [f64]) {
    let is_on_border: Vec<bool> =
        puzzle.areas.iter().map(|area| area.is_on_border(puzzle.size)).collect();
    let ids =
        |choice: &Choice| choice.spots.iter().map(|spot| spot.id as usize).collect::<Vec<_>>();
    let chance_of_border = |choice: &Choice| {
        ids(choice).iter().filter(|&&id| is_on_border[id]).map(|&id| shares[id]).sum::<f64>()
            / choice.ships as f64
    };
    let chances: Vec<f64> = puzzle.choices.iter().map(chance_of_border).collect();
    let mut odds = BORDER_SUSPICION;
    for (choice, chance) in puzzle.choices.iter().zip(&chances) {
        let by_chance = border_share(puzzle.size, puzzle.area(choice.spots[0]).len());
        (0..choice.ships).for_each(|_| odds *= chance / by_chance);
    }
    // Some doubt is kept, so that no possible cell is ever ruled out.
    let suspicion = if odds > 0.0 { (1.0 - 1.0 / (1.0 + odds)).min(0.99) } else { return };
    for (choice, chance) in puzzle.choices.iter().zip(chances) {
        for id in ids(choice) {
            shares[id] *= 1.0 - suspicion + if is_on_border[id] { suspicion / chance } else { 0.0 };
        }
    }
}

/// About what share of a ship's placements on an empty board run along the border.
fn border_share(Size { rows, cols }: Size, length: usize) -> f64 {
    let [across, down] = [cols, rows].map(|extent| (extent + 1).saturating_sub(length));
    let share =
        (across * rows.min(2) + down * cols.min(2)) as f64 / (across * rows + down * cols) as f64;
    // A single cell has no direction, so the rows' border and the columns' both count.
    if length == 1 { (2.0 * share).min(1.0) } else { share }
}
