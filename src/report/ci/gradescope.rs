//! Gradescope's `results.json`. Every text is marked as plain, since the default renders HTML.

use serde_json::{Value, json};

use super::account;
use crate::model::{Kind, Points, Report, SourceFile};
use crate::report::files::printable_json;
use crate::report::student::ungraded;
use crate::report::wording::status_word;
use crate::report::{Student, plain, plain_line, summary};

/// Gradescope cannot leave a submission without a score, so the zero is explained.
const NOT_A_GRADE: &str = "This is not your grade: the autograder failed. Please tell the course staff.";

pub fn gradescope(reports: &[Report], files: &[SourceFile]) -> String {
    let student = Student { reports };
    let mut tests = Vec::new();
    for report in reports {
        for check in &report.checks {
            let is_extra = check.kind == Kind::Extra;
            let title =
                format!("{}: {}{}", report.assignment, check.title, if is_extra { " (extra)" } else { "" });
            tests.push(json!({
                "name": plain_line(&title),
                "score": check.points,
                "max_score": if is_extra { Points::ZERO } else { check.max_points },
                "status": if check.outcome.is_lost() { "failed" } else { "passed" },
                "output": ungraded(report).unwrap_or_else(|| account(report, check, files, None)),
                "tags": [check.id],
            }));
        }
    }
    let mut output: Vec<String> =
        student.score().is_none().then(|| NOT_A_GRADE.to_owned()).into_iter().collect();
    output.push(summary(reports));
    output
        .extend(reports.iter().flat_map(|report| &report.notes).map(|note| format!("Note: {}", plain(note))));
    let score = reports.iter().filter_map(|report| report.score).sum();
    let state = json!({ "status": status_word(student.status()), "needs_review": student.needs_review() });
    page(score, &output.join("\n"), state, tests)
}

/// Valid results for a run that graded nothing, whether for bad input or by a fault of ours.
pub fn gradescope_failure(message: &str, is_our_fault: bool) -> String {
    let (lead, status) =
        if is_our_fault { (NOT_A_GRADE, "error") } else { ("Nothing was graded.", "missing") };
    let state = json!({ "status": status, "needs_review": false });
    page(Points::ZERO, &format!("{lead}\n{}", plain(message)), state, Vec::new())
}

fn page(score: Points, output: &str, state: Value, tests: Vec<Value>) -> String {
    printable_json(&json!({
        "score": score,
        "output": output,
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": state,
        "tests": tests,
    }))
}
