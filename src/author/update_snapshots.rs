//! Taking a grader's snapshots afresh from its solution, and what has changed in them.

use std::path::Path;

use anyhow::Result;

use crate::assignment::Workshop;
use crate::kinds::drawing;
use crate::kinds::input::Input;
use crate::kinds::kind::Recording;
use crate::kinds::plan::Plan;
use crate::kinds::snapshots::Snapshots;
use crate::manifest::folder::{Folder, SNAPSHOTS};
use crate::model::BadInput;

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
    let mut new = Snapshots::empty();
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

/// Each snapshot's name, and its contents for a person to read.
fn readable(snapshots: &Snapshots) -> Vec<(String, String)> {
    let runs = snapshots.runs.iter().map(|snapshot| {
        let drawn = snapshot.drawn.iter().map(Input::shown).collect::<String>();
        let input: String = drawn.lines().map(|line| format!("(input) {line}\n")).collect();
        let effects = snapshot.effects.iter().flat_map(|effects| {
            let files = effects.files.iter().map(|(path, text)| format!("(file {path})\n{text}\n"));
            files.chain([format!("(exit code {})\n", effects.exit_code)])
        });
        (format!("case {}", snapshot.name), input + &snapshot.output + &effects.collect::<String>())
    });
    let calls = snapshots.methods.iter().map(|snapshot| match drawing::described(&snapshot.calls) {
        Some(pictures) => (format!("pictures of {}", snapshot.check), pictures),
        None => (format!("calls of {}", snapshot.check), snapshot.calls.clone()),
    });
    runs.chain(calls).collect()
}
