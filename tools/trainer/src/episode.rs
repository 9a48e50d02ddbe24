//! One training game, and its gradient.

use battleship::Board;
use battleship::bots::training::{
    INPUTS, Layer, Network, POSITION_INPUTS, Position, Shortlist, UNITS,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::critic::{CellContent, Critic, ShotContext, TERMS, Terms};

/// Errors are clipped at this many shots, since a larger one is the critic's fault.
const MAX_ERROR: f32 = 15.0;
/// Ratings converge to the shots saved, in this unit. A small unit makes the choices sharp.
const SHOTS_PER_RATING: f32 = 0.2;
/// The floor for a scenario's noise, so that short games cannot dominate.
const MIN_NOISE: f32 = 1.0;
/// Smaller chances would end as subnormal floats, which are very slow.
const LOWEST_EXPONENT: f32 = -20.0;
/// A smaller factor teaches nothing, and its products could be subnormal too.
const NEGLIGIBLE: f32 = 1e-4;

pub struct Episode {
    pub steps: Vec<Step>,
    /// The game's shots, less its luck.
    pub fair_shots: f32,
}

pub struct Step {
    pub shortlist: Shortlist,
    units: Vec<Layer>,
    /// Each shortlisted cell's chance of being tried.
    chances: Vec<f32>,
    tried: usize,
    /// The misses that the network expected this choice to save, against its usual one.
    expected_saving: f32,
    pub terms: Terms,
    /// These three are sums from here to the end: the luck, the chances of a miss, and those less the luck.
    pub luck: Terms,
    pub misses: f32,
    pub fair_misses: f32,
}

impl Episode {
    /// A cell is tried `e` times as often for each `temperature` that it is rated higher.
    pub fn play(
        mut board: Board,
        network: &Network,
        critic: &Critic,
        temperature: f32,
        seed: u64,
    ) -> Self {
        let (mut rng, mut steps) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
        while !board.incoming().is_fleet_sunk() {
            let position =
                Position::new(board.incoming(), seed).expect("the shipped boards are small");
            let context = network.context(&position.shortlist.position);
            let units: Vec<Layer> = position
                .shortlist
                .inputs
                .iter()
                .map(|inputs| network.units(context, inputs))
                .collect();
            let ratings: Vec<f32> = units.iter().map(|units| network.rating(units)).collect();
            let chances = softmax(&ratings, temperature);
            let mut rest = rng.next_u32() as f32 / u32::MAX as f32;
            let tried =
                chances.iter().position(|chance| (rest -= chance, rest < 0.0).1).unwrap_or(0);
            let usual: f32 =
                ratings.iter().zip(&chances).map(|(rating, chance)| rating * chance).sum();
            let expected_saving =
                ratings.get(tried).map_or(0.0, |rating| SHOTS_PER_RATING * (rating - usual));

            let cell = position.shortlist.cells[tried];
            let content = match board.ship_at(cell) {
                None => CellContent::Water,
                Some(ship) if board.ships()[ship].hits() > 0 => CellContent::WoundedShip,
                Some(ship) => {
                    CellContent::NewShip { length: board.config().ships()[ship].length() }
                }
            };
            let (wounded, follow_up, best_follow_up) = position.wounded(cell);
            let shot = ShotContext {
                unfound_ships: position.unfound_ships(cell),
                wounded,
                follow_up,
                best_follow_up,
            };
            // The network would learn to seek the cells whose chance is overrated.
            let (luck, misses) = match position.is_rough() {
                true => ([0.0; TERMS], f32::from(content == CellContent::Water)),
                false => (shot.luck_terms(content, &critic.misses_left), 1.0 - shot.chance()),
            };
            board.receive(&[cell], 1).expect("a shortlisted cell is new");
            steps.push(Step {
                shortlist: position.shortlist,
                units,
                chances,
                tried,
                expected_saving,
                terms: shot.terms(),
                luck,
                misses,
                fair_misses: 0.0,
            });
        }
        let (mut luck, mut misses) = ([0.0; TERMS], 0.0);
        for step in steps.iter_mut().rev() {
            luck = std::array::from_fn(|term| luck[term] + step.luck[term]);
            (step.luck, step.misses) = (luck, misses + step.misses);
            step.fair_misses = step.misses - critic.luck.of(&luck);
            // The known cost of exploring later says nothing about an earlier choice, so it is
            // taken out.
            misses = step.misses + step.expected_saving;
        }
        let hits: usize = board.config().ships().iter().map(|ship| ship.length()).sum();
        Self { fair_shots: hits as f32 + misses - critic.luck.of(&luck), steps }
    }

    /// Adds the gradient that moves the ratings toward the misses saved.
    pub fn add_gradient(&self, network: &Network, critic: &Critic, gradient: &mut Network) {
        for step in self.steps.iter().filter(|step| !step.units.is_empty()) {
            let error =
                critic.misses_left.of(&step.terms) - step.fair_misses - step.expected_saving;
            let error = error.clamp(-MAX_ERROR, MAX_ERROR) / critic.noise.max(MIN_NOISE);
            let mut of_position = [0.0; UNITS];
            for (index, (units, inputs)) in
                step.units.iter().zip(&step.shortlist.inputs).enumerate()
            {
                let log_gradient = f32::from(index == step.tried) - step.chances[index];
                if log_gradient.abs() < NEGLIGIBLE {
                    continue;
                }
                let is_active = |unit: usize| f32::from(unit == 0 || units[unit] > 0.0);
                let back: Layer = std::array::from_fn(|unit| {
                    error * log_gradient * network.0[INPUTS][unit] * is_active(unit)
                });
                add_scaled(&mut gradient.0[INPUTS], units, error * log_gradient);
                add_scaled(&mut of_position, &back, 1.0);
                gradient.0[POSITION_INPUTS..]
                    .iter_mut()
                    .zip(inputs)
                    .filter(|(_, input)| input.abs() >= NEGLIGIBLE)
                    .for_each(|(row, &input)| add_scaled(row, &back, input));
            }
            gradient
                .0
                .iter_mut()
                .zip(step.shortlist.position)
                .for_each(|(row, input)| add_scaled(row, &of_position, input));
        }
    }
}

fn softmax(ratings: &[f32], temperature: f32) -> Vec<f32> {
    let best = ratings.iter().copied().fold(f32::MIN, f32::max);
    let weights: Vec<f32> = ratings
        .iter()
        .map(|rating| ((rating - best) / temperature).max(LOWEST_EXPONENT).exp())
        .collect();
    let total: f32 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}

pub fn add_scaled(sums: &mut Layer, values: &Layer, factor: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}
