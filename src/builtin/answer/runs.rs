//! The runs of one program, which are read together once they have all been made.

use anyhow::Result;

use super::typist::Typist;
use crate::assignment::{Lab, Sheet, Task};
use crate::model::{Case, Ending, Finding, Outcome, Run, Stream};
use crate::read::{self, Page};

/// A program that has hung this often would only hang again.
const MOST_HANGS: usize = 3;

#[derive(Default)]
pub struct Runs {
    pub all: Vec<Run>,
}

impl Runs {
    /// Whether more runs would tell nothing new.
    pub fn are_enough(&self, sheet: &Sheet<'_>) -> bool {
        let hangs = self.all.iter().filter(|run| matches!(run.ending, Ending::Limit(_)));
        hangs.count() >= MOST_HANGS || sheet.is_settled()
    }

    /// Runs one more case, unless there are enough, and rules on how it ends.
    pub fn add(
        &mut self,
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
        case: &Case,
        mut typist: Typist,
    ) -> Result<()> {
        if !self.are_enough(sheet) {
            self.keep(lab.run_interactive(case, &mut typist)?, sheet);
        }
        Ok(())
    }

    pub fn keep(&mut self, run: Run, sheet: &mut Sheet<'_>) {
        sheet.ended(&run);
        self.all.push(run);
    }

    /// Rules on standard output alone if all is well there, and otherwise on both streams.
    pub fn judge(
        &self,
        task: &Task<'_>,
        sheet: &mut Sheet<'_>,
        ceiling: f64,
        rule: impl Fn(Vec<Page>, &mut Sheet<'_>),
    ) {
        let out = read::pages(self.all.iter().map(|run| run.transcript.out()), ceiling);
        if self.all.iter().any(|run| !run.transcript.only(Stream::Err).is_empty()) {
            let mut trial = Sheet::new(task.manifest);
            rule(out.clone(), &mut trial);
            let missed = |id: &str| trial.outcome(id).is_some_and(|outcome| outcome != Outcome::Pass);
            if task.manifest.checks.iter().any(|check| !check.id.ends_with(".ends") && missed(&check.id)) {
                return rule(read::pages(self.all.iter().map(|run| run.transcript.merged()), ceiling), sheet);
            }
        }
        rule(out, sheet);
    }
}

/// As [`Sheet::absent`], with a finding of one's own.
pub fn fail_unless_cut_short(sheet: &mut Sheet<'_>, check: &str, run: &Run, finding: Finding) {
    if run.ending.is_clean() { sheet.fail(check, finding.on(run)) } else { sheet.absent(check, run, "") }
}

/// Asks for review of a check on randomness if the program fixes its own seed.
pub fn doubt_constant_seed(lab: &dyn Lab, sheet: &mut Sheet<'_>, check: &str) {
    if let Some(location) = lab.constant_seed() {
        let finding = Finding::new("the generator has a constant seed, so every run draws the same numbers");
        sheet.review(check, finding.at(location));
    }
}
