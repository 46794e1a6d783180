//! Running the tests that a grader's checks name.

use anyhow::{Context, Result};

use super::assembly::Assembly;
use super::suite::Suite;
use super::test::Test;
use super::trial::{Ruling, TestRun, broken};
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::hidden::concealed;
use crate::kinds::solution::described;
use crate::model::{Ending, Finding, Limit, Limits};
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
    let (mut fresh_labs, mut may_widen) = (0, true);
    for check in checks {
        if sheet.is_settled() {
            break;
        }
        let name = &check.id[task.manifest.id.len() + 1..];
        let mut ruling = rule(&assembly, check, name, in_order, lab.as_mut())?;
        if let Ruling::Failed(fault) = &ruling
            && let Some(wider) = widened(assembly.limits, &fault.ending).filter(|_| may_widen)
        {
            let usual = std::mem::replace(&mut assembly.limits, wider);
            renew(&mut assembly, &mut lab, sheet)?;
            ruling = rule(&assembly, check, name, in_order, lab.as_mut())?;
            // A program that really hangs is not waited for twice.
            if matches!(&ruling, Ruling::Failed(fault) if fault.met_limit()) {
                (assembly.limits, may_widen) = (usual, false);
            }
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
                    renew(&mut assembly, &mut lab, sheet)?;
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

fn rule(
    assembly: &Assembly<'_>,
    check: &TestCheck,
    name: &str,
    in_order: bool,
    lab: &mut dyn Lab,
) -> Result<Ruling> {
    let trial = TestRun { assembly, test: &check.test };
    let alone = trial.rule(name, false, lab)?;
    let passes_in_order = in_order
        && matches!(&alone, Ruling::Failed(fault) if !fault.met_limit())
        && matches!(trial.rule(name, true, lab)?, Ruling::Passed);
    Ok(if passes_in_order { Ruling::Passed } else { alone })
}

fn renew<'a>(assembly: &mut Assembly<'a>, lab: &mut Box<dyn Lab + 'a>, sheet: &mut Sheet<'_>) -> Result<()> {
    sheet.count(lab.as_ref());
    *lab = assembly.compile()?.ok().context("the tests compiled only once")?;
    Ok(())
}

/// JUnit sets no limits, so a slow program passes there. These are the limits for a second try at a test that met one
/// of our defaults. Any that the TA has set stay.
fn widened(limits: Limits, ending: &Ending) -> Option<Limits> {
    fn or<T: PartialEq>(own: T, default: T, wide: T) -> T {
        if own == default { wide } else { own }
    }
    let usual = Limits::default();
    let wide = Limits {
        steps: or(limits.steps, usual.steps, 2_000_000_000),
        cpu_seconds: or(limits.cpu_seconds, usual.cpu_seconds, 15.0),
        wall_seconds: or(limits.wall_seconds, usual.wall_seconds, 90.0),
        memory_mb: or(limits.memory_mb, usual.memory_mb, 512),
        output_kb: or(limits.output_kb, usual.output_kb, 16 << 10),
        threads: or(limits.threads, usual.threads, 1200),
        ..limits
    };
    let helps = match ending {
        Ending::Limit(Limit::Steps) => wide.steps > limits.steps,
        Ending::Limit(Limit::Cpu) => wide.cpu_seconds > limits.cpu_seconds,
        Ending::Limit(Limit::Memory) => wide.memory_mb > limits.memory_mb,
        Ending::Limit(Limit::Output) => wide.output_kb > limits.output_kb,
        Ending::Limit(Limit::Threads) => wide.threads > limits.threads,
        _ => false,
    };
    helps.then_some(wide)
}
