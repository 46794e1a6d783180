//! A submission as far as it could be read. What the machine could not read costs the student nothing.

use crate::model::{Report, Status, Submission};

pub struct Received {
    pub submission: Submission,
    /// What the machine could not read. It is among the submission's problems too.
    pub fault: Option<String>,
    /// The names of the files that only an earlier attempt has.
    pub lacks: Vec<String>,
}

impl Received {
    /// Makes the report an error of ours if what it lacks may be in the part that was not read.
    pub fn excuse(&self, report: &mut Report) {
        let fails_to_compile =
            report.checks.iter().any(|check| check.id.ends_with(".compiles") && check.outcome.is_lost());
        if self.fault.is_some() && (report.status == Status::Missing || fails_to_compile) {
            (report.status, report.problem) = (Status::Error, self.fault.clone());
            report.tally();
        }
    }
}
