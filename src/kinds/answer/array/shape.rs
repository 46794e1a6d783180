//! What an assignment's array should hold, and what a program's did.

use crate::model::{Rng, Run, joined};
use crate::read::Page;

/// `count` whole numbers from `low` to `top`.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub count: usize,
    pub low: i64,
    pub top: i64,
    /// Whether `low` and `top` themselves must be able to come up.
    pub inclusive: bool,
}

impl Shape {
    /// How many different values there are.
    pub fn span(self) -> f64 {
        (self.top - self.low + 1) as f64
    }

    pub fn allows(self, value: f64) -> bool {
        (self.low as f64..=self.top as f64).contains(&value) && value.fract() == 0.0
    }

    /// Random values up to `top`. They are held as `f64`, like the arrays seen in students' programs.
    pub fn random(self, rng: &mut Rng, top: i64) -> Vec<f64> {
        (0..self.count).map(|_| rng.between(self.low, top.max(self.low)) as f64).collect()
    }
}

/// A program's array, which it may have sorted or overwritten since it was filled.
#[derive(Clone, Debug, Default)]
pub struct SeenArray {
    /// The values that the answer should be about.
    pub values: Vec<f64>,
    /// The same array at the other end of the run.
    pub other: Vec<f64>,
}

/// The runs whose array is known, with their arrays and their output less its listings.
#[derive(Default)]
pub struct ArrayRuns<'a> {
    pub runs: Vec<&'a Run>,
    pub data: Vec<SeenArray>,
    pub pages: Vec<Page>,
}

impl ArrayRuns<'_> {
    /// One run's array, for a finding's input.
    pub fn describe(&self, run: usize) -> String {
        format!("the array {}", joined(&self.data[run].values, " "))
    }
}
