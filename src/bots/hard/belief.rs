//! How likely `hard` holds each placement to be.

use super::prior::Prior;
use crate::odds::puzzle::{Puzzle, Spot};
use crate::odds::survey::Survey;
use crate::odds::{self, Budget};
use crate::rules::area::Area;
use crate::{Cell, Config, Grid, Rule, Size, View};

/// Enough to count any classic position, with or without house rules.
const FOR_A_FEW_SHIPS: Budget = Budget { counting: 60_000_000, sampling: 4_000_000 };
const A_FEW_SHIPS: usize = 5;
/// Branching over more ships mostly fails, so it is given up early. A sweep is still tried.
const FOR_MANY_SHIPS: Budget = Budget { counting: 2_000_000, ..FOR_A_FEW_SHIPS };
/// Rating one shot walks the cells of every placement about twenty times.
const MOST_CELLS_TO_WALK: u64 = 400_000;
/// Rating one shot also makes about so many maps of the board.
const MAPS_FOR_A_SHOT: u64 = 20;
/// The belief itself costs as much as rating so many shots.
const LEAST_SHOTS_CHARGED: usize = 4;
/// A fleet that takes more of the board, with the water that it keeps clear, is always counted.
const ROOMY_SHARE: f64 = 0.55;
/// With so few placements left a count is quick, and finds cells where no whole layout has a ship.
const FEW_SPOTS: usize = 40;
/// Ships that keep apart are more in each other's way, so an estimate is given up sooner.
const FEW_SPOTS_APART: usize = 200;

pub(super) struct Belief {
    pub size: Size,
    pub is_fired: Grid<bool>,
    pub shots_fired: usize,
    pub hits_are_quiet: bool,
    pub may_touch: bool,
    pub is_crowded: bool,
    /// Whether the fleet has ships of one cell.
    pub has_singles: bool,
    /// Whether the chances allow for ships in each other's way only to the first order.
    pub is_estimate: bool,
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
    pub fn new(survey: &Survey, shots: usize, prior: &Prior) -> Option<Self> {
        let (view, size) = (survey.view, survey.view.config().size());
        let (puzzle, mut shares) = even_shares(survey, shots)?;
        prior.tilt(survey, &puzzle, &mut shares);

        let mut is_fired = Grid::filled(size, false);
        view.shots().iter().for_each(|shot| is_fired[shot.cell] = true);
        let (mut unfound, mut wounded) = (Vec::new(), Vec::new());
        for (group, choice) in survey.groups.iter().zip(&puzzle.choices) {
            let (on_hits, open) = choice.spots.split_at(group.on_hits.len());
            let chances = |spots: &[Spot]| {
                let chance = |&spot: &Spot| (puzzle.area(spot), shares[spot.id as usize] as f32);
                Vec::from_iter(spots.iter().map(chance).filter(|&(_, chance)| chance > 0.0))
            };
            let placements = chances(open);
            wounded.extend(chances(on_hits));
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
            may_touch: !view.config().has(Rule::NoTouch),
            is_crowded: is_crowded(view.config()),
            has_singles: view.config().lengths().any(|length| length == 1),
            is_estimate: view.ships_afloat() > 1 && !is_worth_counting(view, &puzzle),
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

/// Every placement, and its chance if all layouts are equally likely.
pub(super) fn even_shares(survey: &Survey, shots: usize) -> Option<(Puzzle, Vec<f64>)> {
    let config = survey.view.config();
    let cells = survey
        .groups
        .iter()
        .map(|group| (group.on_hits.len() + survey.open_count(group)) as u64 * group.length as u64);
    let for_a_shot = cells.sum::<u64>() + MAPS_FOR_A_SHOT * config.size().area() as u64;
    if for_a_shot.saturating_mul(shots.max(LEAST_SHOTS_CHARGED) as u64) > MOST_CELLS_TO_WALK {
        return None;
    }
    let puzzle = Puzzle::new(survey, usize::MAX)?;
    let budget =
        if survey.view.ships_afloat() <= A_FEW_SHIPS { FOR_A_FEW_SHIPS } else { FOR_MANY_SHIPS };
    let quick = if is_worth_counting(survey.view, &puzzle) {
        None
    } else {
        odds::roomy_shares(survey, &puzzle)
    };
    let shares = quick.or_else(|| odds::shares(survey, &puzzle, budget))?;
    Some((puzzle, shares))
}

fn is_worth_counting(view: &View, puzzle: &Puzzle) -> bool {
    let few = if view.config().has(Rule::NoTouch) { FEW_SPOTS_APART } else { FEW_SPOTS };
    !is_roomy(view.config()) || (puzzle.areas.len() <= few && view.ships_afloat() > 1)
}

/// Whether its ships must keep apart, with little room to do so.
pub(super) fn is_crowded(config: &Config) -> bool {
    config.has(Rule::NoTouch) && !is_roomy(config)
}

fn is_roomy(config: &Config) -> bool {
    let (gap, Size { rows, cols }) = (config.gap(), config.size());
    let taken: usize = config.lengths().map(|length| (length + gap) * (1 + gap)).sum();
    taken as f64 <= ROOMY_SHARE * ((rows + gap) * (cols + gap)) as f64
}
