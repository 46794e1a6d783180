//! The runs of one program, which are read together once they have all been made.

use anyhow::Result;

use crate::assignment::{Lab, Sheet, Task};
use crate::dialogue::Script;
use crate::model::{Case, Finding, Outcome, Run, Stream};
use crate::read::{self, Page};

pub struct Runs {
    pub script: Script,
    pub all: Vec<Run>,
}

impl Runs {
    pub fn new(script: Script) -> Self {
        Self { script, all: Vec::new() }
    }

    /// Runs one more case on these inputs, unless more would tell nothing new, and rules on how it ends.
    pub fn add(
        &mut self,
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
        case: &Case,
        inputs: &[String],
    ) -> Result<()> {
        if !sheet.is_settled() {
            self.keep(self.script.run(lab, case, inputs)?, sheet);
        }
        Ok(())
    }

    pub fn keep(&mut self, run: Run, sheet: &mut Sheet<'_>) {
        sheet.ended(&run);
        sheet.note_hang(&run);
        self.all.push(run);
    }

    /// Rules on standard output alone if all is well there, and otherwise on both streams.
    pub fn judge(
        &self,
        task: &Task<'_>,
        sheet: &mut Sheet<'_>,
        ceiling: f64,
        mut rule: impl FnMut(Vec<Page>, &mut Sheet<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut has_errors =
            self.all.iter().any(|run| run.transcript.chunks.iter().any(|chunk| chunk.stream == Stream::Err));
        if has_errors {
            let mut trial = Sheet::new(task.manifest);
            rule(read::pages_of(&self.all, false, ceiling), &mut trial)?;
            let missed = |id: &str| trial.outcome(id).is_some_and(|outcome| outcome != Outcome::Pass);
            has_errors =
                task.manifest.checks.iter().any(|check| !check.id.ends_with(".ends") && missed(&check.id));
        }
        rule(read::pages_of(&self.all, has_errors, ceiling), sheet)
    }
}

/// One run's output on both streams, as an experiment reads it.
pub fn page(run: &Run) -> Page {
    read::pages_of([run], true, 0.0).remove(0)
}

/// Asks for review of a check on randomness if the program fixes its own seed.
pub fn doubt_constant_seed(lab: &dyn Lab, sheet: &mut Sheet<'_>, check: &str) {
    if let Some(location) = lab.constant_seed() {
        let finding = Finding::new("the generator has a constant seed, so every run draws the same numbers");
        sheet.review(check, finding.at(location));
    }
}
