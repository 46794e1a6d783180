//! Testing graders on their own right and wrong programs.

mod fixtures;
mod mutants;
mod parallel;
mod verdicts;

pub use fixtures::{FixtureProgram, Fixtures};
pub use mutants::{Mutation, mutate};
pub use verdicts::{ProgramVerdict, judge_all};

use crate::assignment::{Assignment, Workshop};
use crate::model::Seed;

/// A grader under test, and the means to test it.
pub struct GraderTrial<'a> {
    pub assignment: &'a Assignment,
    pub fixtures: &'a Fixtures,
    pub seed: Seed,
    pub workshop: &'a dyn Workshop,
    pub jobs: usize,
    /// Told how many programs are done, and of how many.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}
