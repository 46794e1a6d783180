//! Marking one work: its rules, its compilation and its grader's checks.

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, anyhow};

use super::compile;
use crate::assignment::{Assignment, ProcessDied, Sheet, Task, Usage};
use crate::manifest::{Entry, Manifest};
use crate::model::{CheckResult, Kind};
use crate::rules;

pub struct MarkedChecks {
    pub checks: Vec<CheckResult>,
    pub notes: Vec<String>,
    pub usage: Usage,
}

pub fn behavior(checks: &[CheckResult]) -> impl Iterator<Item = &CheckResult> {
    checks.iter().filter(|check| check.kind == Kind::Behavior)
}

/// Whether no behavior check is lost.
pub fn is_right(checks: &[CheckResult]) -> bool {
    behavior(checks).all(|check| !check.outcome.is_lost())
}

/// Marks the work, and tries once more if one of our processes dies under it.
pub fn mark<'a>(
    assignment: &Assignment,
    task: &Task<'a>,
    new_sheet: fn(&'a Manifest) -> Sheet<'a>,
) -> Result<MarkedChecks> {
    match mark_once(assignment, task, new_sheet(task.manifest)) {
        Err(error) if error.is::<ProcessDied>() => mark_once(assignment, task, new_sheet(task.manifest)),
        marks => marks,
    }
}

pub fn mark_once(assignment: &Assignment, task: &Task<'_>, mut sheet: Sheet<'_>) -> Result<MarkedChecks> {
    rules::judge(task, &mut sheet);
    assignment.grader.inspect(task, &mut sheet);
    if task.manifest.program.entry != Entry::Document
        && let Some(mut lab) = compile::compile(task, &mut sheet)?
    {
        assignment.grader.grade(task, lab.as_mut(), &mut sheet)?;
        sheet.count(lab.as_ref());
    }
    let usage = sheet.usage();
    let (checks, notes) = sheet.finish()?;
    Ok(MarkedChecks { checks, notes, usage })
}

/// A panic in a grader is an error for this submission, and the class goes on.
pub fn catching_panics<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(anyhow!("the grader has a fault: {}", message.unwrap_or("it panicked")))
    })
}
