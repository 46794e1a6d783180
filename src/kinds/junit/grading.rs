//! Running the tests that a grader's checks name.

use anyhow::{Context, Result};

use super::assembly::Assembly;
use super::suite::Suite;
use super::test::Test;
use super::trial::{Ruling, Trial, broken};
use crate::assignment::{Sheet, Task};
use crate::kinds::kind::concealed;
use crate::kinds::solution::described;
use crate::model::Finding;
use crate::source;

/// A lab allows less time after a hang, so a new one is made after each of the first few.
const FRESH_LABS: usize = 5;

pub struct TestCheck {
    pub id: String,
    pub is_hidden: bool,
    pub test: Test,
}

/// With `in_order`, a test that fails alone is tried again after the earlier ones of its class.
pub fn grade(
    suite: &Suite,
    checks: &[TestCheck],
    in_order: bool,
    task: &Task<'_>,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    if sheet.is_settled() {
        return Ok(());
    }
    let (mut assembly, mut lab) = match Assembly::fit(suite, task)? {
        Ok(fitted) => fitted,
        Err(error) => {
            let finding = Finding::new("the program does not compile together with the tests");
            sheet.fail("compiles", finding.detail(described(&error)).at(error.location));
            return Ok(());
        }
    };
    let mut fresh_labs = 0;
    for check in checks {
        if sheet.is_settled() {
            break;
        }
        let name = &check.id[task.manifest.id.len() + 1..];
        let trial = Trial { assembly: &assembly, test: &check.test };
        let mut ruling = trial.rule(name, false, lab.as_mut())?;
        if in_order
            && matches!(&ruling, Ruling::Failed(fault) if !fault.met_limit())
            && matches!(trial.rule(name, true, lab.as_mut())?, Ruling::Passed)
        {
            ruling = Ruling::Passed;
        }
        let hide = |finding| concealed(finding, check.is_hidden, task);
        match ruling {
            Ruling::Passed => sheet.pass(&check.id),
            Ruling::Doubtful(finding) | Ruling::Skipped(finding) => sheet.review(&check.id, hide(finding)),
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
    if let Some((unit, error)) = assembly.broken.iter().find(|(unit, _)| !source::is_given(&unit.path)) {
        sheet.fail("compiles", broken(unit, error));
    }
    sheet.count(lab.as_ref());
    Ok(())
}
