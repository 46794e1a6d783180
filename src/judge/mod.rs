//! Judging one submission on one assignment.

mod choice;
mod compile;
mod compile_hints;
mod java_version;
mod marking;
mod pitfalls;
mod replay;
mod slip;
mod starter;

use std::cell::Cell;

use anyhow::Result;

#[cfg(any(test, fuzzing))]
pub use compile_hints::explain as compile_hint;
pub use replay::{replay, replay_all};
pub use slip::is_searched;

use self::choice::{choose, mark_best, nothing_found};
use self::marking::{catching_panics, is_right, mark};
use self::slip::SlipSearch;
use crate::assignment::{Assignment, Sheet, Task, Workshop};
use crate::locate::{absent, locate_all, strays};
use crate::manifest::Manifest;
use crate::model::{CheckResult, Outcome, Report, Seed, SourceFile, Status, Submission};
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
    report_on(assignment, submission, seed, workshop, false)
}

/// As [`judge`], and looks for a slip in a program that fails, unless the settings say otherwise.
pub fn judge_and_mend(
    assignment: &Assignment,
    submission: &Submission,
    seed: Seed,
    workshop: &dyn Workshop,
) -> Judged {
    report_on(assignment, submission, seed, workshop, is_searched(&assignment.manifest))
}

fn report_on(
    assignment: &Assignment,
    submission: &Submission,
    seed: Seed,
    workshop: &dyn Workshop,
    mends: bool,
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
        slip: None,
    };
    let cacheable = catching_panics(|| fill(&mut report, assignment, submission, seed, workshop, mends))
        .unwrap_or_else(|error| {
            report.checks = all_blocked(manifest, "not judged, through no fault of the student's");
            (report.status, report.problem) = (Status::Error, Some(format!("{error:#}")));
            false
        });
    manifest.scoring.price_slip(&mut report);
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
    mends: bool,
) -> Result<bool> {
    let manifest = &assignment.manifest;
    let works = locate_all(manifest, submission);
    if works.is_empty() {
        fill_missing(report, manifest, nothing_found(assignment, submission), &strays(manifest, submission));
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
    if !is_right(&report.checks) && starter::is_untouched(work, &assignment.starter) {
        let mut others = submission.clone();
        others.files.retain(|file| !report.files.contains(&file.path));
        let why = format!("{} is the starter file, with no code added yet", work.target.name);
        fill_missing(report, manifest, why, &strays(manifest, &others));
        return Ok(true);
    }
    report.notes.extend(marks.notes);
    let task = Task { manifest, work, seed, workshop };
    let met_wall = Cell::new(marks.usage.met_wall);
    let search = SlipSearch { assignment, submission, task: &task, checks: &report.checks, met_wall };
    // Trouble in the search costs only the slip, and the next run looks again.
    let found = if mends { catching_panics(|| slip::find(&search)) } else { Ok(None) };
    let cacheable = found.is_ok() && !search.met_wall.get();
    report.slip = found.unwrap_or_default();
    pitfalls::add_hints(report, work);
    Ok(cacheable)
}

fn fill_missing(report: &mut Report, manifest: &Manifest, why: String, strays: &[&SourceFile]) {
    report.files = strays.iter().map(|file| file.path.clone()).collect();
    let doubt = (!strays.is_empty())
        .then(|| format!("no assignment claims {}, which may be misnamed", report.files.join(", ")));
    report.checks = all_blocked(manifest, doubt.as_deref().unwrap_or("nothing to grade was found"));
    let why: Vec<String> = [why].into_iter().chain(doubt).collect();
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
    let marks = catching_panics(|| {
        mark(
            assignment,
            &Task { manifest: &assignment.manifest, work: &work, seed, workshop },
            Sheet::stop_at_first_failure,
        )
    })?;
    Ok(marks.checks.into_iter().filter(|check| check.outcome.is_lost()).collect())
}
