//! Judging one submission on one assignment.

mod compile;
mod replay;

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, anyhow};

pub use replay::replay;

use crate::assignment::{Assignment, ProcessDied, Sheet, Task, Usage, Workshop};
use crate::locate::locate;
use crate::locate::strays;
use crate::manifest::{Entry, Manifest};
use crate::model::{BadInput, CheckResult, Outcome, Report, Seed, Status, Submission, Work};
use crate::rules;
use crate::source;

pub struct Judged {
    pub report: Report,
    /// False after an error of ours or a wall-clock time-out, which another try might not repeat.
    pub cacheable: bool,
}

struct Marks {
    checks: Vec<CheckResult>,
    notes: Vec<String>,
    usage: Usage,
}

/// Always gives a report: trouble of ours becomes the status `error`, with no score.
pub fn judge(
    assignment: &Assignment,
    submission: &Submission,
    seed: Seed,
    workshop: &dyn Workshop,
) -> Judged {
    let manifest = &assignment.manifest;
    let mut report = Report {
        student: submission.student.clone(),
        name: submission.name.clone(),
        assignment: manifest.id.clone(),
        status: Status::Graded,
        score: None,
        max_score: manifest.max_score(),
        late_days: 0,
        needs_review: false,
        runs: 0,
        checks: Vec::new(),
        files: Vec::new(),
        notes: submission.notes.clone(),
        problem: None,
    };
    let cacheable =
        shielded(|| fill(&mut report, assignment, submission, seed, workshop)).unwrap_or_else(|error| {
            report.checks = all_blocked(manifest, "not judged, through no fault of the student's");
            (report.status, report.problem) = (Status::Error, Some(format!("{error:#}")));
            false
        });
    report.tally();
    Judged { report, cacheable }
}

/// Finds and marks the student's work, and says whether the report may be cached.
fn fill(
    report: &mut Report,
    assignment: &Assignment,
    submission: &Submission,
    seed: Seed,
    workshop: &dyn Workshop,
) -> Result<bool> {
    let manifest = &assignment.manifest;
    let Some(work) = locate(manifest, submission) else {
        fill_missing(report, assignment, submission);
        return Ok(true);
    };
    report.notes.extend(submission.problems.iter().cloned());
    for file in source::own_files(&work) {
        report.files.push(file.path.clone());
        report.notes.extend(file.mends.iter().cloned());
    }
    let marks = mark(assignment, &Task { manifest, work: &work, seed, workshop }, Sheet::new)?;
    (report.checks, report.runs) = (marks.checks, marks.usage.runs);
    report.notes.extend(marks.notes);
    Ok(!marks.usage.met_wall)
}

fn fill_missing(report: &mut Report, assignment: &Assignment, submission: &Submission) {
    let strays = strays(&assignment.manifest, submission);
    report.files = strays.iter().map(|file| file.path.clone()).collect();
    let doubt = (!strays.is_empty())
        .then(|| format!("no assignment claims {}, which may be misnamed", report.files.join(", ")));
    report.checks =
        all_blocked(&assignment.manifest, doubt.as_deref().unwrap_or("nothing to grade was found"));
    let why: Vec<String> = [nothing_found(assignment, submission)].into_iter().chain(doubt).collect();
    (report.status, report.problem) = (Status::Missing, Some(why.join("; ")));
}

fn all_blocked(manifest: &Manifest, message: &str) -> Vec<CheckResult> {
    manifest.checks.iter().map(|check| check.result(Outcome::Blocked, message.to_owned())).collect()
}

/// The checks that are lost by the time the first behavior check fails.
pub fn first_losses(
    assignment: &Assignment,
    submission: &Submission,
    seed: Seed,
    workshop: &dyn Workshop,
) -> Result<Vec<CheckResult>> {
    let work = located(assignment, submission)?;
    let marks = shielded(|| {
        mark(
            assignment,
            &Task { manifest: &assignment.manifest, work: &work, seed, workshop },
            Sheet::stop_at_first_failure,
        )
    })?;
    Ok(marks.checks.into_iter().filter(|check| check.outcome.is_lost()).collect())
}

fn located(assignment: &Assignment, submission: &Submission) -> Result<Work> {
    locate(&assignment.manifest, submission)
        .ok_or_else(|| BadInput::error(nothing_found(assignment, submission)))
}

fn nothing_found(assignment: &Assignment, submission: &Submission) -> String {
    let absence = format!("{} was not found", assignment.manifest.program.file);
    [absence].iter().chain(&submission.problems).cloned().collect::<Vec<_>>().join("; ")
}

/// Marks the work, and tries once more if one of our processes dies under it.
fn mark<'a>(assignment: &Assignment, task: &Task<'a>, blank: fn(&'a Manifest) -> Sheet<'a>) -> Result<Marks> {
    match mark_once(assignment, task, blank(task.manifest)) {
        Err(error) if error.is::<ProcessDied>() => mark_once(assignment, task, blank(task.manifest)),
        marks => marks,
    }
}

fn mark_once(assignment: &Assignment, task: &Task<'_>, mut sheet: Sheet<'_>) -> Result<Marks> {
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
    Ok(Marks { checks, notes, usage })
}

/// A panic in a grader is an error for this submission, and the class goes on.
fn shielded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(anyhow!("the grader has a fault: {}", message.unwrap_or("it panicked")))
    })
}
