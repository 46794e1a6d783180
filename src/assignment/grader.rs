//! What a grader is, and what it is given.

use std::io::{BufRead, Write};

use anyhow::Result;

use super::{Lab, Sheet, Workshop};
use crate::manifest::Manifest;
use crate::model::{BadInput, Case, Seed, Work};

/// Rules on one assignment's checks. It sees no points.
pub trait Grader: Send + Sync {
    /// Runs the reference as the assignment's program would run.
    fn reference(&self, console: &mut Console<'_>) -> Result<()>;

    /// Rules on what the text alone decides, beyond the shared rules. It is called even when the
    /// program does not compile, and is all that is called for a document.
    fn inspect(&self, _task: &Task<'_>, _sheet: &mut Sheet<'_>) {}

    /// Rules on everything else, by running the compiled program. Where kinds have every check, nothing is left.
    fn grade(&self, _task: &Task<'_>, _lab: &mut dyn Lab, _sheet: &mut Sheet<'_>) -> Result<()> {
        Ok(())
    }
}

/// A grader with its manifest, to which the TA's settings have been applied.
pub struct Assignment {
    pub manifest: Manifest,
    /// The statement that `fairmark show` prints.
    pub statement: String,
    /// Starter files, as name and text.
    pub starter: Vec<(String, String)>,
    /// Changes whenever anything that a grader's folder holds does. Empty for a built-in grader.
    pub fingerprint: String,
    pub grader: Box<dyn Grader>,
}

/// One submission to grade.
pub struct Task<'a> {
    pub manifest: &'a Manifest,
    pub work: &'a Work,
    pub seed: Seed,
    /// For a grader that needs a second program, such as the TA's solution.
    pub workshop: &'a dyn Workshop,
}

impl Task<'_> {
    /// A case with the assignment's limits and a seed of its own.
    pub fn case(&self, name: impl Into<String>) -> Case {
        Case::new(name, self.seed, self.manifest.limits)
    }
}

/// The terminal on which a reference runs.
pub struct Console<'a> {
    pub args: &'a [String],
    pub seed: Seed,
    pub input: &'a mut dyn BufRead,
    pub output: &'a mut dyn Write,
}

impl Console<'_> {
    /// Appends the next line that was typed, and gives its length, which is 0 at the end of the input.
    pub fn read_line(&mut self, line: &mut String) -> Result<usize> {
        self.input.read_line(line).map_err(|error| BadInput::error(format!("cannot read the input: {error}")))
    }
}
