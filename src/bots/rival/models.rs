//! Models of how a player places ships, each weighted by how well it predicted their earlier fleets.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::baseline::Baseline;
use super::crowd;
use super::tendency::TENDENCIES;
use crate::bots::hard::prior::{Bias, Prior};
use crate::rules::area::Area;
use crate::{Cell, Grid};

/// The weight of each kind of model before any game. The rest of 1 goes to uniform placement.
const CROWD_WEIGHT: f64 = 0.3;
const TENDENCY_WEIGHT: f64 = 0.1;
const FAVOURITE_LAYOUT_WEIGHT: f64 = 0.14;
const FAVOURITE_PLACE_WEIGHT: f64 = 0.04;
const REGION_WEIGHT: f64 = 0.08;
/// The chance that a player changes habits between two games, which resets the weights.
const CHANGE_CHANCE: f64 = 0.04;
/// The weight of a placement that goes against a tendency, for a strict player and a loose one.
const EXCEPTION_WEIGHTS: [f64; 2] = [0.02, 0.25];
/// The share of a favourite layout's ships that such players put back exactly.
const REPEAT_SHARES: [f64; 2] = [0.95, 0.6];
/// The weight of a game relative to the next one, in a short memory and a long one.
const DECAY: [f64; 2] = [0.5, SLOW_DECAY];
const SLOW_DECAY: f64 = 0.9;
/// Smoothing: this many imaginary fleets, or contacts, follow uniform placement.
const SMOOTHING_FLEETS: f64 = 0.5;
const SMOOTHING_CONTACTS: f64 = 4.0;
/// When regions are blurred, a cell weighs this many times as much as a neighbour.
const CENTRE_WEIGHT: f64 = 8.0;
/// A bias with less weight is dropped, since each one costs time in every move.
const MIN_WEIGHT: f64 = 0.001;

type Fleet = Vec<Area>;
/// Biases with weights that add up to 1.
type Forecast = Vec<(f64, Bias)>;

/// Given a number of fleets seen, it predicts the next fleet.
struct Model<'a> {
    prior_weight: f64,
    forecast: Box<dyn Fn(usize) -> Forecast + 'a>,
}

/// The prior for a player's next fleet. `fleets` must be oldest first.
pub(super) fn prior(baseline: &Baseline, fleets: &[Fleet]) -> Prior {
    let (crowd, models) = (crowd::bias(baseline), models(baseline, fleets));
    // With no games to go by, a model predicts what people in general do.
    let forecast = |model: &Model, seen| {
        Some((model.forecast)(seen))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| vec![(1.0, crowd.clone())])
    };
    let mut posterior: Vec<f64> = models.iter().map(|model| model.prior_weight).collect();
    // How often the player's ships have touched, and how often they would have by chance.
    let (mut contacts, mut chance_contacts) = (0.0, 0.0);
    for (seen, fleet) in fleets.iter().enumerate() {
        // The fleet's likelihood ratio under the current weights, and under those just after a
        // change of habits.
        let mut total = 1.0 - posterior.iter().sum::<f64>();
        let mut after_change = 1.0 - models.iter().map(|model| model.prior_weight).sum::<f64>();
        for (posterior, model) in posterior.iter_mut().zip(&models) {
            let fit = |(weight, bias): (f64, Bias)| {
                weight * fleet.iter().map(|&area| bias(area)).product::<f64>()
            };
            // The ratio for a large, repeated fleet could overflow.
            let fit =
                forecast(model, seen).into_iter().map(fit).sum::<f64>().min(f64::from(f32::MAX));
            *posterior *= fit;
            total += *posterior;
            after_change += model.prior_weight * fit;
        }
        if baseline.may_touch {
            // Contacts are too rare to show a change of habits, so the models supply its chance.
            let kept = SLOW_DECAY * (1.0 - CHANGE_CHANCE * after_change / total);
            let (touching, expected) = baseline.contacts(fleet);
            contacts = kept * contacts + touching;
            chance_contacts = kept * chance_contacts + expected;
        }
        for (posterior, model) in posterior.iter_mut().zip(&models) {
            *posterior =
                (1.0 - CHANGE_CHANCE) * *posterior / total + CHANGE_CHANCE * model.prior_weight;
        }
    }
    let weighted = models.iter().zip(posterior).flat_map(|(model, posterior)| {
        forecast(model, fleets.len())
            .into_iter()
            .map(move |(weight, bias)| (posterior * weight, bias))
    });
    Prior {
        biases: weighted.filter(|&(weight, _)| weight >= MIN_WEIGHT).collect(),
        contact: (SMOOTHING_CONTACTS + contacts) / (SMOOTHING_CONTACTS + chance_contacts),
    }
}

fn models<'a>(baseline: &'a Baseline, fleets: &'a [Fleet]) -> Vec<Model<'a>> {
    let mut models = vec![Model { prior_weight: CROWD_WEIGHT, forecast: Box::new(|_| Vec::new()) }];
    for (tendency, exception) in TENDENCIES
        .iter()
        .flat_map(|tendency| EXCEPTION_WEIGHTS.map(|exception| (tendency, exception)))
    {
        let bias = baseline.bias(&|area| {
            if (tendency.holds)(area, baseline.size) == Some(false) { exception } else { 1.0 }
        });
        let prior_weight = TENDENCY_WEIGHT / (TENDENCIES.len() * EXCEPTION_WEIGHTS.len()) as f64;
        models.push(Model { prior_weight, forecast: Box::new(move |_| vec![(1.0, bias.clone())]) });
    }
    for repeat_share in REPEAT_SHARES {
        let biases: Vec<Bias> =
            fleets.iter().map(|fleet| favourite_layout(baseline, fleet, repeat_share)).collect();
        let forecast = move |seen: usize| {
            let total: f64 = decayed(&biases[..seen], SLOW_DECAY).map(|(weight, _)| weight).sum();
            decayed(&biases[..seen], SLOW_DECAY)
                .map(|(weight, bias)| (weight / total, bias.clone()))
                .collect()
        };
        models.push(Model {
            prior_weight: FAVOURITE_LAYOUT_WEIGHT / REPEAT_SHARES.len() as f64,
            forecast: Box::new(forecast),
        });
    }
    for decay in DECAY {
        for (posterior, learn) in [
            (FAVOURITE_PLACE_WEIGHT, favourite_places as fn(&Baseline, &[Fleet], f64) -> Bias),
            (REGION_WEIGHT, regions),
        ] {
            let forecast = move |seen: usize| {
                Vec::from_iter((seen > 0).then(|| (1.0, learn(baseline, &fleets[..seen], decay))))
            };
            models.push(Model {
                prior_weight: posterior / DECAY.len() as f64,
                forecast: Box::new(forecast),
            });
        }
    }
    models
}

/// The games with decaying weights: the latest first, with a weight of 1.
pub(super) fn decayed<T>(games: &[T], decay: f64) -> impl Iterator<Item = (f64, &T)> {
    std::iter::successors(Some(1.0), move |weight| Some(weight * decay)).zip(games.iter().rev())
}

/// How many times as often as by chance a ship of this length lay on `area`, in a fleet. It is 1 if no such ship was seen.
fn repetition(baseline: &Baseline, fleet: &[Area], area: Area) -> f64 {
    match fleet.iter().filter(|ship| ship.len() == area.len()).count() {
        0 => 1.0,
        alike if fleet.contains(&area) && baseline.chance(area) > 0.0 => {
            1.0 / (alike as f64 * baseline.chance(area))
        }
        _ => 0.0,
    }
}

/// The bias of a player who reuses this layout. Of the ships that they move, half move by one cell.
fn favourite_layout(baseline: &Baseline, fleet: &[Area], repeat_share: f64) -> Bias {
    let is_near = |area: Area, ship: &Area| {
        let (here, there) = (area.placement(), ship.placement());
        ship.len() == area.len()
            && here.orientation == there.orientation
            && area.top.abs_diff(ship.top) <= 1
            && area.left.abs_diff(ship.left) <= 1
    };
    let nudged = baseline.bias(&|area| fleet.iter().any(|ship| is_near(area, ship)).into());
    baseline.bias(&|area| {
        repeat_share * repetition(baseline, fleet, area)
            + (1.0 - repeat_share) * (nudged(area) + 1.0) / 2.0
    })
}

/// The bias of a player who has favourite places for each ship.
fn favourite_places(baseline: &Baseline, fleets: &[Fleet], decay: f64) -> Bias {
    let (mut used, mut elsewhere) =
        (FxHashMap::<Area, f64>::default(), FxHashMap::<usize, f64>::default());
    let lengths = BTreeSet::from_iter(baseline.lengths.iter().copied());
    for (weight, fleet) in decayed(fleets, decay) {
        fleet.iter().for_each(|&ship| {
            *used.entry(ship).or_default() += weight * repetition(baseline, fleet, ship)
        });
        let unseen =
            lengths.iter().filter(|&&length| fleet.iter().all(|ship| ship.len() != length));
        unseen.for_each(|&length| *elsewhere.entry(length).or_default() += weight);
    }
    baseline.bias(&|area| {
        SMOOTHING_FLEETS
            + used.get(&area).unwrap_or(&0.0)
            + elsewhere.get(&area.len()).unwrap_or(&0.0)
    })
}

/// The bias of a player who keeps to the same parts of the board.
fn regions(baseline: &Baseline, fleets: &[Fleet], decay: f64) -> Bias {
    let (usual, mut seen) = (baseline.cover(&|_| 1.0), Grid::filled(baseline.size, 0.0));
    for (weight, fleet) in decayed(fleets, decay) {
        fleet.iter().flat_map(|ship| ship.cells()).for_each(|cell| seen[cell] += weight);
    }
    let blurred = |grid: &Grid<f64>, cell: Cell| {
        let around = Area::from(cell).surroundings(1, baseline.size).cells();
        (CENTRE_WEIGHT - 1.0) * grid[cell] + around.map(|near| grid[near]).sum::<f64>()
    };
    let mut rarity = Grid::filled(baseline.size, 0.0);
    baseline.size.cells().for_each(|cell| {
        rarity[cell] = 1.0
            / (SMOOTHING_FLEETS + blurred(&seen, cell) / blurred(&usual, cell).max(f64::EPSILON))
    });
    // The harmonic mean, so that one cell outside the region tells against a placement.
    baseline.bias(&|area| area.len() as f64 / area.cells().map(|cell| rarity[cell]).sum::<f64>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, Orientation, Placement};

    #[test]
    fn a_liking_for_contact_is_dropped_with_the_habit_that_it_came_with() {
        let baseline = Baseline::new(&Config::classic()).unwrap();
        let fleet = |orientation, start: fn(usize) -> Cell| {
            let ships = baseline.lengths.iter().enumerate();
            Fleet::from_iter(ships.map(|(ship, &length)| {
                Area::of(Placement { start: start(ship), orientation }, length)
            }))
        };
        let mut fleets = vec![fleet(Orientation::Horizontal, |ship| Cell::new(ship, 0)); 10];
        assert!(prior(&baseline, &fleets).contact > 2.0);
        fleets.push(fleet(Orientation::Vertical, |ship| Cell::new(5, 2 * ship + 1)));
        assert!(prior(&baseline, &fleets).contact <= 1.0);
    }
}
