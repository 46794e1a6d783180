//! JUnit XML: a suite for each student and assignment, and a case for each check.

use quick_junit::{NonSuccessKind, Property, TestCase, TestCaseStatus, TestSuite};

use super::account;
use crate::model::{CheckResult, Kind, Outcome, Report, Results, Status};
use crate::report::student::ungraded;
use crate::report::wording::outcome_word;
use crate::report::{Replay, no_workflow_commands, plain_line};

pub fn junit(results: &Results, replay: &Replay) -> String {
    let mut xml = quick_junit::Report::new("fairmark");
    for report in &results.submissions {
        // Jenkins takes what stands before the last dot for a package.
        let name = plain_line(&format!("{}.{}", report.student, report.assignment));
        let mut suite = TestSuite::new(&name);
        suite.add_properties(report.score.map(|score| Property::new("score", score.to_string())));
        suite.add_property(Property::new("max_score", report.max_score.to_string()));
        for check in &report.checks {
            let mut case = TestCase::new(plain_line(&check.id), status(report, check, replay));
            case.set_classname(&name);
            suite.add_test_case(case);
        }
        xml.add_test_suite(suite);
    }
    no_workflow_commands(&xml.to_string().expect("XML that goes to memory"))
}

/// Only what would make `check` exit 1 is a failure, and only a fault of ours an error.
fn status(report: &Report, check: &CheckResult, replay: &Replay) -> TestCaseStatus {
    let mut status = match check.outcome {
        _ if report.status == Status::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        Outcome::Pass => return TestCaseStatus::success(),
        _ if check.kind == Kind::Extra => TestCaseStatus::skipped(),
        Outcome::Review => TestCaseStatus::skipped(),
        Outcome::Blocked | Outcome::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    match ungraded(report) {
        Some(why) => status.set_message(&why).set_description(why),
        None => status
            .set_type(outcome_word(check.outcome))
            .set_message(plain_line(&check.message))
            .set_description(account(report, check, &[], Some(replay))),
    };
    status
}
