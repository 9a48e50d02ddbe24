//! A fast estimate of each placement's chance on a roomy board.
//!
//! The placements of wounded ships are enumerated. Each unfound ship is taken to be spread
//! uniformly over its open water, and to block other ships independently.

use super::candidates::{Candidates, Group};
use super::problem::{Problem, Spot};
use crate::rules::area::Area;
use crate::{Cell, Size};

/// The placements that the enumeration may try.
const MAX_TRIES: usize = 200_000;
/// The floor for a placement's chance of being unblocked, since only a count could prove 0.
const MIN_ROOM: f64 = 1e-4;

/// Each spot's share. `None` if the hits can be covered in too many ways, or in none.
pub(crate) fn shares(candidates: &Candidates, problem: &Problem) -> Option<Vec<f64>> {
    let groups = || candidates.groups.iter().zip(&problem.choices);
    let (on_hits, open): (Vec<&[Spot]>, Vec<&[Spot]>) =
        groups().map(|(group, choice)| choice.spots.split_at(group.on_hits.len())).unzip();

    let mut room = vec![1.0; problem.areas.len()];
    for (index, (group, _)) in groups().enumerate().filter(|&(index, _)| !open[index].is_empty()) {
        let even = 1.0 / open[index].len() as f64;
        let start_sums = StartSums::new(problem, group.length, open[index], |_| even);
        for (other, choice) in problem.choices.iter().enumerate() {
            let in_the_way = group.ships - usize::from(other == index);
            for spot in choice.spots.iter().filter(|_| in_the_way > 0) {
                let free = (1.0 - start_sums.overlap_chance(problem.area(*spot))).max(MIN_ROOM);
                (0..in_the_way).for_each(|_| room[spot.id as usize] *= free);
            }
        }
    }
    let sum = |values: &[f64], spots: &[Spot]| {
        spots.iter().map(|spot| values[spot.id as usize]).sum::<f64>()
    };

    let mut covers = HitCovers {
        problem,
        on_hits: &on_hits,
        weights: room.clone(),
        left: problem.choices.iter().map(|choice| choice.ships).collect(),
        placed: Vec::new(),
        sums: vec![0.0; room.len()],
        tries_left: MAX_TRIES,
    };
    for (on_hits, open) in on_hits.iter().zip(&open) {
        let elsewhere = sum(&room, open).max(MIN_ROOM * MIN_ROOM);
        on_hits.iter().for_each(|spot| covers.weights[spot.id as usize] /= elsewhere);
    }
    let named: Vec<usize> = (0..candidates.groups.len())
        .filter(|&index| candidates.groups[index].named.is_some())
        .collect();
    let total = covers
        .extend(&named, &problem.required, 1.0)
        .filter(|&total| total > 0.0 && total.is_finite())?;
    let mut shares: Vec<f64> = covers.sums.iter().map(|sum| sum / total).collect();

    // A named ship with a single placement is skipped: the candidates already avoid it.
    let wounded = groups()
        .zip(&on_hits)
        .filter(|((group, _), spots)| spots.len() > usize::from(group.named.is_some()));
    let start_sums = |((group, _), spots): ((&Group, _), &&[Spot])| {
        StartSums::new(problem, group.length, spots, |spot| shares[spot.id as usize])
    };
    let wounded: Vec<StartSums> = wounded.map(start_sums).collect();
    for (index, choice) in problem.choices.iter().enumerate() {
        for &spot in open[index] {
            let area = problem.area(spot);
            let blocked: f64 = wounded.iter().map(|sums| sums.overlap_chance(area)).sum();
            room[spot.id as usize] *= (1.0 - blocked).max(MIN_ROOM);
        }
        let scale =
            (choice.ships as f64 - sum(&shares, on_hits[index])).max(0.0) / sum(&room, open[index]);
        open[index]
            .iter()
            .for_each(|spot| shares[spot.id as usize] = room[spot.id as usize] * scale);
    }
    shares.iter().all(|share| share.is_finite()).then_some(shares)
}

/// A summed-area table of the chances that a ship of one length starts at each cell.
struct StartSums {
    size: Size,
    gap: usize,
    length: usize,
    /// For each corner and orientation, the sum over all starts above and to the left.
    sums: Vec<[f64; 2]>,
}

impl StartSums {
    fn new(problem: &Problem, length: usize, spots: &[Spot], chance: impl Fn(Spot) -> f64) -> Self {
        let Problem { size, gap, .. } = *problem;
        let width = size.cols + 1;
        let mut sums = vec![[0.0; 2]; (size.rows + 1) * width];
        for &spot in spots {
            let area = problem.area(spot);
            let corner = (usize::from(area.top) + 1) * width + usize::from(area.left) + 1;
            sums[corner][usize::from(area.is_vertical())] += chance(spot);
        }
        for row in 1..=size.rows {
            let mut so_far = [0.0; 2];
            for at in row * width + 1..(row + 1) * width {
                so_far = [0, 1].map(|way| so_far[way] + sums[at][way]);
                sums[at] = [0, 1].map(|way| so_far[way] + sums[at - width][way]);
            }
        }
        Self { size, gap, length, sums }
    }

    /// The chance that such a ship is too near `area`.
    fn overlap_chance(&self, area: Area) -> f64 {
        let bottom = (usize::from(area.bottom) + self.gap).min(self.size.rows);
        let right = (usize::from(area.right) + self.gap).min(self.size.cols);
        let starting = |way: usize, higher: usize, further_left: usize| {
            let top = usize::from(area.top).saturating_sub(self.gap + higher);
            let left = usize::from(area.left).saturating_sub(self.gap + further_left);
            let at = |row: usize, col: usize| self.sums[row * (self.size.cols + 1) + col][way];
            at(bottom, right) - at(top, right) - at(bottom, left) + at(top, left)
        };
        starting(0, 0, self.length - 1) + starting(1, self.length - 1, 0)
    }
}

/// Enumerates the ways to place the named ships and to cover the other hits.
struct HitCovers<'a> {
    problem: &'a Problem,
    on_hits: &'a [&'a [Spot]],
    /// How likely a ship is to lie on each spot, against lying anywhere in open water.
    weights: Vec<f64>,
    /// The ships of each choice that are not placed.
    left: Vec<usize>,
    placed: Vec<Spot>,
    sums: Vec<f64>,
    tries_left: usize,
}

impl HitCovers<'_> {
    /// The weight of all the ways that follow from what is placed.
    fn extend(&mut self, named: &[usize], hits: &[Cell], weight: f64) -> Option<f64> {
        let is_open =
            |&hit: &Cell| !self.placed.iter().any(|&spot| self.problem.area(spot).contains(hit));
        let (choices, hit, named, hits) = match (named, hits.iter().position(is_open)) {
            (&[choice, ref rest @ ..], _) => (choice..choice + 1, None, rest, hits),
            (_, Some(at)) => (0..self.left.len(), Some(hits[at]), named, &hits[at + 1..]),
            (_, None) => return Some(weight),
        };
        let mut total = 0.0;
        for choice in choices {
            let ships = self.left[choice];
            for &spot in self.on_hits[choice].iter().filter(|_| ships > 0) {
                self.tries_left = self.tries_left.checked_sub(1)?;
                if hit.is_some_and(|hit| !self.problem.area(spot).contains(hit))
                    || self.placed.iter().any(|other| other.footprint.overlaps(spot.footprint))
                {
                    continue;
                }
                self.left[choice] -= 1;
                self.placed.push(spot);
                let below = self.extend(
                    named,
                    hits,
                    weight * ships as f64 * self.weights[spot.id as usize],
                )?;
                self.placed.pop();
                self.left[choice] += 1;
                self.sums[spot.id as usize] += below;
                total += below;
            }
        }
        Some(total)
    }
}
