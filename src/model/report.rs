//! Graded results, in the shape of `results.json`.

use serde::{Deserialize, Serialize};

use super::{Finding, Marking, Points, Seed};

/// The version of `results.json`.
pub const RESULTS_FORMAT: u32 = 1;

/// A whole class, or one student's `check`. It holds no timings and no temporary paths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub format: u32,
    pub seed: Seed,
    /// The jail's guards that were on.
    #[serde(default)]
    pub guards: Vec<String>,
    /// In order of student, then of the set's assignments.
    pub submissions: Vec<Report>,
}

/// One student's result on one assignment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub student: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub assignment: String,
    pub status: Status,
    /// After overrides and lateness. `None` when the status is `error`.
    pub score: Option<Points>,
    pub max_score: Points,
    pub late_days: u32,
    pub needs_review: bool,
    /// How many cases were run.
    pub runs: u32,
    pub checks: Vec<CheckResult>,
    /// The paths of the files that were graded, the target first; see also [`Self::may_be_misnamed`].
    #[serde(default)]
    pub files: Vec<String>,
    /// Mends, readings chosen and other remarks, none of which costs points.
    #[serde(default)]
    pub notes: Vec<String>,
    /// Why the status is `missing` or `error`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    #[serde(default, skip_serializing_if = "Marking::is_empty")]
    pub marking: Marking,
}

impl Report {
    /// Sets the score and the review flag from the checks, before any late penalty.
    pub fn tally(&mut self) {
        let earned = self.checks.iter().map(|check| check.points).sum();
        self.score = (self.status != Status::Error).then_some(earned);
        self.needs_review =
            self.may_be_misnamed() || self.checks.iter().any(|check| check.outcome == Outcome::Review);
    }

    /// Whether the program was not found, but may be one of `files`, which no assignment claims.
    pub fn may_be_misnamed(&self) -> bool {
        self.status == Status::Missing && !self.files.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Judged, even if it does not compile.
    Graded,
    /// Nothing gradable was handed in.
    Missing,
    /// Our fault or the machine's. There is no score.
    Error,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckResult {
    pub id: String,
    pub kind: Kind,
    pub outcome: Outcome,
    pub points: Points,
    pub max_points: Points,
    /// One line on the outcome. Empty for a plain pass.
    pub message: String,
    /// What a right program does.
    #[serde(default)]
    pub title: String,
    /// What to try. Given only with a failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finding: Option<Finding>,
    /// The TA's decision, where it replaced ours.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub overridden: Option<Overridden>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overridden {
    /// The outcome that the grader gave.
    pub was: Outcome,
    pub reason: String,
    /// Whether the student's files have changed since the decision.
    pub stale: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// What the program does.
    #[default]
    Behavior,
    /// How it is written and handed in.
    Rule,
    /// Extra credit, which adds to the score but not to the maximum.
    Extra,
    /// For a person to mark. The settings add these, and no grader does.
    #[schemars(skip)]
    Manual,
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Pass,
    /// A person should decide. It earns its points until then.
    Review,
    /// An earlier failure kept it from being judged.
    Blocked,
    Fail,
}

impl Outcome {
    pub fn is_lost(self) -> bool {
        self >= Self::Blocked
    }
}
