//! The formats that continuous integration reads.

mod github;
mod gradescope;
mod junit;

pub use github::{github, github_summary};
pub use gradescope::{gradescope, gradescope_failure};
pub use junit::junit;

use super::evidence::{labelled, slip_rows, support};
use super::fault::{cause, is_fault};
use super::style::unpainted;
use super::wording::decision;
use super::{Replay, plain_line};
use crate::model::{CheckResult, Outcome, Report, SourceFile};

/// All there is to say about one check, as text without styles.
fn account(report: &Report, check: &CheckResult, files: &[SourceFile], replay: Option<&Replay>) -> String {
    let mut text: String = decision(check).map(|decision| decision + "\n").unwrap_or_default();
    if is_fault(check) {
        let command = replay.zip(check.finding.as_ref());
        let command = command.and_then(|(replay, finding)| replay.command(&report.assignment, finding));
        text += &format!("{}\n{}", cause(check), support(check, files));
        text += &(slip_rows(report, check, files) + &labelled("replay", command));
    } else if check.outcome != Outcome::Pass {
        text += &plain_line(&check.message);
    }
    unpainted(text.trim_end())
}
