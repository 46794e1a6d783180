//! The kinds of decision. Each is a table of `overrides.toml`, under its variant's name.
//!
//! A `files` field is a digest of the student's files when the decision was made. A person who edits
//! the file may leave it out.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::award::Award;
use crate::catalogue::{AttemptChoice, Extension, Percent};
use crate::model::{Outcome, Points, clip};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Decision {
    /// On one check of one student. `out_of` is what the check was worth when points were given.
    Override {
        student: String,
        assignment: String,
        check: String,
        decision: Award,
        out_of: Option<Points>,
        #[serde(default)]
        reason: String,
        files: Option<String>,
    },
    /// On every check with this outcome and cause, and this wording if one is given.
    Group {
        assignment: String,
        outcome: Outcome,
        cause: String,
        wording: Option<String>,
        decision: Award,
        reason: String,
    },
    /// On a student's whole score. An `absent` student is listed though the download lacks them.
    Adjustment {
        student: String,
        by: Option<Points>,
        to: Option<Points>,
        reason: String,
        absent: Option<bool>,
        files: Option<String>,
    },
    /// `code` is the line as it then read, by which it is found again in a later attempt.
    Comment {
        student: String,
        file: String,
        line: u32,
        text: String,
        deduct: Option<Points>,
        code: Option<String>,
        files: Option<String>,
    },
    /// What every comment with this text costs.
    CommentCost {
        text: String,
        deduct: Points,
    },
    /// What a check is worth. It makes a manual item that the settings lack.
    Item {
        assignment: String,
        check: String,
        points: Points,
    },
    /// The text to grade in place of a file.
    Edit {
        student: String,
        file: String,
        reason: String,
        files: Option<String>,
        text: String,
    },
    /// Counts the mended copy's score, less `cost`. A cost of 100% turns the slip down.
    Slip {
        student: String,
        assignment: String,
        cost: Percent,
        #[serde(default)]
        reason: String,
        files: Option<String>,
    },
    /// The same for every slip with this cause, and these edits if a wording is given.
    SlipGroup {
        assignment: String,
        cause: String,
        wording: Option<String>,
        cost: Percent,
        #[serde(default)]
        reason: String,
    },
    GradeAs {
        student: String,
        assignment: String,
        file: String,
    },
    Extension {
        student: String,
        extension: Extension,
    },
    Attempt {
        student: String,
        attempt: AttemptChoice,
    },
    /// Closes a review that concerns no one check.
    Confirmation {
        student: String,
        query: String,
        files: Option<String>,
    },
    /// On two students whose work is alike. It changes no score.
    Pair {
        a: String,
        b: String,
        verdict: PairVerdict,
        #[serde(default)]
        reason: String,
    },
    /// Two decisions that a merge found to disagree, by their ids.
    Conflict {
        student: Option<String>,
        about: String,
        between: [String; 2],
    },
    /// Takes back the decision with this id.
    Undo {
        of: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum PairVerdict {
    Confirmed,
    Dismissed,
}

impl Decision {
    /// The one student whom it concerns, if there is just one.
    pub fn student(&self) -> Option<&str> {
        match self {
            Self::Override { student, .. }
            | Self::Adjustment { student, .. }
            | Self::Comment { student, .. }
            | Self::Edit { student, .. }
            | Self::Slip { student, .. }
            | Self::GradeAs { student, .. }
            | Self::Extension { student, .. }
            | Self::Attempt { student, .. }
            | Self::Confirmation { student, .. } => Some(student),
            Self::Conflict { student, .. } => student.as_deref(),
            _ => None,
        }
    }

    /// What it settles, in words. Of several decisions on one subject the last stands; those without
    /// a subject add up.
    pub fn subject(&self) -> Option<String> {
        Some(match self {
            Self::Override { student, assignment, check, .. } => {
                format!("{assignment}/{check} for {student}")
            }
            Self::Group { assignment, outcome, cause, wording, .. } => {
                let outcome = if *outcome == Outcome::Review { "review" } else { "failure" };
                let wording = wording.as_ref().map(|text| format!(", worded \"{text}\"")).unwrap_or_default();
                format!("the {outcome} \"{cause}\" in {assignment}{wording}")
            }
            Self::SlipGroup { assignment, cause, wording, .. } => {
                let wording = wording.as_ref().map(|text| format!(", with {text}")).unwrap_or_default();
                format!("\"{cause}\" in {assignment}{wording}")
            }
            Self::CommentCost { text, .. } => format!("the cost of \"{text}\""),
            Self::Item { assignment, check, .. } => format!("the worth of {assignment}/{check}"),
            Self::Edit { student, file, .. } => format!("the copy of {file} for {student}"),
            Self::Slip { student, assignment, .. } => format!("the slip in {assignment} for {student}"),
            Self::GradeAs { student, assignment, .. } => {
                format!("the file to grade as {assignment} for {student}")
            }
            Self::Extension { student, .. } => format!("the extension for {student}"),
            Self::Attempt { student, .. } => format!("the attempt that counts for {student}"),
            Self::Pair { a, b, .. } => format!("the pair {} and {}", a.min(b), a.max(b)),
            _ => return None,
        })
    }

    /// What was decided on the subject, without the reason.
    pub fn value(&self) -> String {
        match self {
            Self::Override { decision, .. } | Self::Group { decision, .. } => decision.to_string(),
            Self::Adjustment { to: Some(to), .. } => format!("set to {to}"),
            Self::Adjustment { by, .. } => format!("changed by {}", by.unwrap_or_default().signed()),
            Self::CommentCost { deduct: points, .. } | Self::Item { points, .. } => {
                format!("{points} points")
            }
            Self::Comment { text, .. } => format!("\"{}\"", clip(text, 80)),
            Self::Edit { text, .. } => {
                format!("edited (version {})", &crate::batch::digest::digest(text)[..6])
            }
            Self::Slip { cost, .. } | Self::SlipGroup { cost, .. } if cost.0 >= 100.0 => {
                "turned down".to_owned()
            }
            Self::Slip { cost, .. } | Self::SlipGroup { cost, .. } => format!("accepted, less {cost}"),
            Self::GradeAs { file, .. } => file.clone(),
            Self::Extension { extension, .. } => extension.to_string(),
            Self::Attempt { attempt, .. } => attempt.to_string(),
            Self::Confirmation { query, .. } => query.clone(),
            Self::Pair { verdict: PairVerdict::Confirmed, .. } => "confirmed".to_owned(),
            Self::Pair { verdict: PairVerdict::Dismissed, .. } => "dismissed".to_owned(),
            Self::Conflict { between: [one, other], .. } => format!("between {one} and {other}"),
            Self::Undo { of } => of.clone(),
        }
    }

    pub fn reason(&self) -> Option<&str> {
        match self {
            Self::Override { reason, .. }
            | Self::Group { reason, .. }
            | Self::Adjustment { reason, .. }
            | Self::Edit { reason, .. }
            | Self::Slip { reason, .. }
            | Self::SlipGroup { reason, .. }
            | Self::Pair { reason, .. } => Some(reason.as_str()).filter(|reason| !reason.is_empty()),
            _ => None,
        }
    }

    /// Whether it takes effect only when the student is graded again.
    pub fn needs_regrade(&self) -> bool {
        matches!(
            self,
            Self::Edit { .. } | Self::GradeAs { .. } | Self::Extension { .. } | Self::Attempt { .. }
        )
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let about = match self {
            Self::Adjustment { student, .. } => format!("the score of {student}"),
            Self::Comment { student, file, line, .. } => format!("a comment at {file}:{line} for {student}"),
            Self::Confirmation { student, .. } => format!("confirmed for {student}"),
            Self::Conflict { about, .. } => format!("a conflict over {about}"),
            Self::Undo { .. } => "took back".to_owned(),
            other => other.subject().unwrap_or_default(),
        };
        write!(formatter, "{about}: {}", self.value())
    }
}
