//! A TA's JUnit tests, each run alone on the real jars.

mod assembly;
mod checks;
mod jars;
mod layout;
mod suite;
mod trial;

use anyhow::{Context, Result};

pub use checks::KIND;
pub use suite::{Suite, Test};

use self::assembly::Assembly;
use self::jars::class_path;
use self::trial::{Ruling, Trial};
use super::kind::concealed;
use super::solution::described;
use crate::assignment::{Sheet, Task};
use crate::manifest::toml_path::TomlPath;
use crate::model::{Case, Finding};

/// A lab allows less time after a hang, so a new one is made after each of the first few.
const FRESH_LABS: usize = 5;

/// A grader's JUnit files, and the checks on their tests.
pub struct Tests {
    pub suite: Suite,
    pub checks: Vec<TestCheck>,
    /// Where `[junit]` is.
    toml_path: TomlPath,
}

pub struct TestCheck {
    pub id: String,
    pub is_hidden: bool,
    pub test: Test,
}

fn grade(tests: &Tests, task: &Task<'_>, sheet: &mut Sheet<'_>) -> Result<()> {
    if sheet.is_settled() {
        return Ok(());
    }
    let (mut assembly, mut lab) = match Assembly::fit(&tests.suite, task)? {
        Ok(fitted) => fitted,
        Err(error) => {
            let finding = Finding::new("the program does not compile together with the tests");
            sheet.fail("compiles", finding.detail(described(&error)).at(error.location));
            return Ok(());
        }
    };
    let mut fresh_labs = 0;
    for check in &tests.checks {
        if sheet.is_settled() {
            break;
        }
        let name = &check.id[task.manifest.id.len() + 1..];
        let trial = Trial { suite: &tests.suite, assembly: &assembly, test: &check.test };
        let ruling = trial.rule(&Case { honour_seeds: true, ..task.case(name) }, lab.as_mut())?;
        let hide = |finding| concealed(finding, check.is_hidden, task);
        match ruling {
            Ruling::Passed => sheet.pass(&check.id),
            Ruling::Doubtful(finding) => sheet.review(&check.id, hide(finding)),
            Ruling::Failed(fault) => {
                let fault = fault.with(hide);
                fault.record(sheet, &check.id);
                if fault.met_limit() && fresh_labs < FRESH_LABS && !sheet.is_settled() {
                    fresh_labs += 1;
                    sheet.count(lab.as_ref());
                    lab = assembly.compile()?.ok().context("the tests compiled only once")?;
                }
            }
        }
    }
    sheet.count(lab.as_ref());
    Ok(())
}
