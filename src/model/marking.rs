//! What the course staff add to a report beyond single checks.

use serde::{Deserialize, Serialize};

use super::{CheckResult, Kind, Location, Outcome, Points, Report, Status, clip};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marking {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<LineComment>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub adjustments: Vec<ScoreAdjustment>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<SourceEdit>,
    /// For the staff alone: they may name a colleague.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub queries: Vec<StaffQuery>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineComment {
    pub location: Location,
    /// The line as it read when the comment was left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    pub text: String,
    pub deduction: Points,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreAdjustment {
    /// What it did to the student's whole score.
    pub change: Points,
    /// The score that it set, if it set one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<Points>,
    pub reason: String,
}

/// A change that the staff made to a copy of a file, which was then graded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SourceEdit {
    pub file: String,
    pub reason: String,
    /// A unified diff from the file as it was handed in.
    pub diff: String,
}

/// An open review that concerns no one check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StaffQuery {
    pub id: String,
    pub message: String,
}

/// A check for a person to mark, such as style.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ManualItem {
    pub assignment: String,
    /// Such as `manual.style`.
    pub id: String,
    pub points: Points,
}

impl LineComment {
    /// What is kept of a line, to know it again.
    pub fn code_of(line: &str) -> String {
        const LONGEST: usize = 200;
        clip(line.trim(), LONGEST)
    }
}

impl Marking {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl ManualItem {
    pub const PREFIX: &str = "manual.";

    /// Adds it, unmarked, to a report on its assignment. It may be about the whole of a set, so it waits
    /// for a person if the student `has_work` in any part.
    pub fn add_to(&self, report: &mut Report, has_work: bool) {
        if report.assignment != self.assignment || report.checks.iter().any(|check| check.id == self.id) {
            return;
        }
        let (outcome, message) = match has_work && report.status != Status::Error {
            true => (Outcome::Review, "the course staff mark this"),
            false => (Outcome::Blocked, "there is nothing to mark"),
        };
        report.checks.push(CheckResult {
            id: self.id.clone(),
            kind: Kind::Manual,
            outcome,
            points: Points::ZERO,
            max_points: self.points,
            message: message.to_owned(),
            title: self.id.trim_start_matches(Self::PREFIX).replace(['-', '_'], " "),
            hint: None,
            finding: None,
            overridden: None,
        });
        report.max_score = report.max_score + self.points;
        report.tally();
    }
}
