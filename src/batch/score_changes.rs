//! Whose score differs from the run before, and why.

use std::collections::BTreeMap;

use super::roster::{Roster, RosterEntry};
use crate::intake::first_few;
use crate::model::{Marking, Points, Report, Results, Status};

pub struct ScoreChange {
    pub student: String,
    /// `None` where there was no score.
    pub before: Option<Points>,
    pub after: Option<Points>,
    pub why: String,
}

/// Each run is given as its roster and its results. A student in only one of them has moved too.
pub fn score_changes(before: (&Roster, &Results), after: (&Roster, &Results)) -> Vec<ScoreChange> {
    let (old, new) = (by_student(before), by_student(after));
    let total = |reports: &[Report]| reports.iter().map(|report| report.score).sum::<Option<Points>>();
    let mut students: Vec<&str> = old.keys().chain(new.keys()).copied().collect();
    students.sort_unstable();
    students.dedup();
    let moved = students.into_iter().filter_map(|student| {
        let (old, new) = (old.get(student), new.get(student));
        let [was, is] = [old, new].map(|held| held.and_then(|(_, reports)| total(reports)));
        let why = match (old, new) {
            (Some(_), Some(_)) if was == is => return None,
            (Some(old), Some(new)) => explain((before.0, old.0, old.1), (after.0, new.0, new.1)),
            (None, _) => "new in this download".to_owned(),
            (_, None) => "no longer in the download".to_owned(),
        };
        Some(ScoreChange { student: student.to_owned(), before: was, after: is, why })
    });
    moved.collect()
}

fn by_student<'a>(
    (roster, results): (&'a Roster, &'a Results),
) -> BTreeMap<&'a str, (&'a RosterEntry, &'a [Report])> {
    let entries: BTreeMap<&str, &RosterEntry> =
        roster.entries.iter().map(|entry| (entry.student.as_str(), entry)).collect();
    let students = results.submissions.chunk_by(|one, next| one.student == next.student);
    let paired = students.filter_map(|reports| {
        let student = reports[0].student.as_str();
        Some((student, (*entries.get(student)?, reports)))
    });
    paired.collect()
}

type StudentRun<'a> = (&'a Roster, &'a RosterEntry, &'a [Report]);

fn explain(
    (old_roster, old_entry, old): StudentRun<'_>,
    (new_roster, new_entry, new): StudentRun<'_>,
) -> String {
    let checks = |reports: &[Report]| -> Vec<_> {
        let checks = reports.iter().flat_map(|report| &report.checks);
        checks.map(|check| (check.id.clone(), check.points, check.overridden.is_some())).collect()
    };
    let (old_checks, new_checks) = (checks(old), checks(new));
    let changed: Vec<_> =
        old_checks.iter().zip(&new_checks).filter(|(old, new)| old.0 == new.0 && old.1 != new.1).collect();
    let has_error = |reports: &[Report]| reports.iter().any(|report| report.status == Status::Error);
    let markings = |reports: &[Report]| {
        reports
            .iter()
            .map(|report| Marking { queries: Vec::new(), ..report.marking.clone() })
            .collect::<Vec<_>>()
    };
    let (old_terms, new_terms) = (&old_roster.terms, &new_roster.terms);
    let causes = [
        (has_error(new), "a fault of ours left no score"),
        (has_error(old), "a fault of ours is gone"),
        (old_entry.files != new_entry.files, "the files changed"),
        (
            changed
                .iter()
                .any(|(old, new)| old.2 != new.2 || (old.2 && old_terms.graders == new_terms.graders)),
            "an override changed",
        ),
        (markings(old) != markings(new), "a comment, an adjustment or an edit changed"),
        (
            old_entry.graded_under != new_entry.graded_under && old_entry.late_days == new_entry.late_days,
            "the staff changed what is graded",
        ),
        (old_entry.late_days != new_entry.late_days, "the late days changed"),
        (
            new_entry.late_days > 0
                && (old_terms.late_penalty, old_terms.late_cap)
                    != (new_terms.late_penalty, new_terms.late_cap),
            "the late penalty changed",
        ),
        (
            old_terms.graders != new_terms.graders || old_terms.manual != new_terms.manual,
            "the grader or its settings changed",
        ),
        (old_terms.seed != new_terms.seed, "the seed changed"),
        (old_terms.jdk != new_terms.jdk, "the JDK changed"),
        (old_terms.toolchains != new_terms.toolchains, "Python or the C compiler changed"),
        (old_terms.jdk == new_terms.jdk && old_roster.build != new_roster.build, "fairmark changed"),
    ];
    let causes: Vec<_> = causes.into_iter().filter_map(|(holds, cause)| holds.then_some(cause)).collect();
    let why = if causes.is_empty() { "it was graded again".to_owned() } else { causes.join(", and ") };
    let ids: Vec<String> = changed.iter().map(|(_, new)| new.0.clone()).collect();
    if ids.is_empty() { why } else { format!("{why} ({})", first_few(&ids)) }
}
