//! Predicts the misses still to come, and the effect of luck, to take noise out of the gradient.
//!
//! Luck is an outcome less its chance, so its mean is 0 under any weighting. A poor prediction
//! therefore leaves more noise, but adds no bias.

use battleship::bots::training::UnfoundShips;
use serde::{Deserialize, Serialize};

use crate::algebra::Moments;

pub const TERMS: usize = 14;
/// Each batch keeps this share of the earlier batches' sums.
const DECAY: f64 = 0.995;
const NOISE_UPDATE_RATE: f32 = 0.1;
const RIDGE: f64 = 1e-3;
/// Search times are divided by this many cells, so that the terms are near 1.
const USUAL_SEARCH: f32 = 20.0;
/// The usual chance of hitting a ship again, just after it was found.
const FIRST_FOLLOW_UP: f32 = 0.4;
/// The chance of a hit is capped at this, since dividing by the chance of a miss magnifies errors.
const MAX_HIT_CHANCE: f32 = 0.7;

pub type Terms = [f32; TERMS];

/// The predictions for one scenario.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Critic {
    pub misses_left: Fit,
    pub luck: Fit,
    /// The mean squared error of both fits together. Noisier scenarios get less weight.
    pub noise: f32,
}

impl Critic {
    pub fn update_noise(&mut self, errors: impl Iterator<Item = f32>) {
        let (sum, count) =
            errors.fold((0.0, 0.0), |(sum, count), error| (sum + error * error, count + 1.0));
        self.noise += NOISE_UPDATE_RATE * (sum / count - self.noise);
    }
}

/// A linear fit by least squares.
#[derive(Clone, Serialize, Deserialize)]
pub struct Fit {
    moments: Moments,
    products: [f64; TERMS],
    weights: Terms,
}

/// A position, and a cell to be fired at in it.
pub struct ShotContext {
    pub unfound_ships: Vec<UnfoundShips>,
    /// The ships that are expected to be hit but afloat, and the chance of one at the cell.
    pub wounded: f32,
    pub follow_up: f32,
    pub best_follow_up: f32,
}

/// What was really at the cell.
#[derive(Clone, Copy, PartialEq)]
pub enum CellContent {
    Water,
    WoundedShip,
    NewShip { length: usize },
}

/// Two guesses at how long one of these ships takes to find.
fn search_times(ships: &UnfoundShips) -> [f32; 2] {
    let by_chance =
        ships.expected_ships.ceil() / ships.best_chance.max(0.5 / ships.spread.max(1.0));
    [ships.spread / ships.length as f32, by_chance].map(|time| time / USUAL_SEARCH)
}

impl ShotContext {
    pub fn chance(&self) -> f32 {
        self.follow_up + self.unfound_ships.iter().map(|ships| ships.chance).sum::<f32>()
    }

    /// The inputs for predicting misses. A game lasts as long as its slowest search, which lies
    /// between the largest search time and their sum. No term may depend on the cell, or the
    /// gradient would lose what that term explains.
    pub fn terms(&self) -> Terms {
        let sum = |value: &dyn Fn(&UnfoundShips) -> f32| {
            self.unfound_ships.iter().map(|it| it.expected_ships * value(it)).sum::<f32>()
        };
        let [[a, b, c], [d, e, f]] = [0, 1].map(|guess| {
            let square = |it: &UnfoundShips| search_times(it)[guess] * search_times(it)[guess];
            [
                sum(&|it| search_times(it)[guess]),
                sum(&square).sqrt(),
                sum(&|it| square(it) * square(it)).sqrt().sqrt(),
            ]
        });
        let (unfound, wounded) = (sum(&|_| 1.0), self.wounded);
        let doubt = wounded.min(1.0) * (1.0 - self.best_follow_up);
        [
            1.0,
            unfound,
            unfound.min(1.0),
            a,
            b,
            c,
            d,
            e,
            f,
            b * unfound,
            b * b,
            wounded,
            wounded * b,
            doubt,
        ]
    }

    /// The shot's luck, weighed in several ways.
    pub fn luck_terms(&self, content: CellContent, misses_left: &Fit) -> Terms {
        let now @ [_, unfound, any_unfound, _, search, ..] = self.terms();
        let again = f32::from(content == CellContent::WoundedShip) - self.follow_up;
        let mut terms = [0.0; TERMS];
        terms[..4].copy_from_slice(
            &[1.0, self.follow_up, any_unfound, search].map(|weight| weight * again),
        );
        for (index, ships) in self
            .unfound_ships
            .iter()
            .enumerate()
            .filter(|(_, it)| it.chance > 0.0 && it.expected_ships > 0.0)
        {
            let (mut unfound_ships, left) =
                (self.unfound_ships.clone(), (ships.expected_ships - 1.0).max(0.0));
            unfound_ships[index] = UnfoundShips {
                expected_ships: left,
                best_chance: ships.best_chance * left / ships.expected_ships,
                ..*ships
            };
            let after = Self {
                unfound_ships,
                wounded: self.wounded + 1.0,
                follow_up: 0.0,
                best_follow_up: FIRST_FOLLOW_UP,
            };
            let saved = (misses_left.of(&now) - misses_left.of(&after.terms()))
                / (1.0 - self.chance().min(MAX_HIT_CHANCE));
            let ([spread, wait], is_last) = (search_times(ships), f32::from(unfound < 1.5));
            let weights = [
                1.0,
                saved,
                saved * is_last,
                is_last,
                spread,
                wait,
                spread * is_last,
                search,
                1.0 / ships.length as f32,
                self.wounded,
            ];
            let found =
                f32::from(content == CellContent::NewShip { length: ships.length }) - ships.chance;
            terms[4..].iter_mut().zip(weights).for_each(|(term, weight)| *term += weight * found);
        }
        terms
    }
}

impl Default for Fit {
    fn default() -> Self {
        Self { moments: Moments::new(TERMS), products: [0.0; TERMS], weights: [0.0; TERMS] }
    }
}

impl Fit {
    pub fn of(&self, terms: &Terms) -> f32 {
        terms.iter().zip(self.weights).map(|(term, weight)| term * weight).sum()
    }

    pub fn learn(&mut self, examples: impl Iterator<Item = (Terms, f32)>) {
        self.moments.scale(DECAY);
        self.products = self.products.map(|sum| sum * DECAY);
        for (terms, value) in examples {
            self.moments.add(&terms);
            self.products
                .iter_mut()
                .zip(terms)
                .for_each(|(sum, term)| *sum += f64::from(term * value));
        }
        let (root, mut weights) = (self.moments.root(RIDGE), self.products);
        root.divide(&mut weights);
        root.divide_by_transpose(&mut weights);
        self.weights = weights.map(|weight| weight as f32);
    }
}
