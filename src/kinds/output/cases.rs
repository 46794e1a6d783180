//! A grader's cases, the output that was accepted for each, and the checks on it.

use anyhow::Result;

use super::case_plan::CasePlan;
use super::check_limits::amended;
use super::compare::{Comparison, Pair, Printed};
use super::effects::Effect;
use crate::kinds::input::Input;
use crate::kinds::snapshots::Effects;
use crate::manifest::schema::{CheckLimits, Compare};
use crate::manifest::toml_path::TomlPath;
use crate::model::Limits;

/// A grader's cases, and the checks on their output.
pub struct Outputs {
    pub cases: Vec<CasePlan>,
    pub checks: Vec<OutputCheck>,
    /// Every run of the cases, once the snapshots are read.
    pub accepted: Vec<Accepted>,
    /// The grader's `[compare]`, and where it is.
    pub compare: (Compare, TomlPath),
}

/// One run's input, and the output that was accepted for it.
pub struct Accepted {
    pub name: String,
    /// Its position in the grader's cases.
    pub case: usize,
    pub input: Input,
    pub printed: Printed,
    pub effects: Effects,
    /// Whether the solution's results depend on chance, so that other ones may be right too.
    pub is_by_chance: bool,
}

pub struct OutputCheck {
    pub id: String,
    pub is_hidden: bool,
    /// Positions in the grader's cases.
    pub cases: Vec<usize>,
    pub comparison: Comparison,
    /// What it compares, if not the output.
    pub effect: Option<Effect>,
    pub own_limits: CheckLimits,
    pub toml_path: TomlPath,
}

impl Outputs {
    /// Refuses a check that finds nothing to compare in the accepted outputs, and so could never fail.
    pub fn refuse_idle_checks(&self) -> Result<()> {
        for check in &self.checks {
            let runs = self.accepted.iter().filter(|run| check.covers(run));
            let texts: Vec<(&Accepted, Printed)> = match &check.effect {
                None => runs.map(|run| (run, run.printed.clone())).collect(),
                Some(Effect::ExitCode) => continue,
                Some(file) => runs.filter_map(|run| Some((run, file.text(&run.effects)?))).collect(),
            };
            let lack = "the solution writes this file on none of the check's cases, or had not when its \
                        snapshots were taken";
            check.toml_path.at("file").require(check.effect.is_none() || !texts.is_empty(), lack)?;
            let pairs =
                texts.iter().map(|(run, expected)| Pair { expected, ..run.pair(Printed::default(), true) });
            if let Some(why) = check.comparison.objection(&pairs.collect::<Vec<_>>()) {
                return Err(check.toml_path.error(why));
            }
        }
        Ok(())
    }

    /// Whether a check compares a file or the exit code of the case at this position.
    pub fn needs_effects(&self, case: usize) -> bool {
        self.checks.iter().any(|check| check.effect.is_some() && check.cases.contains(&case))
    }
}

impl OutputCheck {
    pub fn covers(&self, run: &Accepted) -> bool {
        self.cases.contains(&run.case)
    }

    pub fn limits(&self, usual: Limits) -> Limits {
        amended(usual, &self.own_limits)
    }

    /// Whether it leaves the wording free, and so the layout of the input too.
    pub fn reads_results(&self) -> bool {
        self.comparison.reads_results()
    }

    /// Whether the solution prints something on this run for it to compare.
    pub fn is_printed(&self, run: &Accepted) -> bool {
        self.comparison.objection(&[run.pair(Printed::default(), true)]).is_none()
    }
}

impl Accepted {
    pub fn pair(&self, actual: Printed, is_whole: bool) -> Pair<'_> {
        Pair { name: &self.name, input: &self.input, expected: &self.printed, actual, is_whole }
    }
}
