//! The state of a training, and one batch of it. The same seed gives the same weights on any number of threads.

use anyhow::Result;
use battleship::Seeds;
use battleship::bots::training::{INPUTS, Layer, Network, POSITION_INPUTS, UNITS};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::algebra::{Cholesky, Moments};
use crate::critic::Critic;
use crate::episode::{Episode, add_scaled};
use crate::scenarios::{Plan, Scenario};

/// Batches played before any learning, to fit the critics and find the features' scales.
const WARM_UP_BATCHES: u64 = 6;
/// Directions in which the features hardly vary are not blown up beyond this share of their variance.
const WHITENING_RIDGE: f64 = 0.02;
/// The untrained network's rating is the hand-made score times this.
const SCORE_WEIGHT: f32 = 0.7;
/// The values at the start and at the end of training. They fall linearly.
const TEMPERATURES: [f32; 2] = [0.025, 0.01];
const LEARNING_RATES: [f32; 2] = [0.012, 0.001];
/// A longer training takes smaller steps, or its weights would wander with the noise.
const BATCHES_AT_FULL_RATE: f32 = 1_500.0;
/// The scales of the weights into the hidden units, and of those that add to the rating itself.
const HIDDEN_SCALE: f32 = 0.25;
const RATING_SCALE: f32 = 0.025;
/// Adam's decay rates for the gradient and for its square.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;
/// The weights that are shipped are a mean over about this share of the training, the latest most.
const AVERAGED_SHARE: f32 = 0.12;

/// Successive steps are much alike, so the critics learn from one in this many.
const STEPS_PER_EXAMPLE: usize = 3;

type Weights = Vec<Layer>;

/// All that a checkpoint holds.
#[derive(Serialize, Deserialize)]
pub struct Trainer {
    /// The seed of all random numbers.
    pub seed: u64,
    /// The batches to train for.
    pub batches: u64,
    /// The batches trained so far.
    pub done: u64,
    /// The weights act on features that are made uncorrelated by this, so that all are learnt equally fast.
    whitening: Cholesky,
    weights: Weights,
    averaged: Weights,
    momentum: Weights,
    squares: Weights,
    critics: Vec<Critic>,
}

/// A plan's scenarios, and which of them each game of a batch uses.
pub struct Schedule {
    /// In the plan's order.
    pub scenarios: Vec<Scenario>,
    slots: Vec<usize>,
}

impl Schedule {
    /// Fails if a config is missing.
    pub fn new(plan: &Plan) -> Result<Self> {
        let scenarios = plan
            .games
            .iter()
            .map(|(board, rules, _)| Scenario::new(board, rules))
            .collect::<Result<_>>()?;
        // The rare games are the slow ones, so they start first.
        let slots = plan
            .games
            .iter()
            .enumerate()
            .rev()
            .flat_map(|(scenario, &(.., games))| vec![scenario; games]);
        Ok(Self { scenarios, slots: slots.collect() })
    }
}

impl Trainer {
    /// The state before the first batch.
    pub fn new(schedule: &Schedule, seed: u64, batches: u64) -> Self {
        let (zero, mut moments) = (vec![[0.0; UNITS]; INPUTS + 1], Moments::new(INPUTS));
        let mut trainer = Self {
            seed,
            batches,
            done: 0,
            whitening: moments.root(0.0),
            weights: zero.clone(),
            averaged: zero.clone(),
            momentum: zero.clone(),
            squares: zero,
            critics: vec![Critic::default(); schedule.scenarios.len()],
        };
        let mut cells = 0.0;
        for batch in 0..WARM_UP_BATCHES {
            for (episode, _) in trainer.play(schedule, batches + batch) {
                for list in episode.steps.iter().map(|step| &step.shortlist) {
                    list.inputs
                        .iter()
                        .for_each(|inputs| moments.add(&[&list.position[..], inputs].concat()));
                    cells += list.inputs.len() as f64;
                }
            }
        }
        moments.scale(1.0 / cells);
        trainer.whitening = moments.root(WHITENING_RIDGE);
        let mut rng = Seeds::new(seed, u64::MAX);
        for weight in trainer.weights[..INPUTS].iter_mut().flat_map(|row| &mut row[1..]) {
            *weight = 2.0 * (rng.for_player() as f32 / u32::MAX as f32) - 1.0;
        }
        trainer.averaged = trainer.weights.clone();
        trainer
    }

    /// Learns from one batch. Returns each game's scenario, and its shots less luck.
    pub fn train_batch(&mut self, schedule: &Schedule) -> Vec<(usize, f32)> {
        let played = self.play(schedule, self.done);
        let mut gradient = vec![[0.0; UNITS]; INPUTS + 1];
        for (_, part) in &played {
            gradient.iter_mut().zip(&part.0).for_each(|(sum, row)| add_scaled(sum, row, 1.0));
        }
        by_unit(&mut gradient, |column| self.whitening.divide(column));
        let rate = self.scheduled(LEARNING_RATES)
            * (BATCHES_AT_FULL_RATE / self.batches as f32).min(1.0).sqrt();
        self.done += 1;
        let [first_correction, second_correction] =
            [BETA_1, BETA_2].map(|memory| 1.0 - memory.powf(self.done as f32));
        let update_rate = (1.0 / (AVERAGED_SHARE * self.done as f32)).min(1.0);
        for (row, unit) in (0..=INPUTS).flat_map(|row| (0..UNITS).map(move |unit| (row, unit))) {
            let (slope, momentum, square) =
                (gradient[row][unit], &mut self.momentum[row][unit], &mut self.squares[row][unit]);
            *momentum += (1.0 - BETA_1) * (slope - *momentum);
            *square += (1.0 - BETA_2) * (slope * slope - *square);
            self.weights[row][unit] += rate * *momentum
                / first_correction
                / ((*square / second_correction).sqrt() + f32::EPSILON);
            self.averaged[row][unit] +=
                update_rate * (self.weights[row][unit] - self.averaged[row][unit]);
        }
        schedule
            .slots
            .iter()
            .zip(played)
            .map(|(&scenario, (episode, _))| (scenario, episode.fair_shots))
            .collect()
    }

    /// The averaged network so far.
    pub fn network(&self) -> Network {
        self.unwhitened(&self.averaged)
    }

    /// The mean shots, less luck, that a network needs in a scenario when it always takes its best
    /// cell. None of the games was trained on.
    pub fn evaluate(
        &self,
        network: &Network,
        schedule: &Schedule,
        scenario: usize,
        games: u64,
    ) -> (f64, f64) {
        let play = |game| {
            let seed = Seeds::new(!self.seed, game).for_layout();
            f64::from(
                Episode::play(
                    schedule.scenarios[scenario].board(seed),
                    network,
                    &self.critics[scenario],
                    f32::EPSILON,
                    seed,
                )
                .fair_shots,
            )
        };
        crate::mean_and_error(&(0..games).into_par_iter().map(play).collect::<Vec<_>>())
    }

    /// Plays a batch, updates the critics, and returns each game with its gradient.
    fn play(&mut self, schedule: &Schedule, batch: u64) -> Vec<(Episode, Box<Network>)> {
        let (network, temperature) = (self.unwhitened(&self.weights), self.scheduled(TEMPERATURES));
        let game = |(slot, &scenario): (usize, &usize)| {
            let mut seeds =
                Seeds::new(self.seed, batch * schedule.slots.len() as u64 + slot as u64);
            let (board, critic) =
                (schedule.scenarios[scenario].board(seeds.for_layout()), &self.critics[scenario]);
            let episode = Episode::play(board, &network, critic, temperature, seeds.for_layout());
            let mut gradient = Box::new(Network([[0.0; UNITS]; INPUTS + 1]));
            episode.add_gradient(&network, critic, &mut gradient);
            (episode, gradient)
        };
        let played: Vec<_> =
            schedule.slots.par_iter().enumerate().with_max_len(1).map(game).collect();
        for (scenario, critic) in self.critics.iter_mut().enumerate() {
            let own = schedule.slots.iter().zip(&played).filter(|&(&slot, _)| slot == scenario);
            let steps = own.flat_map(|(_, (episode, _))| &episode.steps);
            critic.luck.learn(
                steps
                    .clone()
                    .step_by(STEPS_PER_EXAMPLE)
                    .map(|step| (step.luck, step.misses - critic.misses_left.of(&step.terms))),
            );
            critic.misses_left.learn(
                steps.clone().step_by(STEPS_PER_EXAMPLE).map(|step| (step.terms, step.fair_misses)),
            );
            let misses_left = critic.misses_left.clone();
            critic.update_noise(steps.map(|step| misses_left.of(&step.terms) - step.fair_misses));
        }
        played
    }

    fn scheduled(&self, [first, last]: [f32; 2]) -> f32 {
        first + (last - first) * self.done as f32 / self.batches as f32
    }

    /// The network as the library uses it, on raw features.
    fn unwhitened(&self, weights: &Weights) -> Network {
        let scale = |row: usize, unit: usize| {
            if unit == 0 || row == INPUTS { RATING_SCALE } else { HIDDEN_SCALE }
        };
        let mut rows = std::array::from_fn(|row| {
            std::array::from_fn(|unit| weights[row][unit] * scale(row, unit))
        });
        by_unit(&mut rows, |column| self.whitening.divide_by_transpose(column));
        rows[POSITION_INPUTS][0] += SCORE_WEIGHT;
        rows[INPUTS][0] = 1.0;
        Network(rows)
    }
}

/// Changes each unit's weights from the inputs, as one vector.
fn by_unit(rows: &mut [Layer], change: impl Fn(&mut [f64])) {
    for unit in 0..UNITS {
        let mut column: Vec<f64> = rows[..INPUTS].iter().map(|row| row[unit].into()).collect();
        change(&mut column);
        rows.iter_mut().zip(column).for_each(|(row, weight)| row[unit] = weight as f32);
    }
}
