//! Teaches `hard`'s networks by play. `docs/training.md` explains the method.

mod algebra;
mod critic;
mod episode;
pub mod scenarios;
pub mod training;

/// Rating a shot makes many small maps, and the system's allocator would take an eighth of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The mean and its standard error.
pub fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (
        mean,
        (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0) / count)
            .sqrt(),
    )
}
