//! The input of one run.

use std::collections::BTreeMap;

use super::{Limits, Seed};

/// A steered draw that gives the bottom of any range. Exactly 0.0 is never drawn.
pub const LOWEST_DRAW: f64 = 1e-9;
/// A steered draw that gives the top of any range.
pub const HIGHEST_DRAW: f64 = 1.0 - 1e-9;

/// Everything that decides how one run goes.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// Names the case in reports and for `fairmark replay`: short, unique and without spaces.
    pub name: String,
    pub args: Vec<String>,
    /// Read first, a line a read. After it the input source answers, or input ends.
    pub stdin: String,
    /// Seeds the one stream that all the program's random sources share.
    pub seed: Seed,
    /// Values in (0, 1) that replace draws, by the draw's position from 0. `nextInt(b)` gives
    /// floor(u·b). An unbounded `nextInt()` gives 0 for [`LOWEST_DRAW`], and for [`HIGHEST_DRAW`] a
    /// value whose remainder is the largest for the usual divisors.
    pub steer: BTreeMap<usize, f64>,
    /// How many draws to log in [`Run::draws`](super::Run::draws).
    pub draw_log: usize,
    /// Whether to fill [`Run::arrays`](super::Run::arrays).
    pub observe: bool,
    /// Whether to fill [`Chunk::origins`](super::Chunk::origins).
    pub origins: bool,
    /// Whether its input may not be what the program wants, so that a hang in it says nothing of later runs.
    pub is_experiment: bool,
    /// Whether `new Random(42)` gives Java's own sequence, instead of the shared stream.
    pub honour_seeds: bool,
    /// Whether `assert` statements run, as they do in tests.
    pub assertions: bool,
    pub limits: Limits,
    /// The edit to switch on, in a copy of the program that holds many.
    pub edit: Option<EditChoice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EditChoice {
    /// The number of the piece of code that holds the edit.
    pub host: u32,
    pub edit: u32,
}

impl Case {
    /// A case with no input, whose seed follows from its name.
    pub fn new(name: impl Into<String>, seed: Seed, limits: Limits) -> Self {
        let name = name.into();
        Self {
            seed: seed.derive(&name),
            name,
            args: Vec::new(),
            stdin: String::new(),
            steer: BTreeMap::new(),
            draw_log: 0,
            observe: false,
            origins: false,
            is_experiment: false,
            honour_seeds: false,
            assertions: false,
            limits,
            edit: None,
        }
    }

    pub fn with_args(mut self, args: impl IntoIterator<Item = impl ToString>) -> Self {
        self.args = args.into_iter().map(|arg| arg.to_string()).collect();
        self
    }
}
