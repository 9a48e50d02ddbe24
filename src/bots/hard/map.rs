//! A number for each cell, with the arithmetic that scoring needs.

use std::ops::{Index, IndexMut};

use crate::bots::ranked_cells::highest;
use crate::rules::area::Area;
use crate::{Cell, Size};

/// Keeps a divisor above 0.
pub(super) const TINY: f32 = 1e-9;
/// Values that differ by less than this share are as good as equal.
const NEAR_TIE: f32 = 0.002;

#[derive(Clone)]
pub(super) struct Map {
    pub size: Size,
    values: Vec<f32>,
}

impl Map {
    pub fn zero(size: Size) -> Self {
        Self { size, values: vec![0.0; size.area()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> f32) -> Self {
        let mut values = Vec::with_capacity(size.area());
        size.cells().map(value).for_each(|value| values.push(value));
        Self { size, values }
    }

    pub fn map(&self, value: impl Fn(f32) -> f32) -> Self {
        self.zip(self, |own, _| value(own))
    }

    pub fn zip(&self, other: &Self, value: impl Fn(f32, f32) -> f32) -> Self {
        let values = self.values.iter().zip(&other.values).map(|(&a, &b)| value(a, b)).collect();
        Self { size: self.size, values }
    }

    pub fn add(&mut self, area: Area, value: f32) {
        self.offsets(area).for_each(|at| self.values[at] += value);
    }

    pub fn over(&self, area: Area) -> impl Iterator<Item = f32> {
        self.offsets(area).map(|at| self.values[at])
    }

    /// A ship's area is one row or one column.
    fn offsets(&self, area: Area) -> impl Iterator<Item = usize> + use<> {
        let first = usize::from(area.top) * self.size.cols + usize::from(area.left);
        let step = if area.is_vertical() { self.size.cols } else { 1 };
        (0..area.len()).map(move |index| first + index * step)
    }

    pub fn sum(&self) -> f32 {
        self.values.iter().sum()
    }

    pub fn peak(&self) -> f32 {
        self.values.iter().fold(TINY, |peak, &value| if value > peak { value } else { peak })
    }

    /// Scaled to a peak of 1.
    pub fn scaled(&self) -> Self {
        let peak = self.peak();
        self.map(|value| value / peak)
    }

    pub fn squared(&self) -> Self {
        self.map(|value| value * value)
    }

    /// Breaks near ties by `noise`.
    pub fn jittered(&self, noise: &Self) -> Self {
        self.zip(noise, |value, noise| value * (1.0 + NEAR_TIE * noise))
    }

    /// Up to `count` cells that are above `floor`, the highest first.
    pub fn best(&self, count: usize, floor: f32) -> Vec<Cell> {
        highest(self.size.cells().filter(|&it| self[it] > floor), count, |it| self[it].into())
    }
}

impl Index<Cell> for Map {
    type Output = f32;

    fn index(&self, cell: Cell) -> &f32 {
        &self.values[cell.row * self.size.cols + cell.col]
    }
}

impl IndexMut<Cell> for Map {
    fn index_mut(&mut self, cell: Cell) -> &mut f32 {
        &mut self.values[cell.row * self.size.cols + cell.col]
    }
}
