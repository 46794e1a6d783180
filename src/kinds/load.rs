//! The one loader: from a grader's folder, on disk or in the binary, to an assignment.

use std::path::Path;

use anyhow::Result;

use super::kind::RustOracle;
use super::plan::Plan;
use super::snapshots::Snapshots;
use super::solution;
use crate::assignment::{Assignment, Console, Grader, Lab, Sheet, Task};
use crate::manifest::folder::{self, Folder};

/// The grader in a TA's folder.
pub fn from_folder(path: &Path) -> Result<Assignment> {
    from_draft(path, path)
}

/// The grader in `draft`, which messages call by the `name` that it is to have.
pub fn from_draft(draft: &Path, name: &Path) -> Result<Assignment> {
    load(Plan::read(Folder::on_disk(draft, name))?, None)
}

/// A built-in assignment, from its folder in the binary. `code` is its reference, and rules on each
/// check that is of no kind.
pub fn built_in(
    files: &'static include_dir::Dir<'static>,
    code: Box<dyn Grader>,
    oracle: Option<RustOracle>,
) -> Result<Assignment> {
    load(Plan::built_in(Folder::embedded(files), oracle)?, Some(code))
}

struct LoadedGrader {
    plan: Plan,
    code: Option<Box<dyn Grader>>,
}

fn load(mut plan: Plan, code: Option<Box<dyn Grader>>) -> Result<Assignment> {
    plan.accept(&Snapshots::read(&plan.spec.folder)?)?;
    let files = &plan.spec.folder;
    let starter = files.list(folder::STARTER).into_iter().map(|path| {
        let text = files.text(&path)?.unwrap_or_default();
        Ok((path[folder::STARTER.len() + 1..].to_owned(), text))
    });
    Ok(Assignment {
        manifest: plan.spec.manifest.clone(),
        statement: files.text(folder::STATEMENT)?.unwrap_or_default(),
        starter: starter.collect::<Result<_>>()?,
        fingerprint: plan.fingerprint()?,
        grader: Box::new(LoadedGrader { plan, code }),
    })
}

impl Grader for LoadedGrader {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        match &self.code {
            Some(code) => code.reference(console),
            None => solution::perform(&self.plan.spec, console),
        }
    }

    fn inspect(&self, task: &Task<'_>, sheet: &mut Sheet<'_>) {
        if let Some(code) = &self.code {
            code.inspect(task, sheet);
        }
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        for (_, checks) in self.plan.used() {
            checks.grade(&self.plan.spec, task, lab, sheet)?;
        }
        self.code.as_ref().map_or(Ok(()), |code| code.grade(task, lab, sheet))
    }
}
