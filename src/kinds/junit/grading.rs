//! Running the tests that a grader's checks name.

use anyhow::Result;

use super::assembly::Assembly;
use super::running::{TestResult, TestRun, broken};
use super::suite::Suite;
use super::test::Test;
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::hidden;
use crate::kinds::solution::described;
use crate::model::{Ending, Finding, Limit, Limits, Verdict};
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
        let mut result = run(&assembly, &check.test, name, in_order, lab.as_mut())?;
        if let Some(wider) = widened(assembly.limits, &result.ending).filter(|_| may_widen) {
            let usual = std::mem::replace(&mut assembly.limits, wider);
            renew(&mut assembly, &mut lab, sheet)?;
            result = run(&assembly, &check.test, name, in_order, lab.as_mut())?;
            // A program that really hangs is not waited for twice.
            if result.met_limit() {
                (assembly.limits, may_widen) = (usual, false);
            }
        }
        let met_limit = result.met_limit();
        hidden::record(result.verdict, &check.id, check.is_hidden, task, sheet);
        if met_limit && fresh_labs < FRESH_LABS && !sheet.is_settled() {
            fresh_labs += 1;
            renew(&mut assembly, &mut lab, sheet)?;
        }
    }
    if let Some((unit, error)) = assembly.broken.iter().find(|(unit, _)| !source::is_given(&unit.path)) {
        sheet.fail("compiles", broken(unit, error));
    }
    sheet.count(lab.as_ref());
    Ok(())
}

fn run(
    assembly: &Assembly<'_>,
    test: &Test,
    name: &str,
    in_order: bool,
    lab: &mut dyn Lab,
) -> Result<TestResult> {
    let run = TestRun { assembly, test };
    let alone = run.alone(name, lab)?;
    Ok(if in_order && run.needs_order(&alone, name, lab)? { TestResult::of(Verdict::Right) } else { alone })
}

fn renew<'a>(assembly: &mut Assembly<'a>, lab: &mut Box<dyn Lab + 'a>, sheet: &mut Sheet<'_>) -> Result<()> {
    sheet.count(lab.as_ref());
    *lab = assembly.fresh_lab()?;
    Ok(())
}

/// JUnit sets no limits, so a slow program passes there. These are the limits for a second try at a test
/// that met one of our defaults. Any that the TA has set stay.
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
