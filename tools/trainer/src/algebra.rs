//! Just enough linear algebra for least squares.

use serde::{Deserialize, Serialize};

/// Keeps a column that never varies from making the matrix singular.
const MIN_RIDGE: f64 = 1e-4;

/// Sums of products of pairs of values, in a lower triangle.
#[derive(Clone, Serialize, Deserialize)]
pub struct Moments(Vec<Vec<f64>>);

/// The Cholesky factor `L` of some moments.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cholesky(Vec<Vec<f64>>);

impl Moments {
    pub fn new(size: usize) -> Self {
        Self((1..=size).map(|length| vec![0.0; length]).collect())
    }

    pub fn add(&mut self, values: &[f32]) {
        for (row, &value) in self.0.iter_mut().zip(values) {
            row.iter_mut().zip(values).for_each(|(sum, &other)| *sum += f64::from(value * other));
        }
    }

    pub fn scale(&mut self, factor: f64) {
        self.0.iter_mut().flatten().for_each(|sum| *sum *= factor);
    }

    /// Factors the matrix. Each diagonal entry is raised by `ridge` times that value's variance.
    pub fn root(&self, ridge: f64) -> Cholesky {
        let mut root = self.0.clone();
        for (row, sums) in self.0.iter().enumerate() {
            for col in 0..=row {
                let rest =
                    sums[col] - (0..col).map(|at| root[row][at] * root[col][at]).sum::<f64>();
                let variance = sums[row] - sums[0] * sums[0] / self.0[0][0].max(MIN_RIDGE);
                root[row][col] = if col < row {
                    rest / root[col][col]
                } else {
                    (rest.max(0.0) + ridge * variance.max(0.0) + MIN_RIDGE).sqrt()
                };
            }
        }
        Cholesky(root)
    }
}

impl Cholesky {
    /// Divides by `L`, which makes values of those moments uncorrelated.
    pub fn divide(&self, values: &mut [f64]) {
        for (at, row) in self.0.iter().enumerate() {
            values[at] = (values[at]
                - row[..at].iter().zip(&*values).map(|(a, b)| a * b).sum::<f64>())
                / row[at];
        }
    }

    pub fn divide_by_transpose(&self, values: &mut [f64]) {
        for (at, row) in self.0.iter().enumerate().rev() {
            values[at] /= row[at];
            (0..at).for_each(|before| values[before] -= row[before] * values[at]);
        }
    }
}
