//! Search patterns. A lattice is every `n`th diagonal, which no ship of length `n` can avoid.

use super::map::Map;
use crate::Cell;

/// For each cell, the weight of the lattices of this `spacing` that pass through it. Lattices with
/// less `need` on them are closer to finished, and weigh more.
pub(super) fn blend(spacing: usize, need: &Map) -> Map {
    let size = need.size;
    let phases: Vec<usize> = (0..spacing).cycle().take(size.rows + size.cols).collect();
    let lattices =
        |Cell { row, col }: Cell| [phases[row + col], spacing + phases[row + size.cols - 1 - col]];
    let mut costs = vec![0.0; 2 * spacing];
    size.cells().for_each(|cell| {
        lattices(cell).into_iter().for_each(|lattice| costs[lattice] += need[cell])
    });
    let least = costs.iter().copied().fold(f32::MAX, f32::min);
    let weight = |extra: f32| 1.0 / (1.0 + extra + extra * extra * extra);
    let weights: Vec<f32> = costs.iter().map(|cost| weight(cost - least)).collect();
    let total: f32 = weights.iter().sum();
    Map::from_fn(size, |cell| {
        lattices(cell).iter().map(|&lattice| weights[lattice]).sum::<f32>() / total
    })
}
