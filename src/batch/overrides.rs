//! `overrides.toml`: the TA's decisions. It is only added to, so it keeps their history and comments.

use std::fmt;
use std::fs;
use std::io::ErrorKind;
use std::str::FromStr;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::OutFolder;
use super::format::{FORMAT, refuse_later_format};
use crate::intake::decode;
use crate::model::{BadInput, CheckResult, Outcome, Overridden, Points, Report, Status};

const FILE: &str = "overrides.toml";
const PREFACE: &str = "\
# Decisions that replace the grader's. Of several on one check, the last counts.
# A decision is \"pass\", \"fail\", a number of points, or \"undo\".
# After editing this file, run `fairmark grade` again.
";

pub struct Overrides {
    text: String,
    list: Vec<Override>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Override {
    pub student: String,
    pub assignment: String,
    pub check: String,
    pub decision: Decision,
    pub reason: String,
    /// A digest of the student's files when the decision was made. A person who edits the file may leave it out.
    pub files: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", expecting = "expected \"pass\", \"fail\", \"undo\" or a number of points")]
pub enum Decision {
    Pass,
    Fail,
    /// Goes back to the grader's outcome.
    Undo,
    #[serde(untagged)]
    Points(Points),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<u32>,
    #[serde(default, rename = "override")]
    list: Vec<Override>,
}

impl Overrides {
    /// A file that cannot be understood is an error, since decisions cannot be made again.
    pub fn load(folder: &OutFolder) -> Result<Self> {
        let path = folder.path(FILE);
        let text = match fs::read(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => String::new(),
            read => decode(&read.with_context(|| format!("cannot read {}", path.display()))?),
        };
        let unusable =
            |cause: toml::de::Error| BadInput::error(format!("{} needs mending: {cause}", path.display()));
        let format =
            text.parse::<toml::Table>().map_err(unusable)?.get("format").and_then(toml::Value::as_integer);
        refuse_later_format(
            format.map_or(FORMAT, |format| u32::try_from(format).unwrap_or(u32::MAX)),
            &path,
        )?;
        let document: Document = toml::from_str(&text).map_err(unusable)?;
        let text =
            if document.format.is_some() { text } else { format!("{PREFACE}format = {FORMAT}\n{text}") };
        Ok(Self { text, list: document.list })
    }

    pub fn add(&mut self, folder: &OutFolder, list: Vec<Override>) -> Result<()> {
        if list.is_empty() {
            return Ok(());
        }
        let added = Document { format: None, list };
        self.text = format!("{}\n\n{}", self.text.trim_end(), toml::to_string(&added)?);
        self.list.extend(added.list);
        folder.write_durably(FILE, self.text.as_bytes())
    }

    /// Every decision, in the order in which they were made.
    pub fn history(&self) -> &[Override] {
        &self.list
    }

    /// The decision that stands on a check.
    pub fn standing(&self, student: &str, assignment: &str, check: &str) -> Option<&Override> {
        let mut latest_first = self.list.iter().rev();
        latest_first
            .find(|made| made.student == student && made.assignment == assignment && made.check == check)
            .filter(|made| made.decision != Decision::Undo)
    }

    /// A decision made on other files still stands, but opens a review.
    pub(super) fn apply(&self, report: &mut Report, files: &str) {
        if report.status == Status::Error {
            return;
        }
        for check in &mut report.checks {
            if let Some(made) = self.standing(&report.student, &report.assignment, &check.id) {
                made.apply(check, files);
            }
        }
        let decisions = || report.checks.iter().filter_map(|check| check.overridden.as_ref());
        if decisions().next().is_none() {
            return;
        }
        let stale = decisions().any(|overridden| overridden.stale);
        // The TA has graded what we could not read.
        report.status = Status::Graded;
        report.notes.extend(report.problem.take());
        report.tally();
        report.needs_review |= stale;
    }
}

impl Override {
    fn apply(&self, check: &mut CheckResult, files: &str) {
        let stale = self.files.as_ref().is_some_and(|decided_on| decided_on != files);
        check.overridden = Some(Overridden { was: check.outcome, reason: self.reason.clone(), stale });
        (check.outcome, check.points) = match self.decision {
            Decision::Points(points) if points < check.max_points => {
                (Outcome::Fail, points.max(Points::ZERO))
            }
            Decision::Fail => (Outcome::Fail, Points::ZERO),
            _ => (Outcome::Pass, check.max_points),
        };
        if check.outcome == Outcome::Pass {
            check.hint = None;
        }
        if check.outcome == Outcome::Pass || check.finding.is_none() {
            check.message.clone_from(&self.reason);
        }
    }
}

impl FromStr for Decision {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match (text.to_lowercase().as_str(), text.parse::<f64>()) {
            ("pass", _) => Ok(Self::Pass),
            ("fail", _) => Ok(Self::Fail),
            ("undo", _) => Ok(Self::Undo),
            (_, Ok(points)) if points >= 0.0 && points.is_finite() => Ok(Self::Points(points.into())),
            _ => Err("give pass, fail, undo or a number of points, such as 2.5".to_owned()),
        }
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => formatter.write_str("pass"),
            Self::Fail => formatter.write_str("fail"),
            Self::Undo => formatter.write_str("undo"),
            Self::Points(points) => write!(formatter, "{points} points"),
        }
    }
}
