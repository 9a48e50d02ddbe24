//! Models of how a player places ships, each weighted by how well it predicted their earlier fleets.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::atlas::Atlas;
use super::crowd;
use super::tendency::TENDENCIES;
use crate::bots::hard::prior::{Hunch, Prior};
use crate::rules::area::Area;
use crate::{Cell, Grid};

/// The weight of each kind of model before any game. The rest of 1 goes to uniform placement.
const TRUST_IN_THE_CROWD: f64 = 0.3;
const TRUST_IN_TENDENCIES: f64 = 0.1;
const TRUST_IN_FAVOURITES: f64 = 0.14;
const TRUST_IN_BERTHS: f64 = 0.04;
const TRUST_IN_REGIONS: f64 = 0.08;
/// The chance that a player changes habits between two games, which resets the weights.
const FICKLENESS: f64 = 0.04;
/// The weight of a placement that goes against a tendency, for a strict player and a loose one.
const LAPSES: [f64; 2] = [0.02, 0.25];
/// The share of a favourite layout's ships that such players put back exactly.
const FAITHFULNESS: [f64; 2] = [0.95, 0.6];
/// The weight of a game relative to the next one, in a short memory and a long one.
const FADING: [f64; 2] = [0.5, LONG_FADING];
const LONG_FADING: f64 = 0.9;
/// Smoothing: this many imaginary fleets, or contacts, follow uniform placement.
const FLEETS_OF_DOUBT: f64 = 0.5;
const CONTACTS_OF_DOUBT: f64 = 4.0;
/// When regions are blurred, a cell weighs this many times as much as a neighbour.
const WEIGHT_OF_THE_CELL_ITSELF: f64 = 8.0;
/// A bias with less weight is dropped, since each one costs time in every move.
const LEAST_WEIGHT: f64 = 0.001;

type Fleet = Vec<Area>;
/// Biases with weights that add up to 1.
type Forecast = Vec<(f64, Hunch)>;

/// Given a number of fleets seen, it predicts the next fleet.
struct Theory<'a> {
    first_trust: f64,
    forecast: Box<dyn Fn(usize) -> Forecast + 'a>,
}

/// The prior for a player's next fleet. `fleets` must be oldest first.
pub(super) fn prior(atlas: &Atlas, fleets: &[Fleet]) -> Prior {
    let (crowd, theories) = (crowd::hunch(atlas), theories(atlas, fleets));
    // With no games to go by, a model predicts what people in general do.
    let forecast = |theory: &Theory, seen| {
        Some((theory.forecast)(seen))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| vec![(1.0, crowd.clone())])
    };
    let mut trust: Vec<f64> = theories.iter().map(|theory| theory.first_trust).collect();
    let mut contacts = Contacts::default();
    for (seen, fleet) in fleets.iter().enumerate() {
        // The fleet's likelihood ratio under the current weights, and under those just after a
        // change of habits.
        let mut total = 1.0 - trust.iter().sum::<f64>();
        let mut afresh = 1.0 - theories.iter().map(|theory| theory.first_trust).sum::<f64>();
        for (trust, theory) in trust.iter_mut().zip(&theories) {
            let fit = |(weight, hunch): (f64, Hunch)| {
                weight * fleet.iter().map(|&area| hunch(area)).product::<f64>()
            };
            // The ratio for a large, repeated fleet could overflow.
            let fit =
                forecast(theory, seen).into_iter().map(fit).sum::<f64>().min(f64::from(f32::MAX));
            *trust *= fit;
            total += *trust;
            afresh += theory.first_trust * fit;
        }
        if atlas.may_touch {
            contacts.note(atlas.contacts(fleet), FICKLENESS * afresh / total);
        }
        for (trust, theory) in trust.iter_mut().zip(&theories) {
            *trust = (1.0 - FICKLENESS) * *trust / total + FICKLENESS * theory.first_trust;
        }
    }
    let weighted = theories.iter().zip(trust).flat_map(|(theory, trust)| {
        forecast(theory, fleets.len())
            .into_iter()
            .map(move |(weight, hunch)| (trust * weight, hunch))
    });
    Prior {
        hunches: weighted.filter(|&(weight, _)| weight >= LEAST_WEIGHT).collect(),
        contact: contacts.against_chance(),
    }
}

fn theories<'a>(atlas: &'a Atlas, fleets: &'a [Fleet]) -> Vec<Theory<'a>> {
    let mut theories =
        vec![Theory { first_trust: TRUST_IN_THE_CROWD, forecast: Box::new(|_| Vec::new()) }];
    for (tendency, lapse) in
        TENDENCIES.iter().flat_map(|tendency| LAPSES.map(|lapse| (tendency, lapse)))
    {
        let hunch = atlas.hunch(&|area| {
            if (tendency.holds)(area, atlas.size) == Some(false) { lapse } else { 1.0 }
        });
        let first_trust = TRUST_IN_TENDENCIES / (TENDENCIES.len() * LAPSES.len()) as f64;
        theories
            .push(Theory { first_trust, forecast: Box::new(move |_| vec![(1.0, hunch.clone())]) });
    }
    for faithfulness in FAITHFULNESS {
        let hunches: Vec<Hunch> =
            fleets.iter().map(|fleet| favourite(atlas, fleet, faithfulness)).collect();
        let forecast = move |seen: usize| {
            let total: f64 = faded(&hunches[..seen], LONG_FADING).map(|(weight, _)| weight).sum();
            faded(&hunches[..seen], LONG_FADING)
                .map(|(weight, hunch)| (weight / total, hunch.clone()))
                .collect()
        };
        theories.push(Theory {
            first_trust: TRUST_IN_FAVOURITES / FAITHFULNESS.len() as f64,
            forecast: Box::new(forecast),
        });
    }
    for fading in FADING {
        for (trust, learn) in [
            (TRUST_IN_BERTHS, berths as fn(&Atlas, &[Fleet], f64) -> Hunch),
            (TRUST_IN_REGIONS, regions),
        ] {
            let forecast = move |seen: usize| {
                Vec::from_iter((seen > 0).then(|| (1.0, learn(atlas, &fleets[..seen], fading))))
            };
            theories.push(Theory {
                first_trust: trust / FADING.len() as f64,
                forecast: Box::new(forecast),
            });
        }
    }
    theories
}

/// The games with decaying weights: the latest first, with a weight of 1.
pub(super) fn faded<T>(games: &[T], fading: f64) -> impl Iterator<Item = (f64, &T)> {
    std::iter::successors(Some(1.0), move |weight| Some(weight * fading)).zip(games.iter().rev())
}

/// How many times as often as by chance a ship of this length lay on `area`, in a fleet. It is 1 if no such ship was seen.
fn repetition(atlas: &Atlas, fleet: &[Area], area: Area) -> f64 {
    match fleet.iter().filter(|ship| ship.len() == area.len()).count() {
        0 => 1.0,
        alike if fleet.contains(&area) && atlas.chance(area) > 0.0 => {
            1.0 / (alike as f64 * atlas.chance(area))
        }
        _ => 0.0,
    }
}

/// The bias of a player who reuses this layout. Of the ships that they move, half move by one cell.
fn favourite(atlas: &Atlas, fleet: &[Area], faithfulness: f64) -> Hunch {
    let is_near = |area: Area, ship: &Area| {
        let (here, there) = (area.placement(), ship.placement());
        ship.len() == area.len()
            && here.orientation == there.orientation
            && area.top.abs_diff(ship.top) <= 1
            && area.left.abs_diff(ship.left) <= 1
    };
    let nudged = atlas.hunch(&|area| fleet.iter().any(|ship| is_near(area, ship)).into());
    atlas.hunch(&|area| {
        faithfulness * repetition(atlas, fleet, area)
            + (1.0 - faithfulness) * (nudged(area) + 1.0) / 2.0
    })
}

/// The bias of a player who has favourite places for each ship.
fn berths(atlas: &Atlas, fleets: &[Fleet], fading: f64) -> Hunch {
    let (mut used, mut elsewhere) =
        (FxHashMap::<Area, f64>::default(), FxHashMap::<usize, f64>::default());
    let lengths = BTreeSet::from_iter(&atlas.lengths);
    for (weight, fleet) in faded(fleets, fading) {
        fleet.iter().for_each(|&ship| {
            *used.entry(ship).or_default() += weight * repetition(atlas, fleet, ship)
        });
        let unseen =
            lengths.iter().filter(|&&&length| fleet.iter().all(|ship| ship.len() != length));
        unseen.for_each(|&&length| *elsewhere.entry(length).or_default() += weight);
    }
    atlas.hunch(&|area| {
        FLEETS_OF_DOUBT
            + used.get(&area).unwrap_or(&0.0)
            + elsewhere.get(&area.len()).unwrap_or(&0.0)
    })
}

/// The bias of a player who keeps to the same parts of the board.
fn regions(atlas: &Atlas, fleets: &[Fleet], fading: f64) -> Hunch {
    let (usual, mut seen) = (atlas.cover(&|_| 1.0), Grid::filled(atlas.size, 0.0));
    for (weight, fleet) in faded(fleets, fading) {
        fleet.iter().flat_map(|ship| ship.cells()).for_each(|cell| seen[cell] += weight);
    }
    let blurred = |grid: &Grid<f64>, cell: Cell| {
        (WEIGHT_OF_THE_CELL_ITSELF - 1.0) * grid[cell]
            + Area::from(cell)
                .surroundings(1, atlas.size)
                .cells()
                .map(|near| grid[near])
                .sum::<f64>()
    };
    let mut rarity = Grid::filled(atlas.size, 0.0);
    atlas.size.cells().for_each(|cell| {
        rarity[cell] =
            1.0 / (FLEETS_OF_DOUBT + blurred(&seen, cell) / blurred(&usual, cell).max(f64::EPSILON))
    });
    // The harmonic mean, so that one cell outside the region tells against a placement.
    atlas.hunch(&|area| area.len() as f64 / area.cells().map(|cell| rarity[cell]).sum::<f64>())
}

/// How often a player's ships have touched, and how often they would have by chance.
#[derive(Default)]
struct Contacts {
    seen: f64,
    expected: f64,
}

impl Contacts {
    /// Contacts are too rare to show a change of habits, so the models supply its chance.
    fn note(&mut self, (seen, expected): (f64, f64), chance_of_a_change: f64) {
        let kept = LONG_FADING * (1.0 - chance_of_a_change);
        (self.seen, self.expected) = (kept * self.seen + seen, kept * self.expected + expected);
    }

    fn against_chance(&self) -> f64 {
        (CONTACTS_OF_DOUBT + self.seen) / (CONTACTS_OF_DOUBT + self.expected)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, Orientation, Placement};

    #[test]
    fn a_liking_for_contact_is_dropped_with_the_habit_that_it_came_with() {
        let atlas = Atlas::new(&Config::classic()).unwrap();
        let fleet = |orientation, start: fn(usize) -> Cell| {
            let ships = atlas.lengths.iter().enumerate();
            Fleet::from_iter(ships.map(|(ship, &length)| {
                Area::of(Placement { start: start(ship), orientation }, length)
            }))
        };
        let mut fleets = vec![fleet(Orientation::Horizontal, |ship| Cell::new(ship, 0)); 10];
        assert!(prior(&atlas, &fleets).contact > 2.0);
        fleets.push(fleet(Orientation::Vertical, |ship| Cell::new(5, 2 * ship + 1)));
        assert!(prior(&atlas, &fleets).contact <= 1.0);
    }
}
