//! `hard`'s chance for each placement, given the answers and a prior.

use super::prior::Prior;
use super::shares::{is_crowded, is_worth_counting, uniform_shares};
use crate::odds::candidates::Candidates;
use crate::odds::problem::Spot;
use crate::rules::area::Area;
use crate::{Cell, Grid, Size};

pub(super) struct Belief {
    pub size: Size,
    pub is_fired: Grid<bool>,
    pub shots_fired: usize,
    pub hits_are_quiet: bool,
    pub may_touch: bool,
    pub is_crowded: bool,
    /// Whether the fleet has ships of one cell.
    pub has_singles: bool,
    /// Whether the chances are a first-order estimate rather than a count.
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
    /// `None` if rating this many `shots` would be too slow, or no layout was found.
    pub fn new(candidates: &Candidates, shots: usize, prior: &Prior) -> Option<Self> {
        let (view, size) = (candidates.view, candidates.view.config().size());
        let (problem, mut shares) = uniform_shares(candidates, shots)?;
        prior.apply(candidates, &problem, &mut shares);

        let mut is_fired = Grid::filled(size, false);
        view.shots().iter().for_each(|shot| is_fired[shot.cell] = true);
        // To the search, land is water that has been missed.
        view.config().islands().iter().for_each(|&island| is_fired[island] = true);
        let (mut unfound, mut wounded) = (Vec::new(), Vec::new());
        for (group, choice) in candidates.groups.iter().zip(&problem.choices) {
            let (on_hits, open) = choice.spots.split_at(group.on_hits.len());
            let chances = |spots: &[Spot]| {
                let chance = |&spot: &Spot| (problem.area(spot), shares[spot.id as usize] as f32);
                Vec::from_iter(spots.iter().map(chance).filter(|&(_, chance)| chance > 0.0))
            };
            let placements = chances(open);
            wounded.extend(chances(on_hits));
            if !placements.is_empty() {
                // Sinkings that name no ship leave their wrecks in the group.
                let is_wreck =
                    |spot: &&Spot| problem.area(**spot).cells().all(|cell| is_fired[cell]);
                let wrecks = on_hits.iter().filter(is_wreck);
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
            hits_are_quiet: !view.config().mechanics().hits_name_ships,
            may_touch: view.config().gap() == 0,
            is_crowded: is_crowded(view.config()),
            has_singles: view.config().lengths().any(|length| length == 1),
            is_estimate: view.ships_afloat() > 1 && !is_worth_counting(view, &problem),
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
