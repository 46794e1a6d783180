//! Grading each fixture program, and comparing what it loses with what it declares.

use anyhow::{Result, bail};
use toml::Spanned;
use toml_edit::{Array, DocumentMut, Table, value};

use super::{FixtureProgram, GraderTrial};
use crate::judge::judge;
use crate::model::{CheckResult, Outcome, Report, Status};

pub struct ProgramVerdict<'a> {
    pub program: &'a FixtureProgram,
    report: Report,
}

pub fn judge_all<'a>(trial: &GraderTrial<'a>) -> Result<Vec<ProgramVerdict<'a>>> {
    let programs = &trial.fixtures.programs;
    let reports = trial.each(programs, |program| {
        let report = judge(trial.assignment, &program.submission, trial.seed, trial.workshop).report;
        if report.status == Status::Error {
            let problem = report.problem.unwrap_or_default();
            bail!("{}/{} could not be graded: {problem}", trial.assignment.manifest.id, program.name);
        }
        Ok(report)
    })?;
    Ok(programs.iter().zip(reports).map(|(program, report)| ProgramVerdict { program, report }).collect())
}

impl ProgramVerdict<'_> {
    /// A sentence for each way in which it is not as declared.
    pub fn surprises(&self) -> Vec<String> {
        let Some(declared) = &self.program.declared else {
            return vec!["it has no entry in verdicts.toml".to_owned()];
        };
        let surprise = |check: &CheckResult| {
            let is_in = |ids: &[Spanned<String>]| ids.iter().any(|id| *id.get_ref() == check.id);
            let (is_as_declared, expected) = match (is_in(&declared.loses), is_in(&declared.review)) {
                (true, _) => (check.outcome.is_lost(), "be lost"),
                (_, true) => (check.outcome == Outcome::Review, "need review"),
                _ => (check.outcome == Outcome::Pass, "pass"),
            };
            let actual = match check.outcome {
                Outcome::Pass => "passed".to_owned(),
                Outcome::Review => format!("needs review: {}", check.message),
                Outcome::Blocked => format!("was blocked: {}", check.message),
                Outcome::Fail => format!("failed: {}", check.message),
            };
            (!is_as_declared).then(|| format!("{} should {expected}, but {actual}", check.id))
        };
        self.report.checks.iter().filter_map(surprise).collect()
    }

    /// Its entry for `verdicts.toml`, as it was really graded.
    pub fn as_toml(&self) -> String {
        let declared = self.program.declared.clone().unwrap_or_default();
        let ids = |wanted: fn(Outcome) -> bool| {
            let checks = self.report.checks.iter().filter(|check| wanted(check.outcome));
            checks.map(|check| check.id.as_str()).collect::<Array>()
        };
        let mut entry = Table::new();
        entry["what"] = value(declared.what);
        entry["loses"] = value(ids(Outcome::is_lost));
        let doubted = ids(|outcome| outcome == Outcome::Review);
        if !doubted.is_empty() {
            entry["review"] = value(doubted);
        }
        if declared.mutate {
            entry["mutate"] = value(true);
        }
        let mut programs = Table::new();
        programs.set_implicit(true);
        programs.insert(&self.program.name, entry.into());
        let mut document = DocumentMut::new();
        document.insert("programs", programs.into());
        document.to_string()
    }
}
