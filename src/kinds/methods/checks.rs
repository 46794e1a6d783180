//! The checks with a `method`, as the loader sees them.

use anyhow::Result;

use super::{Call, MethodCheck, judging};
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Recording, Spec};
use crate::kinds::output::compare::Settings;
use crate::kinds::snapshots::Snapshots;
use crate::kinds::solution;
use crate::manifest::Entry;
use crate::manifest::schema::Compare;
use crate::manifest::toml_path::TomlPath;

pub const KIND: CheckKind = CheckKind {
    description: "a check with a `method`",
    marks: &["method"],
    keys: &["compare", "constructor", "calls", "draw", "count"],
    entry: Entry::Class,
    is_java_only: true,
    rules_on_ends: true,
    open: |definition, _, top| {
        let compare = (definition.compare.clone(), top.at("compare"));
        Ok(Box::new(Methods { checks: Vec::new(), accepted: Vec::new(), compare }))
    },
};

struct Methods {
    checks: Vec<MethodCheck>,
    /// The accepted calls of each check.
    accepted: Vec<Vec<Call>>,
    /// The grader's `[compare]`, and where it is.
    compare: (Compare, TomlPath),
}

impl Checks for Methods {
    fn add(&mut self, check: &NewCheck<'_>, spec: &Spec) -> Result<String> {
        let NewCheck { name, written, toml_path, .. } = *check;
        let (general, general_path) = &self.compare;
        let settings = Settings::new(
            general,
            written.compare.as_ref(),
            [general_path.clone(), toml_path.at("compare")],
        )?;
        let declaration = written.method.as_deref().unwrap_or_default();
        let method =
            MethodCheck::new(name.to_owned(), declaration, written, &settings, spec.seed, toml_path.clone())?;
        let title = format!("has a working method {}", method.method_name());
        self.checks.push(method);
        Ok(title)
    }

    fn finish(&mut self, spec: &mut Spec) -> Result<()> {
        let signatures = &mut spec.manifest.program.signatures;
        if signatures.is_empty() {
            signatures.extend(self.checks.iter().map(|check| check.declaration.clone()));
            signatures.dedup();
        }
        Ok(())
    }

    fn record(&self, spec: &Spec, recording: &mut Recording<'_>) -> Result<()> {
        let mut lab = solution::build(spec, recording.workshop)?;
        for check in &self.checks {
            let calls = check.snapshot(spec, lab.as_mut(), recording.warnings)?;
            recording.snapshots.add_calls(&check.name, &check.input_hash, &calls)?;
        }
        Ok(())
    }

    fn accept(&mut self, spec: &Spec, snapshots: &Snapshots) -> Result<()> {
        let calls = |check: &MethodCheck| {
            snapshots.calls(&check.name, &check.input_hash, &spec.folder, &check.toml_path.at("method"))
        };
        self.accepted = self.checks.iter().map(calls).collect::<Result<_>>()?;
        Ok(())
    }

    fn grade(&self, spec: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        judging::grade(spec, &self.checks, &self.accepted, task, lab, sheet)
    }
}
