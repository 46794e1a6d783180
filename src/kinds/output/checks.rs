//! Turning the manifest's cases, and the checks on their output, into what is run.

use anyhow::Result;

use super::case_plan::{CasePlan, plan_cases};
use super::cases::{Accepted, OutputCheck, Outputs};
use super::compare::{Comparison, Printed, Settings};
use super::effects::Effect;
use super::grading::Grading;
use super::recording;
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::input::Input;
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Recording, Spec};
use crate::kinds::snapshots::{RunSnapshot, Snapshots, remedy};
use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Entry, schema};

pub const KIND: CheckKind = CheckKind {
    description: "a check of output",
    marks: &[],
    keys: &["cases", "compare", "limits", "file", "exit-code"],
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
        let known = || self.cases.iter().map(|case| case.listed_as.as_str());
        let names = written.cases.as_deref();
        if let Some((at, name)) =
            names.into_iter().flatten().enumerate().find(|(_, name)| !known().any(|case| case == *name))
        {
            return Err(toml_path.at("cases").at(at).unknown("case", name, known()));
        }
        let is_named = |at: &usize| names.is_none_or(|names| names.contains(&self.cases[*at].listed_as));
        let cases: Vec<usize> = (0..self.cases.len()).filter(is_named).collect();
        let own_limits = written.limits.clone().unwrap_or_default();
        let are_sound = [own_limits.cpu_seconds, own_limits.wall_seconds]
            .into_iter()
            .flatten()
            .all(|own| own > 0.0 && own < 1e9);
        toml_path.at("limits").require(are_sound, "seconds must be numbers above 0")?;
        toml_path.require(
            !cases.is_empty(),
            "this check has nothing to run: give it `cases`, a `method` or a `test`",
        )?;
        let title = match (&settings.merged.label, written.cases.as_deref()) {
            _ if settings.merged.result.is_some() => {
                format!("prints the right {}", check.name.replace('-', " "))
            }
            (Some(label), _) if !label.is_empty() => format!("prints the right {}", label[0]),
            (_, Some([only])) => format!("prints the right output on case {only}"),
            _ => "prints the right output".to_owned(),
        };
        let comparison = Comparison::new(&settings, check.name, &spec.folder)?;
        let effect = Effect::of_check(written, &comparison, toml_path)?;
        let title = effect.as_ref().map_or(title, Effect::title);
        let (id, is_hidden, toml_path) = (id.to_owned(), written.hidden, toml_path.clone());
        self.checks.push(OutputCheck { id, is_hidden, cases, comparison, effect, own_limits, toml_path });
        Ok(title)
    }

    /// A check for each case that none names.
    fn implied(&self) -> Vec<(schema::CheckTable, TomlPath)> {
        let is_unused = |at: &usize| self.checks.iter().all(|check| !check.cases.contains(at));
        let check = |case: &CasePlan| {
            let (id, cases) = (case.listed_as.clone(), Some(vec![case.listed_as.clone()]));
            (schema::CheckTable { id, cases, ..Default::default() }, case.toml_path.clone())
        };
        let mut unused: Vec<&CasePlan> =
            (0..self.cases.len()).filter(is_unused).map(|at| &self.cases[at]).collect();
        unused.dedup_by_key(|case| &case.listed_as);
        unused.into_iter().map(check).collect()
    }

    fn finish(&mut self, _spec: &mut Spec) -> Result<()> {
        Comparison::link(self.checks.iter_mut().map(|check| &mut check.comparison));
        for (at, case) in self.cases.iter_mut().enumerate() {
            let mut users = self.checks.iter().filter(|check| check.cases.contains(&at));
            case.is_hidden |= users.all(|check| check.is_hidden);
        }
        Ok(())
    }

    fn record(&self, spec: &Spec, recording: &mut Recording<'_>) -> Result<()> {
        recording::record(self, spec, recording)
    }

    fn accept(&mut self, spec: &Spec, snapshots: &Snapshots) -> Result<()> {
        self.accepted.clear();
        for (at, case) in self.cases.iter().enumerate() {
            for name in case.run_names() {
                let stale = || {
                    let remedy = remedy(&spec.folder);
                    format!("case `{}` is new or has changed since its snapshot; {remedy}", case.name)
                };
                let snapshot =
                    snapshots.runs.iter().find(|own| own.name == name && own.input_hash == case.input_hash);
                let (input, printed) =
                    expected(case, snapshot).ok_or_else(|| case.toml_path.at("name").error(stale()))?;
                let effects = snapshot.and_then(|own| own.effects.clone());
                case.toml_path.at("name").require(effects.is_some() || !self.needs_effects(at), stale())?;
                let (effects, is_by_chance) =
                    (effects.unwrap_or_default(), snapshot.is_some_and(|own| own.is_by_chance));
                self.accepted.push(Accepted { name, case: at, input, printed, effects, is_by_chance });
            }
        }
        if spec.is_exported { Ok(()) } else { self.refuse_idle_checks() }
    }

    fn files(&self) -> Vec<String> {
        let inputs = self.cases.iter().flat_map(|case| case.input_files.clone());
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
        Grading { outputs: self, seed: spec.seed, task }.grade(lab, sheet)
    }
}

/// The input and the expected output of one of a case's runs.
fn expected(case: &CasePlan, snapshot: Option<&RunSnapshot>) -> Option<(Input, Printed)> {
    if let Some(output) = &case.output {
        return Some((case.input.clone(), Printed { text: output.clone(), ..Printed::default() }));
    }
    let snapshot = snapshot?;
    let input = snapshot.drawn.as_ref().unwrap_or(&case.input).clone();
    let (text, reads, typed) = (snapshot.output.clone(), snapshot.reads.clone(), snapshot.typed.clone());
    Some((input, Printed { text, reads, typed }))
}
