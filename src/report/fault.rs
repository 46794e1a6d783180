//! A student's faults in the order in which to mend them, each cause once.

use std::collections::BTreeSet;

use super::{Student, plain_line};
use crate::model::{CheckResult, Finding, Kind, Outcome, Points, Report};

/// The checks of one assignment that share a cause.
pub(super) struct SharedCause<'a> {
    pub report: &'a Report,
    /// The check whose evidence is shown.
    pub first: &'a CheckResult,
    pub others: Vec<&'a CheckResult>,
}

/// From most to least urgent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    DoesNotCompile,
    DoesNotEnd,
    Behavior,
    Rule,
    Manual,
    Review,
    Extra,
}

impl Urgency {
    fn of(check: &CheckResult) -> Self {
        match check.kind {
            Kind::Extra => Self::Extra,
            _ if check.outcome == Outcome::Review => Self::Review,
            Kind::Rule => Self::Rule,
            Kind::Manual => Self::Manual,
            Kind::Behavior if check.is_compiles() => Self::DoesNotCompile,
            Kind::Behavior if check.is_ends() => Self::DoesNotEnd,
            Kind::Behavior => Self::Behavior,
        }
    }
}

impl<'a> SharedCause<'a> {
    pub fn urgency(&self) -> Urgency {
        Urgency::of(self.first)
    }

    /// The words before the cause, for the fault at this place in the list.
    pub fn heading(&self, place: usize) -> &'static str {
        match self.urgency() {
            Urgency::Review => "For a person to review",
            Urgency::Extra => "For extra credit",
            _ if place == 0 => "Fix this first",
            _ => "Then",
        }
    }

    pub fn cause(&self) -> String {
        cause(self.first)
    }

    pub fn checks(&self) -> impl Iterator<Item = &'a CheckResult> {
        std::iter::once(self.first).chain(self.others.clone())
    }

    /// The checks that it kept from running.
    pub fn blocked(&self) -> impl Iterator<Item = &'a CheckResult> {
        self.held_up(Outcome::Blocked).filter(|check| check.kind != Kind::Extra)
    }

    /// The checks with this outcome whose messages name it.
    pub fn held_up(&self, outcome: Outcome) -> impl Iterator<Item = &'a CheckResult> {
        self.report.checks.iter().filter(move |check| {
            let is_named = |word: &str| self.checks().any(|own| own.id == word);
            check.outcome == outcome && check.message.split(' ').any(is_named)
        })
    }

    /// The lines of a file that its findings point at.
    pub fn lines_in(&self, file: &str) -> BTreeSet<u32> {
        let locations = self.checks().filter_map(|check| check.finding.as_ref()?.location.as_ref());
        locations.filter(|at| at.file == file).map(|at| at.line).collect()
    }

    pub fn cost(&self) -> Points {
        self.checks().chain(self.blocked()).map(|check| check.max_points - check.points).sum()
    }

    /// Another check's finding, unless it only repeats the one that is shown.
    pub fn distinct_finding(&self, other: &'a CheckResult) -> Option<&'a Finding> {
        let (shown, finding) = (self.first.finding.as_ref()?, other.finding.as_ref()?);
        (shown.detail != finding.detail || shown.case != finding.case).then_some(finding)
    }
}

/// The fault in words that fit every student who made it.
pub(super) fn cause(check: &CheckResult) -> String {
    if check.kind == Kind::Manual {
        return plain_line(&format!("{}: {} of {}", check.title, check.points, check.max_points));
    }
    plain_line(match (&check.finding, &check.overridden) {
        (Some(finding), _) => &finding.cause,
        (None, Some(overridden)) => &overridden.reason,
        (None, None) => &check.message,
    })
}

/// Whether the check has something of its own to say, and does not just wait on another.
pub(super) fn is_fault(check: &CheckResult) -> bool {
    check.outcome == Outcome::Fail || (check.outcome == Outcome::Review && check.finding.is_some())
}

pub(super) fn faults(student: Student<'_>) -> Vec<SharedCause<'_>> {
    let mut checks: Vec<_> = student.checks().filter(|(_, check)| is_fault(check)).collect();
    checks.sort_by_key(|(_, check)| Urgency::of(check));
    let mut faults: Vec<SharedCause<'_>> = Vec::new();
    for (report, check) in checks {
        let alike = |fault: &&mut SharedCause<'_>| {
            fault.report.assignment == report.assignment
                && fault.first.outcome == check.outcome
                && fault.cause() == cause(check)
        };
        match faults.iter_mut().find(alike) {
            Some(fault) => fault.others.push(check),
            None => faults.push(SharedCause { report, first: check, others: Vec::new() }),
        }
    }
    faults
}
