//! Turning the manifest's cases, and the checks on their output, into what is run.

use anyhow::Result;

use super::case_plan::{CasePlan, plan_cases};
use super::cases::{self, Accepted, OutputCheck, Outputs};
use super::compare::{Comparison, Printed, Settings};
use super::input::Input;
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Spec};
use crate::kinds::snapshots::{Snapshots, remedy};
use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Entry, schema};

pub const KIND: CheckKind = CheckKind {
    description: "a check of output",
    marks: &[],
    keys: &["cases", "compare"],
    entry: Entry::Main,
    is_java_only: false,
    rules_on_ends: true,
    open: |definition, spec, top| {
        Ok(Box::new(Outputs {
            cases: plan_cases(&definition.cases, spec.seed, &spec.folder, &top.at("case"))?,
            checks: Vec::new(),
            accepted: Vec::new(),
            compare: (definition.compare.clone(), top.at("compare")),
        }))
    },
};

impl Checks for Outputs {
    fn add(&mut self, check: &NewCheck<'_>, spec: &Spec) -> Result<String> {
        let NewCheck { id, written, toml_path, .. } = *check;
        let (general, general_path) = &self.compare;
        let settings = Settings::new(
            general,
            written.compare.as_ref(),
            [general_path.clone(), toml_path.at("compare")],
        )?;
        let known = || self.cases.iter().map(|case| case.name.as_str());
        let position = |(at, name): (usize, &String)| {
            known()
                .position(|case| case == name)
                .ok_or_else(|| toml_path.at("cases").at(at).unknown("case", name, known()))
        };
        let cases: Vec<usize> = match &written.cases {
            Some(names) => names.iter().enumerate().map(position).collect::<Result<_>>()?,
            None => (0..self.cases.len()).collect(),
        };
        toml_path.require(
            !cases.is_empty(),
            "this check has nothing to run: give it `cases`, a `method` or a `test`",
        )?;
        let title = match (&settings.merged.label, written.cases.as_deref()) {
            (Some(label), _) if !label.is_empty() => format!("prints the right {}", label[0]),
            (_, Some([only])) => format!("prints the right output on case {only}"),
            _ => "prints the right output".to_owned(),
        };
        let comparison = Comparison::new(&settings, &spec.folder)?;
        let (id, is_hidden, toml_path) = (id.to_owned(), written.hidden, toml_path.clone());
        self.checks.push(OutputCheck { id, is_hidden, cases, comparison, toml_path });
        Ok(title)
    }

    /// A check for each case that none names.
    fn implied(&self) -> Vec<(schema::Check, TomlPath)> {
        let is_unused = |at: &usize| self.checks.iter().all(|check| !check.cases.contains(at));
        let check = |case: &CasePlan| {
            let (id, cases) = (case.name.clone(), Some(vec![case.name.clone()]));
            (schema::Check { id, cases, ..Default::default() }, case.toml_path.clone())
        };
        (0..self.cases.len()).filter(is_unused).map(|at| check(&self.cases[at])).collect()
    }

    fn finish(&mut self, _spec: &mut Spec) -> Result<()> {
        Comparison::introduce(self.checks.iter_mut().map(|check| &mut check.comparison));
        for (at, case) in self.cases.iter_mut().enumerate() {
            let mut users = self.checks.iter().filter(|check| check.cases.contains(&at));
            case.is_hidden |= users.all(|check| check.is_hidden);
        }
        Ok(())
    }

    fn accept(&mut self, spec: &Spec, snapshots: &Snapshots) -> Result<()> {
        self.accepted.clear();
        for (at, case) in self.cases.iter().enumerate() {
            for name in case.run_names() {
                let stale = || {
                    let remedy = remedy(&spec.folder);
                    format!("case `{}` is new or has changed since its snapshot; {remedy}", case.name)
                };
                let (input, printed) = expected(case, &name, snapshots)
                    .ok_or_else(|| case.toml_path.at("name").error(stale()))?;
                self.accepted.push(Accepted { name, case: at, input, printed });
            }
        }
        if spec.is_exported { Ok(()) } else { cases::vet(self) }
    }

    fn files(&self) -> Vec<String> {
        let inputs = self.cases.iter().filter_map(|case| case.stdin_file.clone());
        let validators = self.checks.iter().filter_map(|check| check.comparison.validator());
        inputs.chain(validators.flat_map(|(_, files)| files.to_vec())).collect()
    }

    fn withholds(&self) -> bool {
        self.cases.iter().any(|case| case.is_hidden)
            || self.checks.iter().any(|check| check.comparison.validator().is_some())
    }

    fn is_all_hidden(&self, id: &str) -> bool {
        let mut own = self.checks.iter().filter(|check| check.id == id).flat_map(|check| &check.cases);
        own.all(|at| self.cases[*at].is_hidden)
    }

    fn grade(&self, spec: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        cases::grade(self, spec.seed, task, lab, sheet)
    }
}

/// The input and the expected output of one of a case's runs.
fn expected(case: &CasePlan, name: &str, snapshots: &Snapshots) -> Option<(Input, Printed)> {
    if let Some(output) = &case.output {
        return Some((case.input.clone(), Printed { text: output.clone(), reads: Vec::new() }));
    }
    let mut runs = snapshots.runs.iter();
    let snapshot = runs.find(|snapshot| snapshot.name == name && snapshot.input_hash == case.input_hash)?;
    let input = snapshot.drawn.as_ref().unwrap_or(&case.input).clone();
    Some((input, Printed { text: snapshot.output.clone(), reads: snapshot.reads.clone() }))
}
