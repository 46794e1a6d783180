//! Reviews that concern a student's work as a whole, and stay open until a person confirms them.

use super::decisions::{Decision, DecisionLog};
use super::roster::RosterEntry;
use crate::intake::first_few;
use crate::model::{Outcome, Report, StaffQuery, Status};

/// The start of the id of a query on a program that was not found. Its assignment follows.
pub const MISNAMED: &str = "misnamed/";
pub const LACKS_FILES: &str = "lacks-files";
/// The same, of a query on a slip.
pub const SLIP: &str = "slip/";
/// Only grading again closes this one.
pub const REGRADE_DUE: &str = "regrade-due";

/// Each with the position of the report that it belongs to. `is_final` is for a score set outright.
pub(super) fn open_queries(
    reports: &[Report],
    entry: &RosterEntry,
    log: &DecisionLog,
    is_final: bool,
) -> Vec<(usize, StaffQuery)> {
    let mut queries = Vec::new();
    let mut ask = |part, id: &str, message| queries.push((part, StaffQuery { id: id.to_owned(), message }));
    // A file that the staff had graded as one part is not another.
    let is_taken = |file: &String| {
        reports.iter().any(|other| other.status == Status::Graded && other.files.contains(file))
    };
    let is_in_doubt =
        |report: &Report| !is_final && report.may_be_misnamed() && !report.files.iter().all(is_taken);
    for (part, report) in reports.iter().enumerate().filter(|(_, report)| is_in_doubt(report)) {
        let message = format!("{}. It scores 0 for now", report.problem.as_deref().unwrap_or_default());
        ask(part, &format!("{MISNAMED}{}", report.assignment), message);
    }
    for (part, report) in reports.iter().enumerate().filter(|(_, report)| !is_final && report.has_open_slip())
    {
        let Some(slip) = &report.slip else { continue };
        let (id, message) = match slip.is_accepted() {
            true => {
                let doubts = slip.checks.iter().filter(|check| check.outcome == Outcome::Review);
                let ids: Vec<String> = doubts.map(|check| check.id.clone()).collect();
                (
                    "/doubts",
                    format!(
                        "the mended copy leaves {} in doubt, and earns the points for now",
                        first_few(&ids)
                    ),
                )
            }
            false => {
                let score = format!("{} of {}", slip.score, report.max_score);
                ("", format!("a slip keeps {} from compiling. Mended, it scores {score}", report.assignment))
            }
        };
        ask(part, &format!("{SLIP}{}{id}", report.assignment), message);
    }
    if !entry.lacks.is_empty() && !is_final {
        let message =
            format!("an earlier attempt has {}, which the one that counts lacks", first_few(&entry.lacks));
        ask(0, LACKS_FILES, message);
    }
    for made in log.about(&entry.student) {
        let outcome = match &made.decision {
            Decision::Adjustment { files, .. } if entry.has_changed_since(files) => "still stands",
            Decision::Comment { text, deduct, files, .. }
                if entry.has_changed_since(files) && f64::from(log.cost_of(text, *deduct)) > 0.0 =>
            {
                "still costs its points"
            }
            Decision::Edit { files, .. } | Decision::Slip { files, .. } if entry.has_changed_since(files) => {
                "is no longer used"
            }
            Decision::Slip { assignment, .. }
                if reports.iter().any(|own| own.assignment == *assignment && own.slip.is_none()) =>
            {
                ask(
                    0,
                    &made.id,
                    format!("no slip is found any more, so this has no effect: {}", made.decision),
                );
                continue;
            }
            _ => {
                log.explain_conflict(made).into_iter().for_each(|message| ask(0, &made.id, message));
                continue;
            }
        };
        ask(
            0,
            &made.id,
            format!("the files have changed since this decision, which {outcome}: {}", made.decision),
        );
    }
    queries.retain(|(_, open)| {
        !log.about(&entry.student).any(|made| {
            matches!(&made.decision, Decision::Confirmation { query, files, .. }
                if *query == open.id && !entry.has_changed_since(files))
        })
    });
    if !entry.records.is_empty() && entry.graded_under != log.regrade_digest(&entry.student) {
        let message = "an edit, an extension or a choice of file or attempt waits for `fairmark regrade`";
        queries.push((0, StaffQuery { id: REGRADE_DUE.to_owned(), message: message.to_owned() }));
    }
    queries
}
