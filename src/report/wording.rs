//! The words and sentences that every format shares, so that a student reads the same in each.

use super::fault::{Urgency, cause, faults};
use super::slip::slip_for_student;
use super::{Student, plain_line};
use crate::model::{CheckResult, Kind, Outcome, Points, Report, Status, count};

// The reasons that are recorded for a review which was settled without one.
pub const ACCEPTED: &str = "accepted in review";
pub const PARTLY_ACCEPTED: &str = "partly accepted in review";
pub const NOT_ACCEPTED: &str = "not accepted in review";

/// A few lines without styles, for a gradebook's feedback column.
pub fn summary(reports: &[Report]) -> String {
    let student = Student { reports };
    let mut lines = vec![format!("Score: {}. {}", student.mark(), verdict(student))];
    lines.extend(lateness(student));
    lines.extend(student.gaps());
    for fault in
        faults(student).iter().filter(|fault| ![Urgency::Extra, Urgency::Manual].contains(&fault.urgency()))
    {
        let checks: Vec<&str> = fault.checks().map(|check| check.id.as_str()).collect();
        lines.push(format!("{}: {}", checks.join(", "), fault.cause()));
    }
    lines.extend(reports.iter().filter_map(slip_for_student));
    let manual =
        student.checks().filter(|(_, check)| check.kind == Kind::Manual && check.overridden.is_some());
    lines.extend(manual.map(|(_, check)| cause(check)));
    lines.extend(staff_words(student).iter().map(|words| plain_line(&format!("Course staff, {words}"))));
    lines.join("\n")
}

/// Every reason and comment that a person wrote, each after what it is about.
fn staff_words(student: Student<'_>) -> Vec<String> {
    let mut words = Vec::new();
    for (reason, checks) in student.reasons_given() {
        let checks: Vec<_> = checks.iter().map(|check| format!("{} ({})", check.id, points(check))).collect();
        words.push(format!("on {}: {reason}", checks.join(", ")));
    }
    for comment in student.comments() {
        let cost = (comment.deduction > Points::ZERO).then(|| format!(" (-{})", comment.deduction));
        words.push(format!("at {}{}: {}", comment.location, cost.unwrap_or_default(), comment.text));
    }
    for marking in student.reports.iter().map(|report| &report.marking) {
        words.extend(
            marking
                .edits
                .iter()
                .map(|edit| format!("grading an edited copy of {}: {}", edit.file, edit.reason)),
        );
        words.extend(marking.adjustments.iter().map(|made| {
            let what =
                made.to.map_or_else(|| format!("by {}", made.change.signed()), |to| format!("to {to}"));
            format!("changing the score {what}: {}", made.reason)
        }));
    }
    words
}

pub(super) fn lateness(student: Student<'_>) -> Option<String> {
    let days = student.late_days() as usize;
    (days > 0).then(|| format!("Handed in {} late. Any penalty is already in the score.", count(days, "day")))
}

/// How the checks that count came out, in a sentence.
pub(super) fn verdict(student: Student<'_>) -> String {
    let counted = || student.checks().filter(|(_, check)| check.is_required());
    let with = |outcome| counted().filter(|(_, check)| check.outcome == outcome).count();
    let in_state = |status| student.with(status).count();
    let tallies = [
        (with(Outcome::Fail), "check", "failed"),
        (with(Outcome::Blocked), "check", "could not run"),
        (with(Outcome::Review), "check", "awaiting review"),
        (student.unmarked().count(), "item", "still to be marked by hand"),
        (in_state(Status::Missing), "assignment", "not found"),
        (in_state(Status::Error), "assignment", "not graded"),
    ];
    let told = tallies.iter().filter(|(number, ..)| *number > 0);
    let told: Vec<String> =
        told.map(|(number, noun, state)| format!("{} {state}", count(*number, noun))).collect();
    if told.is_empty() { "Every check passed.".to_owned() } else { format!("{}.", told.join(", ")) }
}

pub(super) fn status_word(status: Status) -> &'static str {
    match status {
        Status::Graded => "graded",
        Status::Missing => "missing",
        Status::Error => "error",
    }
}

pub fn outcome_word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Pass => "pass",
        Outcome::Review => "review",
        Outcome::Blocked => "blocked",
        Outcome::Fail => "fail",
    }
}

/// Whether it is extra credit that has not been earned, which is shown as "not yet".
pub(super) fn is_unearned_extra(check: &CheckResult) -> bool {
    check.kind == Kind::Extra && check.outcome.is_lost()
}

/// "3/5", or "+1/1" for extra credit.
pub fn points(check: &CheckResult) -> String {
    format!("{}{}/{}", if check.kind == Kind::Extra { "+" } else { "" }, check.points, check.max_points)
}

/// What a TA decided about a check, as a sentence.
pub(super) fn decision(check: &CheckResult) -> Option<String> {
    let overridden = check.overridden.as_ref().filter(|made| !made.reason.is_empty())?;
    Some(format!("Set by the course staff: {}", plain_line(&overridden.reason)))
}
