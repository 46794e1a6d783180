//! Grading a mended copy as any submission is graded, and weighing it against the program as handed in.

use std::cell::Cell;

use anyhow::Result;

use crate::assignment::{Assignment, Sheet, Task};
use crate::judge::marking::{behavior, is_right, mark};
use crate::mend::LONGEST_FILE;
use crate::model::{
    CheckResult, MendedCheck, Outcome, Points, Slip, SlipEdit, SlipKind, SourceFile, Submission, Work,
};
use crate::source::{is_given, own_files};

pub struct SlipSearch<'a> {
    pub assignment: &'a Assignment,
    pub submission: &'a Submission,
    pub task: &'a Task<'a>,
    /// Of the program as handed in.
    pub checks: &'a [CheckResult],
    /// Whether a run met the limit on wall time, so that another search might end otherwise.
    pub met_wall: Cell<bool>,
}

pub struct MendedCopy {
    pub edits: Vec<SlipEdit>,
    pub checks: Vec<CheckResult>,
}

impl SlipSearch<'_> {
    pub(super) fn behavior(&self) -> impl Iterator<Item = &CheckResult> {
        behavior(self.checks)
    }

    pub(super) fn grade(&self, work: &Work, edits: Vec<SlipEdit>) -> Result<MendedCopy> {
        let marks = mark(self.assignment, &Task { work, ..*self.task }, Sheet::new)?;
        self.met_wall.set(self.met_wall.get() || marks.usage.met_wall);
        Ok(MendedCopy { edits, checks: marks.checks })
    }

    pub(super) fn slip(&self, kind: SlipKind, copy: MendedCopy) -> Slip {
        let differs = |(mended, own): &(&CheckResult, &CheckResult)| {
            (mended.outcome, mended.cases()) != (own.outcome, own.cases())
        };
        let checks = copy.checks.iter().zip(self.checks).filter(differs).map(|(check, _)| MendedCheck {
            id: check.id.clone(),
            outcome: check.outcome,
            cases: check.cases(),
        });
        let checks = checks.collect();
        Slip { kind, edits: copy.edits, score: Points::ZERO, checks, hinted: true, accepted: None }
    }
}

impl MendedCopy {
    /// How many behavior checks it passes. Points are left out, since they may change without a new search.
    pub fn passes(&self) -> usize {
        behavior(&self.checks).filter(|check| check.outcome == Outcome::Pass).count()
    }

    pub fn is_right(&self) -> bool {
        is_right(&self.checks)
    }
}

/// The files of a work that may be edited.
pub fn editable(work: &Work) -> Vec<SourceFile> {
    let is_own = |file: &&SourceFile| !is_given(&file.path) && file.text.len() <= LONGEST_FILE;
    own_files(work).into_iter().filter(is_own).cloned().collect()
}
