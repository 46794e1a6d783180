//! The kinds of check, and the graders that a manifest makes of them.

pub mod calls;
pub mod generate;
pub mod junit;
pub mod methods;
pub mod output;
pub mod plan;
pub mod snapshots;
pub mod solution;

use std::path::Path;

use anyhow::Result;

use self::output::cases;
use self::output::cases::Accepted;
use self::plan::Plan;
use self::snapshots::Snapshots;
use crate::assignment::{Assignment, Console, Grader, Lab, Sheet, Task};
use crate::manifest::folder;
use crate::manifest::folder::Folder;
use crate::model::Finding;

/// The option that puts what is hidden from students into the findings.
const REVEAL: &str = "reveal";

/// Prints what a right program prints.
pub type Reference = fn() -> String;

/// The grader in a TA's folder.
pub fn from_folder(path: &Path) -> Result<Assignment> {
    from_draft(path, path)
}

/// The grader in `draft`, which messages call by the `name` that it is to have.
pub fn from_draft(draft: &Path, name: &Path) -> Result<Assignment> {
    load(Folder::on_disk(draft, name), None)
}

/// A built-in assignment, from its folder in the binary.
pub fn built_in(files: &'static include_dir::Dir<'static>, reference: Reference) -> Result<Assignment> {
    load(Folder::embedded(files), Some(reference))
}

struct Defined {
    plan: Plan,
    cases: Vec<Accepted>,
    /// The accepted calls of each of the plan's methods.
    calls: Vec<Vec<methods::Call>>,
    reference: Option<Reference>,
}

fn load(folder: Folder, reference: Option<Reference>) -> Result<Assignment> {
    let plan = Plan::read(folder)?;
    let (cases, calls) = Snapshots::read(&plan.folder)?.accepted(&plan)?;
    if !plan.is_exported {
        cases::vet(&plan, &cases)?;
    }
    let starter = plan.folder.list(folder::STARTER).into_iter().map(|path| {
        let text = plan.folder.text(&path)?.unwrap_or_default();
        Ok((path[folder::STARTER.len() + 1..].to_owned(), text))
    });
    Ok(Assignment {
        manifest: plan.manifest.clone(),
        statement: plan.folder.text(folder::STATEMENT)?.unwrap_or_default(),
        starter: starter.collect::<Result<_>>()?,
        fingerprint: plan.fingerprint()?,
        grader: Box::new(Defined { plan, cases, calls, reference }),
    })
}

impl Grader for Defined {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        match self.reference {
            Some(reference) => Ok(console.output.write_all(reference().as_bytes())?),
            None => solution::perform(&self.plan, console),
        }
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        cases::grade(&self.plan, &self.cases, task, lab, sheet)?;
        methods::grade(&self.plan, &self.calls, task, lab, sheet)?;
        junit::grade(&self.plan, task, sheet)
    }
}

/// The finding, less all that would give a hidden input away. A visible failure is shown before it.
fn concealed(finding: Finding, is_hidden: bool, task: &Task<'_>) -> Finding {
    if !is_hidden || task.manifest.flag(REVEAL) {
        return finding;
    }
    let bare = Finding { case: finding.case, location: finding.location, ..Finding::new(finding.cause) };
    bare.detail("the case is hidden").size(usize::MAX)
}
