//! Elo ratings: a maximum-likelihood fit of the Bradley-Terry model.

pub const MEAN_RATING: f64 = 1500.0;
/// A lead of 400 points wins ten games for each that it loses.
const POINTS_PER_NAT: f64 = 400.0 / std::f64::consts::LN_10;
/// Virtual drawn games for each bot, shared among its opponents. They keep its rating finite.
const PRIOR_DRAWS: f64 = 1.0;
/// Newton's method overshoots from far away, so each step is capped, in nats.
const MAX_STEP: f64 = 1.0;
const TOLERANCE: f64 = 1e-10;
const MAX_ITERATIONS: usize = 2_000;
/// Two ratings differ significantly if they are this many standard errors apart.
const SIGNIFICANT_ERRORS: f64 = 2.0;

type Matrix = Vec<Vec<f64>>;

pub struct Ratings {
    strengths: Vec<f64>,
    /// Valid only for contrasts: sums whose weights add up to 0.
    covariance: Matrix,
}

impl Ratings {
    /// `wins(a, b)` is the number of games that bot `a` won against `b`.
    pub fn fit(bots: usize, wins: impl Fn(usize, usize) -> u64) -> Self {
        let score = |bot, other| wins(bot, other) as f64 + PRIOR_DRAWS / 2.0 / (bots - 1) as f64;
        let (mut strengths, mut covariance) = (vec![0.0_f64; bots], Matrix::new());
        for _ in 0..MAX_ITERATIONS {
            // The games do not determine the mean. Starting the matrix at 1 pins it down.
            let (mut gradient, mut information) = (vec![0.0; bots], vec![vec![1.0; bots]; bots]);
            for (bot, other) in (0..bots)
                .flat_map(|bot| (0..bots).map(move |other| (bot, other)))
                .filter(|(bot, other)| bot != other)
            {
                let [winning, losing] = [1.0, -1.0]
                    .map(|sign| 1.0 / (1.0 + (sign * (strengths[other] - strengths[bot])).exp()));
                let (won, lost) = (score(bot, other), score(other, bot));
                gradient[bot] += won * losing - lost * winning;
                information[bot][bot] += (won + lost) * winning * losing;
                information[bot][other] -= (won + lost) * winning * losing;
            }
            covariance = inverse(information);
            let steps: Vec<f64> = covariance.iter().map(|row| dot(row, &gradient)).collect();
            let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
            strengths
                .iter_mut()
                .zip(steps)
                .for_each(|(strength, step)| *strength += step / (longest / MAX_STEP).max(1.0));
            if longest < TOLERANCE {
                break;
            }
        }
        Self { strengths, covariance }
    }

    /// A bot's rating and its standard error.
    pub fn of(&self, bot: usize) -> (f64, f64) {
        let bots = self.strengths.len();
        let (lead, error) = self.lead(bot, &vec![1.0 / bots as f64; bots]);
        (MEAN_RATING + lead, error)
    }

    pub fn can_tell_apart(&self, bot: usize, other: usize) -> bool {
        let (lead, error) = self
            .lead(bot, &Vec::from_iter((0..self.strengths.len()).map(|it| f64::from(it == other))));
        lead.abs() > SIGNIFICANT_ERRORS * error
    }

    /// A bot's lead over a weighted mean of all the bots, in points, and its standard error.
    fn lead(&self, bot: usize, weights: &[f64]) -> (f64, f64) {
        let contrast = Vec::from_iter(
            weights.iter().enumerate().map(|(other, weight)| f64::from(other == bot) - weight),
        );
        let variance =
            dot(&contrast, &Vec::from_iter(self.covariance.iter().map(|row| dot(row, &contrast))));
        (
            POINTS_PER_NAT * dot(&contrast, &self.strengths),
            POINTS_PER_NAT * variance.max(0.0).sqrt(),
        )
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Gauss-Jordan elimination, in place. A positive definite matrix needs no pivoting.
fn inverse(mut matrix: Matrix) -> Matrix {
    for at in 0..matrix.len() {
        let pivot = std::mem::replace(&mut matrix[at][at], 1.0);
        let scaled: Vec<f64> = matrix[at].iter().map(|value| value / pivot).collect();
        for row in &mut matrix {
            let factor = std::mem::take(&mut row[at]);
            row.iter_mut().zip(&scaled).for_each(|(value, scaled)| *value -= factor * scaled);
        }
        matrix[at] = scaled;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn simulated(truth: &[f64], games: u64, seed: u64) -> Ratings {
        let (mut rng, mut wins) =
            (Xoshiro256PlusPlus::seed_from_u64(seed), vec![vec![0; truth.len()]; truth.len()]);
        for [other, bot] in crate::arena::pairings::draw(truth.len(), seed) {
            let chance = 1.0 / (1.0 + 10f64.powf((truth[other] - truth[bot]) / 400.0));
            wins[bot][other] = (0..games).filter(|_| rng.random_bool(chance)).count() as u64;
            wins[other][bot] = games - wins[bot][other];
        }
        Ratings::fit(truth.len(), |bot, other| wins[bot][other])
    }

    #[test]
    fn players_of_known_strength_are_rated_rightly_and_so_are_the_errors() {
        let truth = [1100.0, 1400.0, 1500.0, 1500.0, 1650.0, 1850.0];
        let fits: Vec<Ratings> = (0..300).map(|seed| simulated(&truth, 100, seed)).collect();
        for (bot, truth) in truth.into_iter().enumerate() {
            let misses = || fits.iter().map(|fit| (fit.of(bot).0 - truth) / fit.of(bot).1);
            let (bias, spread) = (
                misses().sum::<f64>() / 300.0,
                (misses().map(|miss| miss * miss).sum::<f64>() / 300.0).sqrt(),
            );
            assert!(
                bias.abs() < 0.2 && (0.85..1.15).contains(&spread),
                "{truth}: {bias}, {spread}"
            );
        }
        let told_apart =
            |one, other| fits.iter().filter(|fit| fit.can_tell_apart(one, other)).count();
        assert!((3..30).contains(&told_apart(2, 3)) && told_apart(4, 5) == 300);
    }

    #[test]
    fn the_errors_are_as_honest_when_each_bot_meets_only_a_sample() {
        let truth = Vec::from_iter((0..100).map(|bot| 1203.0 + 6.0 * f64::from(bot)));
        let misses = Vec::from_iter((0..10).flat_map(|seed| {
            let fit = simulated(&truth, 30, seed);
            (0..).zip(&truth).map(move |(bot, truth)| (fit.of(bot).0 - truth) / fit.of(bot).1)
        }));
        let spread = (dot(&misses, &misses) / misses.len() as f64).sqrt();
        assert!((0.9..1.1).contains(&spread), "{spread}");
    }

    #[test]
    fn ratings_are_finite_and_in_order_when_every_pairing_is_a_whitewash() {
        for (bots, games) in [(3, 1), (3, 1_000_000_000), (64, 1_000)] {
            let fit = Ratings::fit(bots, |bot, other| if bot > other { games } else { 0 });
            assert!((0..bots).all(|bot| fit.of(bot).0.is_finite() && fit.of(bot).1.is_finite()));
            assert!(
                (1..bots).all(|bot| fit.of(bot).0 > fit.of(bot - 1).0),
                "{bots} bots, {games} games"
            );
        }
        assert_eq!(Ratings::fit(1, |_, _| 0).of(0).0, 1500.0);
    }
}
