//! The checks with a `growth`, as the loader sees them.

use anyhow::Result;

use super::check::{GrowthCheck, MeasuredCalls};
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::hidden;
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Recording, Spec};
use crate::kinds::oracle::solution_lab;
use crate::kinds::sequences::RequiredClass;
use crate::kinds::snapshots::Snapshots;
use crate::manifest::Entry;
use crate::manifest::schema::ClassTable;
use crate::model::{Outcome, Verdict};

pub const KIND: CheckKind = CheckKind {
    description: "a check with a `growth`",
    marks: &["growth"],
    keys: &["method", "constructor", "sequence", "observe", "draw", "largest"],
    entry: Entry::Class,
    is_java_only: true,
    rules_on_ends: false,
    open: |definition, _, top| {
        let class = RequiredClass::new(&definition.class, &definition.compare, top.at("class"))?;
        Ok(Box::new(GrowthChecks { class, table: definition.class.clone(), checks: Vec::new() }))
    },
};

struct GrowthChecks {
    class: RequiredClass,
    table: ClassTable,
    checks: Vec<GrowthCheck>,
}

impl Checks for GrowthChecks {
    fn add(&mut self, check: &NewCheck<'_>, spec: &Spec) -> Result<String> {
        let check = GrowthCheck::new(check, &self.class, &self.table, spec.seed)?;
        let names: Vec<&str> = check.methods().into_iter().map(|method| method.name()).collect();
        let title = format!("takes {} in {}", check.growth.time(), names.join(", "));
        self.checks.push(check);
        Ok(title)
    }

    fn signatures(&self) -> Vec<String> {
        let of_check = |check: &GrowthCheck| match &check.calls {
            MeasuredCalls::Method(checks) => vec![checks[0].method.declaration.heading()],
            MeasuredCalls::Class(_) => self.class.signatures(),
        };
        self.checks.iter().flat_map(of_check).collect()
    }

    /// The snapshot says only that the solution has passed at these sizes, since counts vary with the compiler.
    fn record(&self, spec: &Spec, recording: &mut Recording<'_>) -> Result<()> {
        let mut solution = solution_lab(spec, recording.workshop)?;
        for check in &self.checks {
            if let Verdict::Wrong(finding) | Verdict::Doubtful(finding) =
                check.measure(solution.as_mut(), spec.manifest.limits)?
            {
                return Err(check.toml_path.error(format!("in the solution, {}", finding.message())));
            }
            recording.snapshots.add_calls(&check.name, &check.input_hash, &[check.sizes])?;
        }
        Ok(())
    }

    fn accept(&mut self, spec: &Spec, snapshots: &Snapshots) -> Result<()> {
        for check in self.checks.iter().filter(|_| spec.rust_oracle.is_none()) {
            snapshots.calls::<Vec<usize>>(&check.name, &check.input_hash, &spec.folder, &check.toml_path)?;
        }
        Ok(())
    }

    fn grade(&self, _: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        for check in &self.checks {
            if sheet.is_settled() || check.needs.iter().any(|need| sheet.outcome(need) == Some(Outcome::Fail))
            {
                continue;
            }
            let verdict = check.measure(lab, task.manifest.limits)?;
            hidden::record(verdict, &check.name, check.is_hidden, task, sheet);
        }
        Ok(())
    }
}
