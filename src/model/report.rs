//! Graded results, in the shape of `results.json`.

use serde::{Deserialize, Serialize};

use super::{CaseCount, Finding, Marking, Outcome, Points, Seed, Slip, SlipKind};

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
    /// A small edit that mends the program. The checks describe it as it was handed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slip: Option<Slip>,
}

impl Report {
    /// Sets the score and the review flag from the checks, before any late penalty.
    pub fn tally(&mut self) {
        if let Some(slip) = &mut self.slip {
            slip.score = self.checks.iter().map(|check| check.mended_points(slip)).sum();
        }
        let earned = self.earned();
        self.score =
            (self.status != Status::Error).then(|| earned.max(self.score_with_slip().unwrap_or(earned)));
        self.needs_review = self.may_be_misnamed()
            || self.has_open_slip()
            || self.checks.iter().any(|check| check.outcome == Outcome::Review);
    }

    /// What the checks come to, for the program as it was handed in.
    pub fn earned(&self) -> Points {
        self.checks.iter().map(|check| check.points).sum()
    }

    /// The mended copy's score less the cost, if its slip is accepted. Marks given by hand bear no cost.
    pub fn score_with_slip(&self) -> Option<Points> {
        let slip = self.slip.as_ref().filter(|slip| slip.is_accepted())?;
        let by_hand =
            self.checks.iter().filter(|check| check.kind == Kind::Manual).map(|check| check.points).sum();
        Some(slip.score - (slip.score - by_hand).scaled(slip.accepted.as_ref()?.cost / 100.0))
    }

    /// Whether a slip that keeps it from compiling is undecided, or an accepted copy has a check in doubt.
    pub fn has_open_slip(&self) -> bool {
        let Some(slip) = &self.slip else { return false };
        let mut undecided = self.checks.iter().filter(|check| check.overridden.is_none());
        match slip.accepted {
            None => slip.kind == SlipKind::Compile && undecided.any(CheckResult::is_compiles),
            Some(_) => {
                slip.is_accepted()
                    && undecided
                        .any(|check| slip.check(&check.id).is_some_and(|own| own.outcome == Outcome::Review))
            }
        }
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

impl CheckResult {
    /// Whether it is the check that the program compiles.
    pub fn is_compiles(&self) -> bool {
        self.id.ends_with(".compiles")
    }

    /// Whether it is the check that every run ends.
    pub fn is_ends(&self) -> bool {
        self.id.ends_with(".ends")
    }

    /// Whether the grader requires it of a right program: it is neither extra credit nor marked by hand.
    pub fn is_required(&self) -> bool {
        matches!(self.kind, Kind::Behavior | Kind::Rule)
    }

    /// Whether a person decided it on other files than these.
    pub fn is_stale(&self) -> bool {
        self.overridden.as_ref().is_some_and(|made| made.stale)
    }

    /// Whether it awaits a person. A stale decision stands meanwhile.
    pub fn is_open(&self) -> bool {
        self.outcome == Outcome::Review || self.is_stale()
    }

    /// How many of its cases pass, where a failure earns partial credit.
    pub fn cases(&self) -> Option<CaseCount> {
        self.finding.as_ref()?.cases
    }

    /// What it earns in the mended copy. A person's decision stands unless that copy passes it.
    fn mended_points(&self, slip: &Slip) -> Points {
        match slip.check(&self.id) {
            Some(mended) if mended.outcome == Outcome::Pass || self.overridden.is_none() => {
                mended.outcome.earns(self.max_points, mended.cases)
            }
            _ => self.points,
        }
    }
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
