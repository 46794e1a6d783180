//! Seeds, and the random numbers that graders and references take from them.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

/// Fixes every random choice, ours and the student's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed used when none is given.
    pub const DEFAULT: Self = Self(1);

    /// An unrelated seed for the named purpose.
    pub fn derive(self, purpose: &str) -> Self {
        let scramble = |state: u64| Pcg64Mcg::seed_from_u64(state).next_u64();
        Self(purpose.bytes().fold(scramble(self.0), |state, byte| scramble(state ^ u64::from(byte))))
    }

    pub fn rng(self) -> Rng {
        Rng(Pcg64Mcg::seed_from_u64(self.0))
    }
}

/// A reproducible stream of random numbers.
#[derive(Clone, Debug)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    /// Uniform in [0, 1).
    pub fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Uniform in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.unit() * bound as f64) as usize
    }

    /// Uniform in `low..=high`.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        low + (self.unit() * (high - low + 1) as f64) as i64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
