//! The checks with a `sequence`, as the loader sees them.

use anyhow::Result;

use super::check::{Sequence, SequenceCheck};
use super::class::RequiredClass;
use super::judging::SequenceJudge;
use super::recording::SolutionClass;
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::calls::Caller;
use crate::kinds::hidden::concealed;
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Recording, Spec};
use crate::kinds::oracle::solution_lab;
use crate::kinds::snapshots::Snapshots;
use crate::manifest::Entry;
use crate::manifest::schema::ClassTable;

pub const KIND: CheckKind = CheckKind {
    description: "a check with a `sequence`",
    marks: &["sequence"],
    keys: &["observe", "draw", "count", "length"],
    entry: Entry::Class,
    is_java_only: true,
    rules_on_ends: true,
    open: |definition, _, top| {
        let class = RequiredClass::new(&definition.class, &definition.compare, top.at("class"))?;
        Ok(Box::new(Sequences { class, table: definition.class.clone(), checks: Vec::new() }))
    },
};

struct Sequences {
    class: RequiredClass,
    table: ClassTable,
    /// Each with its accepted sequences, once the snapshots are read.
    checks: Vec<(SequenceCheck, Vec<Sequence>)>,
}

impl Checks for Sequences {
    fn add(&mut self, check: &NewCheck<'_>, spec: &Spec) -> Result<String> {
        self.checks.push((SequenceCheck::new(check, &self.class, &self.table, spec.seed)?, Vec::new()));
        Ok(match check.written.sequence.as_deref().unwrap_or_default() {
            [] => "makes a new object".to_owned(),
            names => format!("stays right through calls of {}", names.join(", ")),
        })
    }

    fn signatures(&self) -> Vec<String> {
        self.class.signatures()
    }

    fn record(&self, spec: &Spec, recording: &mut Recording<'_>) -> Result<()> {
        let mut lab = solution_lab(spec, recording.workshop)?;
        for (check, _) in &self.checks {
            let found = check.find(lab.classes());
            let found = found.map_err(|fault| {
                check.toml_path.error(format!("in the solution, {}", fault.finding.message()))
            })?;
            let caller = Caller::new(lab.as_mut(), check.case(spec.manifest.limits));
            let sequences = SolutionClass { check, found, caller }.record(recording.warnings)?;
            recording.snapshots.add_calls(&check.name, &check.input_hash, &sequences)?;
        }
        Ok(())
    }

    fn accept(&mut self, spec: &Spec, snapshots: &Snapshots) -> Result<()> {
        for (check, accepted) in &mut self.checks {
            *accepted = snapshots.calls(&check.name, &check.input_hash, &spec.folder, &check.toml_path)?;
        }
        Ok(())
    }

    fn grade(&self, spec: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let (classes, mut solution) = (lab.classes().to_vec(), None);
        sheet.pass("ends");
        for (check, accepted) in &self.checks {
            let judge = match check.find(&classes) {
                _ if sheet.is_settled() => break,
                Ok(found) => SequenceJudge { check, found, classes: &classes, accepted },
                Err(fault) => {
                    fault.record(sheet, &check.name);
                    continue;
                }
            };
            let mut caller = Caller::new(lab, check.case(task.manifest.limits));
            let Some((sequence, mut fault)) = judge.first_failure(&mut caller)? else {
                sheet.pass(&check.name);
                continue;
            };
            if sheet.wants_every_case() {
                caller.restart();
                sheet.count_cases(&check.name, judge.count_passes(&mut caller)?, accepted.len());
            }
            if sheet.wants_evidence() && !fault.is_costly() {
                let solution = solution.get_or_insert_with(|| solution_lab(spec, task.workshop).ok());
                fault = judge.smallest(
                    (sequence, fault),
                    solution.as_mut().map(|lab| lab.as_mut() as _),
                    &mut caller,
                )?;
            }
            fault.with(|finding| concealed(finding, check.is_hidden, task)).charge(sheet, &check.name);
        }
        Ok(())
    }
}
