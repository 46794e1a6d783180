//! The handout's run of a million trials, which shows an overflow or an array that is too small.

use anyhow::Result;

use super::reference::expectation;
use super::session::{Inputs, Session};
use super::{REPEATED, statistics};
use crate::assignment::{Lab, Sheet};
use crate::builtin::answer::question::{Miss, Question};
use crate::model::{Case, Finding, Limits, Run};
use crate::read;

const CHECK: &str = "million-trials";
const INPUTS: Inputs = Inputs { kinds: 4, trials: 1_000_000 };

pub fn rule(mut session: Session<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
    let is_kept = |check: &str| sheet.outcome(check).is_some_and(|outcome| !outcome.is_lost());
    if !["input", "kinds", "mean"].into_iter().all(is_kept) {
        sheet.block(CHECK);
        return Ok(());
    }
    let case = Case { draw_log: 0, limits: raised(session.task.manifest.limits), ..session.case(INPUTS, "") };
    let run = session.inputs.len();
    session.add(lab, sheet, &case, INPUTS)?;
    if session.inputs.len() == run {
        sheet.pass(CHECK);
        return Ok(());
    }
    let runs: Vec<&Run> = session.runs.all.iter().collect();
    session.judge(sheet, |pages, sheet| {
        let missed = statistics::implausible(&session, &read::offered(pages, REPEATED.label));
        // The earlier runs have passed, so whatever is amiss is amiss in this one.
        let missed =
            missed.map(|missed| Miss { run, shown: missed.shown.filter(|_| missed.run == run), ..missed });
        let question = Question { check: CHECK, what: "the mean of a million trials", runs: &runs, pages };
        question.rule(sheet, missed, |_, shown| {
            let mean = format!("{:.2}", expectation(INPUTS.kinds));
            let detail = format!("it shows {}, where a fair simulation gives {mean}", shown.value);
            (Finding::new("the mean of a million trials is wrong").detail(detail), mean)
        });
    });
    Ok(())
}

fn raised(usual: Limits) -> Limits {
    Limits {
        steps: usual.steps.saturating_mul(50),
        cpu_seconds: usual.cpu_seconds * 6.0,
        wall_seconds: usual.wall_seconds * 3.0,
        // A program that prints each trial meets any cap on output, so it may as well do so early.
        output_kb: usual.output_kb.min(64),
        ..usual
    }
}
