//! Arithmetic on a vector register's worth of numbers, written for the compiler to vectorise.
//!
//! It wraps around, so a result is exact whenever it fits, however large the values on the way.

use std::num::Wrapping;
use std::ops::{Add, BitAnd, Mul, Sub};

pub(super) trait Word:
    Copy
    + Default
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
{
    /// Twice as wide, to hold sums of words.
    type Sum: Copy + Default + Add<Output = Self::Sum> + Into<u64>;

    /// All ones or all zeros.
    fn mask(is_set: bool) -> Self;
    fn widened(self) -> Self::Sum;
}

macro_rules! word {
    ($word:ty, $sum:ty) => {
        impl Word for Wrapping<$word> {
            type Sum = $sum;

            #[inline(always)]
            fn mask(is_set: bool) -> Self {
                -Wrapping(<$word>::from(is_set))
            }

            #[inline(always)]
            fn widened(self) -> $sum {
                self.0.into()
            }
        }
    };
}

word!(u16, u32);
word!(u32, u64);

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes<W, const N: usize>(pub [W; N]);

impl<W: Word, const N: usize> Lanes<W, N> {
    #[inline(always)]
    pub fn zero() -> Self {
        Self([W::default(); N])
    }

    #[inline(always)]
    pub fn sum(self) -> u64 {
        self.0.iter().fold(W::Sum::default(), |sum, word| sum + word.widened()).into()
    }
}

macro_rules! lane_by_lane {
    ($operator:ident, $method:ident) => {
        impl<W: Word, const N: usize> $operator for Lanes<W, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for lane in 0..N {
                    self.0[lane] = self.0[lane].$method(other.0[lane]);
                }
                self
            }
        }
    };
}

lane_by_lane!(Add, add);
lane_by_lane!(Sub, sub);
lane_by_lane!(Mul, mul);
lane_by_lane!(BitAnd, bitand);
