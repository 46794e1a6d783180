//! The checks with a `method`, as the loader sees them.

use anyhow::Result;

use super::check::MethodCheck;
use super::judging::MethodJudge;
use super::required::{RecordedCall, RequiredMethod};
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Recording, Spec};
use crate::kinds::oracle::solution_lab;
use crate::kinds::output::compare::Settings;
use crate::kinds::snapshots::Snapshots;
use crate::manifest::Entry;
use crate::manifest::schema::Compare;
use crate::manifest::toml_path::TomlPath;

pub const KIND: CheckKind = CheckKind {
    description: "a check with a `method`",
    marks: &["method"],
    keys: &["compare", "constructor", "calls", "draw", "count", "property"],
    entry: Entry::Class,
    is_java_only: true,
    rules_on_ends: true,
    open: |definition, _, top| {
        let compare = (definition.compare.clone(), top.at("compare"));
        Ok(Box::new(Methods { checks: Vec::new(), compare }))
    },
};

struct Methods {
    /// Each with its accepted calls, once the snapshots are read.
    checks: Vec<(MethodCheck, Vec<RecordedCall>)>,
    /// The grader's `[compare]`, and where it is.
    compare: (Compare, TomlPath),
}

impl Checks for Methods {
    fn add(&mut self, check: &NewCheck<'_>, spec: &Spec) -> Result<String> {
        let (general, general_path) = &self.compare;
        let places = [general_path.clone(), check.toml_path.at("compare")];
        let settings = Settings::new(general, check.written.compare.as_ref(), places)?;
        settings.allow(&RequiredMethod::COMPARE_KEYS, "a method")?;
        let check = MethodCheck::new(check, &settings.merged, spec.seed)?;
        let title = format!("has a working method {}", check.method.name());
        self.checks.push((check, Vec::new()));
        Ok(title)
    }

    fn signatures(&self) -> Vec<String> {
        self.checks.iter().map(|(check, _)| check.method.declaration.heading()).collect()
    }

    fn record(&self, spec: &Spec, recording: &mut Recording<'_>) -> Result<()> {
        let mut solution = solution_lab(spec, recording.workshop)?;
        for (check, _) in &self.checks {
            let calls = check.record(spec, solution.as_mut(), recording.workshop, recording.warnings)?;
            recording.snapshots.add_calls(&check.name, &check.input_hash, &calls)?;
        }
        Ok(())
    }

    fn accept(&mut self, spec: &Spec, snapshots: &Snapshots) -> Result<()> {
        for (check, accepted) in self.checks.iter_mut().filter(|_| spec.rust_oracle.is_none()) {
            *accepted =
                snapshots.calls(&check.name, &check.input_hash, &spec.folder, &check.method.toml_path)?;
        }
        Ok(())
    }

    fn oracle_methods(&self, name: &str) -> Vec<String> {
        let own = self.checks.iter().filter(|(check, _)| check.name == name);
        own.filter_map(|(check, _)| check.property.clone()).collect()
    }

    fn grade(&self, spec: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let mut judge = MethodJudge::new(spec, task, lab);
        for (check, accepted) in &self.checks {
            if !sheet.is_settled() {
                judge.rule(check, accepted, lab, sheet)?;
            }
        }
        Ok(())
    }
}
