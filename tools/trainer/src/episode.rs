//! One training game, and its gradient.

use battleship::Board;
use battleship::bots::training::{
    INPUTS, Layer, Network, POSITION_INPUTS, Shortlist, Study, UNITS,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::critic::{Critic, Prospect, TERMS, Terms, Truth};

/// Errors are clipped at this many shots, since a larger one is the critic's fault.
const GREATEST_SURPRISE: f32 = 15.0;
/// Ratings converge to the shots saved, in this unit. A small unit makes the choices sharp.
const SHOTS_IN_A_RATING: f32 = 0.2;
/// The floor for a scenario's noise, so that short games cannot dominate.
const LEAST_NOISE: f32 = 1.0;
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
    promise: f32,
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
            let study = Study::new(board.incoming(), seed).expect("the shipped boards are small");
            let context = network.context(&study.shortlist.position);
            let units: Vec<Layer> = study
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
            let promise =
                ratings.get(tried).map_or(0.0, |rating| SHOTS_IN_A_RATING * (rating - usual));

            let cell = study.shortlist.cells[tried];
            let truth = match board.ship_at(cell) {
                None => Truth::Water,
                Some(ship) if board.ships()[ship].hits() > 0 => Truth::WoundedShip,
                Some(ship) => Truth::NewShip { length: board.config().ships()[ship].length() },
            };
            let (wounded, follow_up, best_follow_up) = study.wounded(cell);
            let prospect =
                Prospect { quarries: study.quarries(cell), wounded, follow_up, best_follow_up };
            // The network would learn to seek the cells whose chance is overrated.
            let (luck, misses) = match study.is_rough() {
                true => ([0.0; TERMS], f32::from(truth == Truth::Water)),
                false => (prospect.luck_terms(truth, &critic.misses_left), 1.0 - prospect.chance()),
            };
            board.receive(&[cell], 1).expect("a shortlisted cell is new");
            steps.push(Step {
                shortlist: study.shortlist,
                units,
                chances,
                tried,
                promise,
                terms: prospect.terms(),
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
            misses = step.misses + step.promise;
        }
        let hits: usize = board.config().ships().iter().map(|ship| ship.length()).sum();
        Self { fair_shots: hits as f32 + misses - critic.luck.of(&luck), steps }
    }

    /// Adds the gradient that moves the ratings toward the misses saved.
    pub fn add_gradient(&self, network: &Network, critic: &Critic, gradient: &mut Network) {
        for step in self.steps.iter().filter(|step| !step.units.is_empty()) {
            let surprise = critic.misses_left.of(&step.terms) - step.fair_misses - step.promise;
            let surprise = surprise.clamp(-GREATEST_SURPRISE, GREATEST_SURPRISE)
                / critic.noise.max(LEAST_NOISE);
            let mut of_position = [0.0; UNITS];
            for (index, (units, inputs)) in
                step.units.iter().zip(&step.shortlist.inputs).enumerate()
            {
                let pull = f32::from(index == step.tried) - step.chances[index];
                if pull.abs() < NEGLIGIBLE {
                    continue;
                }
                let is_active = |unit: usize| f32::from(unit == 0 || units[unit] > 0.0);
                let back: Layer = std::array::from_fn(|unit| {
                    surprise * pull * network.0[INPUTS][unit] * is_active(unit)
                });
                add_scaled(&mut gradient.0[INPUTS], units, surprise * pull);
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
