//! Gradescope's `results.json`. Every text is marked as plain, since the default renders HTML.
//!
//! Gradescope takes any score for the grade, so work that was not judged has none.

use serde_json::{Value, json};

use super::account;
use crate::model::{Kind, Points, Report, SourceFile};
use crate::report::files::printable_json;
use crate::report::student::ungraded;
use crate::report::wording::status_word;
use crate::report::{Student, plain, plain_line, summary};

const NO_GRADE: &str =
    "This submission has no grade yet: the autograder failed. Please tell the course staff.";

pub fn gradescope(reports: &[Report], files: &[SourceFile]) -> String {
    let student = Student { reports };
    let mut tests = Vec::new();
    for report in reports {
        for check in &report.checks {
            let is_extra = check.kind == Kind::Extra;
            let title =
                format!("{}: {}{}", report.assignment, check.title, if is_extra { " (extra)" } else { "" });
            let test = json!({
                "name": plain_line(&title),
                "score": report.score.map(|_| check.points),
                "max_score": if is_extra { Points::ZERO } else { check.max_points },
                "status": if check.outcome.is_lost() { "failed" } else { "passed" },
                "output": ungraded(report).unwrap_or_else(|| account(report, check, files, None)),
                "tags": [check.id],
            });
            tests.push(without_nulls(test));
        }
    }
    let mut output: Vec<String> =
        student.score().is_none().then(|| NO_GRADE.to_owned()).into_iter().collect();
    output.push(summary(reports));
    output
        .extend(reports.iter().flat_map(|report| &report.notes).map(|note| format!("Note: {}", plain(note))));
    let state = json!({ "status": status_word(student.status()), "needs_review": student.needs_review() });
    page(student.score(), &output.join("\n"), state, tests)
}

/// What is printed for a run that graded nothing, whether for bad input or by a fault of ours.
pub fn gradescope_failure(message: &str, is_our_fault: bool) -> String {
    let (lead, status) = if is_our_fault { (NO_GRADE, "error") } else { ("Nothing was graded.", "missing") };
    let state = json!({ "status": status, "needs_review": false });
    page(None, &format!("{lead}\n{}", plain(message)), state, Vec::new())
}

fn page(score: Option<Points>, output: &str, state: Value, tests: Vec<Value>) -> String {
    let page = json!({
        "score": score,
        "output": output,
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": state,
        "tests": tests,
    });
    printable_json(&without_nulls(page))
}

fn without_nulls(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
