//! Judging one submission on one assignment.

mod choice;
mod compile;
mod java_version;
mod marking;
mod replay;

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, anyhow};

pub use replay::{replay, replay_all};

use self::choice::{choose, mark_best, nothing_found};
use self::marking::mark;
use crate::assignment::{Assignment, Sheet, Task, Workshop};
use crate::locate::{absent, locate_all, strays};
use crate::manifest::Manifest;
use crate::model::{CheckResult, Outcome, Report, Seed, Status, Submission};
use crate::source;

pub struct Judged {
    pub report: Report,
    /// False after an error of ours or a wall-clock time-out, which another try might not repeat.
    pub cacheable: bool,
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
        marking: Default::default(),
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
    let works = locate_all(manifest, submission);
    if works.is_empty() {
        fill_missing(report, assignment, submission);
        return Ok(true);
    }
    report.notes.extend(submission.problems.iter().cloned());
    // A report on an error of ours lists the likeliest files.
    let marked = mark_best(assignment, &works, seed, workshop);
    let work = &works[marked.as_ref().map_or(0, |(best, _)| *best)];
    for file in source::own_files(work).into_iter().filter(|file| !source::is_given(&file.path)) {
        report.files.push(file.path.clone());
        report.notes.extend(file.mends.iter().cloned());
    }
    report.notes.extend(absent(manifest, work).iter().map(|file| format!("{file} was not handed in.")));
    let (_, marks) = marked?;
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
    let work = choose(assignment, submission, seed, workshop)?;
    let marks = shielded(|| {
        mark(
            assignment,
            &Task { manifest: &assignment.manifest, work: &work, seed, workshop },
            Sheet::stop_at_first_failure,
        )
    })?;
    Ok(marks.checks.into_iter().filter(|check| check.outcome.is_lost()).collect())
}

/// A panic in a grader is an error for this submission, and the class goes on.
fn shielded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(anyhow!("the grader has a fault: {}", message.unwrap_or("it panicked")))
    })
}
