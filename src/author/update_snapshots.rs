//! Taking a grader's snapshots afresh from its solution, and what has changed in them.

use std::path::Path;

use anyhow::Result;

use crate::assignment::{Lab, Workshop, explain};
use crate::kinds::kind::{Recording, Spec};
use crate::kinds::output::cases::Outputs;
use crate::kinds::output::compare::Printed;
use crate::kinds::output::input::Input;
use crate::kinds::plan::Plan;
use crate::kinds::snapshots::{RunSnapshot, Snapshots};
use crate::kinds::solution;
use crate::manifest::folder::{Folder, SNAPSHOTS};
use crate::model::{BadInput, clip};

/// How much of the input on which the solution fails is shown.
const SHOWN_LETTERS: usize = 60;

/// New snapshots, which have not been written.
pub struct SnapshotUpdate {
    /// The whole of the new file.
    pub text: String,
    /// Whether it differs from the old one at all, if only in the inputs that it was taken for.
    pub differs: bool,
    pub changes: Vec<Change>,
    /// How many runs and methods there are.
    pub count: usize,
    pub warnings: Vec<String>,
}

/// A snapshot that is new, has changed or has gone.
pub struct Change {
    pub name: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// Runs the solution in the folder `path`, which messages call `name`, on every case and call.
pub fn update_snapshots(path: &Path, name: &Path, workshop: &dyn Workshop) -> Result<SnapshotUpdate> {
    let mut plan = Plan::read(Folder::on_disk(path, name))?;
    let mut warnings = Vec::new();
    let old = Snapshots::read(&plan.spec.folder).map_err(|error| {
        BadInput::error(format!("{error:#}\nTo start afresh, delete {}.", plan.spec.folder.shown(SNAPSHOTS)))
    })?;
    let mut new = take(&plan.spec, plan.of_kind(), workshop, &mut warnings)?;
    plan.record(&mut Recording { workshop, snapshots: &mut new, warnings: &mut warnings })?;
    plan.accept(&new)?;
    let (before, after) = (readable(&old), readable(&new));
    let find = |snapshots: &[(String, String)], name: &str| {
        snapshots.iter().find(|(known, _)| known == name).map(|(_, text)| text.clone())
    };
    let names = after.iter().chain(before.iter().filter(|(name, _)| find(&after, name).is_none()));
    let changes = names.map(|(name, _)| Change {
        name: name.clone(),
        before: find(&before, name),
        after: find(&after, name),
    });
    let changes = changes.filter(|change| change.before != change.after).collect();
    let text = new.text()?;
    Ok(SnapshotUpdate { differs: text != old.text()?, text, changes, count: after.len(), warnings })
}

/// What the solution does on every case.
fn take(
    spec: &Spec,
    outputs: &Outputs,
    workshop: &dyn Workshop,
    warnings: &mut Vec<String>,
) -> Result<Snapshots> {
    let mut snapshots = Snapshots::empty();
    let cases: Vec<_> = outputs.cases.iter().filter(|case| case.output.is_none()).collect();
    if cases.is_empty() {
        return Ok(snapshots);
    }
    let mut lab = solution::build(spec, workshop)?;
    let mut varying = None;
    for case in cases {
        for (turn, name) in case.run_names().into_iter().enumerate() {
            let input = case.input(spec.seed, turn)?;
            let printed = output(spec, &name, &input, lab.as_mut())?;
            if turn == 0 && varying.is_none() {
                let again =
                    input.run(&name, spec.seed.derive("again"), spec.manifest.limits, lab.as_mut())?;
                varying = (Printed::of(&again, false) != printed).then_some(&case.name);
            }
            let drawn = case.draws.as_ref().map(|_| input);
            let Printed { text: output, reads } = printed;
            snapshots.runs.push(RunSnapshot {
                name,
                input_hash: case.input_hash.clone(),
                output,
                reads,
                drawn,
            });
        }
    }
    if let Some(case) = varying {
        warnings.push(format!(
            "the solution's output on case `{case}` depends on chance or the clock. A program matches it only \
             by drawing the same numbers in the same order; a regex or a validator may be fairer"
        ));
    }
    if !snapshots.runs.is_empty() && snapshots.runs.iter().all(|snapshot| snapshot.output.trim().is_empty()) {
        warnings.push("the solution prints nothing on any case, so any silent program passes".to_owned());
    }
    Ok(snapshots)
}

/// What the solution prints on one run, which must end cleanly.
fn output(spec: &Spec, name: &str, input: &Input, lab: &mut dyn Lab) -> Result<Printed> {
    let run = input.run(name, spec.seed, spec.manifest.limits, lab)?;
    let Some(finding) = explain(&run) else { return Ok(Printed::of(&run, false)) };
    let given = match input.shown().replace('\n', "⏎") {
        nothing if nothing.is_empty() => "which gives it no input".to_owned(),
        text => format!("whose input is `{}`", clip(&text, SHOWN_LETTERS)),
    };
    Err(BadInput::error(format!("the solution fails on case `{name}`, {given}: {}", finding.message())))
}

/// Each snapshot's name, and its contents for a person to read.
fn readable(snapshots: &Snapshots) -> Vec<(String, String)> {
    let runs = snapshots.runs.iter().map(|snapshot| {
        let drawn = snapshot.drawn.iter().map(Input::shown).collect::<String>();
        let input: String = drawn.lines().map(|line| format!("(input) {line}\n")).collect();
        (format!("case {}", snapshot.name), input + &snapshot.output)
    });
    runs.chain(
        snapshots
            .methods
            .iter()
            .map(|snapshot| (format!("calls of {}", snapshot.check), snapshot.calls.clone())),
    )
    .collect()
}
