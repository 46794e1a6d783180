//! One student's results, summed over a set of assignments.

use std::collections::BTreeSet;

use crate::batch::ClassMember;
use crate::model::{CheckResult, Kind, LineComment, Outcome, Points, Report, Results, Status};

/// A student's reports, of which there is at least one.
#[derive(Clone, Copy)]
pub struct Student<'a> {
    pub reports: &'a [Report],
}

pub fn students(results: &Results) -> impl Iterator<Item = Student<'_>> {
    results.submissions.chunk_by(|one, next| one.student == next.student).map(|reports| Student { reports })
}

impl<'a> Student<'a> {
    pub fn of(member: &'a ClassMember) -> Self {
        Self { reports: &member.reports }
    }

    /// The student as far as one assignment goes.
    pub(super) fn part(report: &'a Report) -> Self {
        Self { reports: std::slice::from_ref(report) }
    }

    pub(super) fn report_on(self, assignment: &str) -> Option<&'a Report> {
        self.reports.iter().find(|report| report.assignment == assignment)
    }

    pub fn id(self) -> &'a str {
        &self.reports[0].student
    }

    pub fn name(self) -> Option<&'a str> {
        self.reports.iter().find_map(|report| report.name.as_deref())
    }

    /// `error` if any part is, and `missing` only if every part is.
    pub fn status(self) -> Status {
        let any = |status| self.with(status).next().is_some();
        [Status::Error, Status::Graded].into_iter().find(|status| any(*status)).unwrap_or(Status::Missing)
    }

    /// `None` if a fault of ours left any part without a score.
    pub fn score(self) -> Option<Points> {
        self.reports.iter().map(|report| report.score).sum()
    }

    pub fn max_score(self) -> Points {
        self.reports.iter().map(|report| report.max_score).sum()
    }

    pub fn late_days(self) -> u32 {
        self.reports.iter().map(|report| report.late_days).max().unwrap_or_default()
    }

    pub fn needs_review(self) -> bool {
        self.reports.iter().any(|report| report.needs_review)
    }

    /// Whether anything but unmarked items holds the score up.
    pub fn has_doubts(self) -> bool {
        let is_doubt = |check: &CheckResult| {
            (check.outcome == Outcome::Review && check.kind != Kind::Manual) || check.is_stale()
        };
        let mut open = self.reports.iter().filter(|report| report.needs_review);
        open.any(|report| !report.marking.queries.is_empty() || report.checks.iter().any(is_doubt))
    }

    /// The manual items that await their marks.
    pub fn unmarked(self) -> impl Iterator<Item = &'a CheckResult> {
        let checks = self.reports.iter().flat_map(|report| &report.checks);
        checks.filter(|check| check.kind == Kind::Manual && check.outcome == Outcome::Review)
    }

    pub(super) fn comments(self) -> impl Iterator<Item = &'a LineComment> {
        self.reports.iter().flat_map(|report| &report.marking.comments)
    }

    /// Each reason that the staff gave for a decision, with the checks that it was given for.
    pub(super) fn reasons_given(self) -> Vec<(&'a str, Vec<&'a CheckResult>)> {
        let mut reasons: Vec<(&str, Vec<_>)> = Vec::new();
        for check in self.reports.iter().flat_map(|report| &report.checks) {
            let Some(made) = check.overridden.as_ref().filter(|made| !made.reason.is_empty()) else {
                continue;
            };
            match reasons.iter_mut().find(|(reason, _)| *reason == made.reason) {
                Some((_, checks)) => checks.push(check),
                None => reasons.push((&made.reason, vec![check])),
            }
        }
        reasons
    }

    /// Why the parts with this status were not graded, each reason once. A reason that every part of
    /// a set has, such as a damaged zip, explains the rest and stands alone.
    pub fn reasons(self, status: Status) -> Vec<&'a str> {
        let clauses = |report: &'a Report| report.problem.iter().flat_map(|problem| problem.split("; "));
        let mut seen = BTreeSet::new();
        let mut reasons: Vec<_> =
            self.lacking(status).flat_map(clauses).filter(|reason| seen.insert(*reason)).collect();
        let own: Vec<BTreeSet<_>> = self.reports.iter().map(|report| clauses(report).collect()).collect();
        let is_shared = |reason: &&str| own.iter().all(|own| own.contains(*reason));
        if reasons.iter().any(is_shared) {
            reasons.retain(is_shared);
        }
        reasons
    }

    /// A sentence on the parts that are missing, and one on those that a fault of ours left ungraded.
    pub fn gaps(self) -> Vec<String> {
        let kinds =
            [(Status::Missing, "Nothing to grade for"), (Status::Error, "A fault of ours left no grade for")];
        let sentence = |(status, lead): (Status, &str)| {
            let parts: Vec<&str> = self.lacking(status).map(|report| report.assignment.as_str()).collect();
            let sentence = format!("{lead} {}: {}", parts.join(", "), self.reasons(status).join("; "));
            (!parts.is_empty()).then(|| super::plain_line(sentence.trim_end_matches(": ")))
        };
        kinds.into_iter().filter_map(sentence).collect()
    }

    /// As [`Self::with`], but a part that has only a manual mark is still missing.
    fn lacking(self, status: Status) -> impl Iterator<Item = &'a Report> {
        let is_bare = |report: &Report| report.status == Status::Graded && report.problem.is_some();
        self.reports
            .iter()
            .filter(move |report| report.status == status || (status == Status::Missing && is_bare(report)))
    }

    pub(super) fn with(self, status: Status) -> impl Iterator<Item = &'a Report> {
        self.reports.iter().filter(move |report| report.status == status)
    }

    /// "15 / 20", or words that say why there is no score.
    pub fn mark(self) -> String {
        self.score().map_or("not graded".to_owned(), |score| format!("{score} / {}", self.max_score()))
    }

    /// The checks of the parts that were graded.
    pub fn checks(self) -> impl Iterator<Item = (&'a Report, &'a CheckResult)> {
        self.with(Status::Graded).flat_map(|report| report.checks.iter().map(move |check| (report, check)))
    }
}

/// The assignments that the results cover, in order, each by its first report.
pub(super) fn assignments(results: &Results) -> Vec<&Report> {
    let mut firsts: Vec<&Report> = Vec::new();
    for report in &results.submissions {
        if firsts.iter().all(|first| first.assignment != report.assignment) {
            firsts.push(report);
        }
    }
    firsts
}

/// Why a report has no checks worth showing, or `None` if it was graded.
pub(super) fn ungraded(report: &Report) -> Option<String> {
    Student::part(report).gaps().pop()
}
