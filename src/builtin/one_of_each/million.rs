//! The handout's run of a million trials, which shows an overflow or an array that is too small.

use anyhow::Result;

use super::collector::{Collector, typed};
use super::reference::{Inputs, expectation};
use super::statistics;
use crate::assignment::{Lab, Sheet};
use crate::kinds::answer::question::{Miss, Question};
use crate::model::{Case, Finding, Limits, Run};
use crate::read::pages_of;

const CHECK: &str = "million-trials";
const INPUTS: Inputs = Inputs { kinds: 4, trials: 1_000_000 };

pub fn rule(mut collector: Collector<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
    let is_kept = |check: &str| sheet.outcome(check).is_some_and(|outcome| !outcome.is_lost());
    if !["kinds", "mean"].into_iter().all(is_kept) {
        sheet.block(CHECK);
        return Ok(());
    }
    let are_trials_right = is_kept("trials");
    let case = Case {
        draw_log: 0,
        limits: raised(collector.task.manifest.limits),
        ..collector.part.case(collector.task, INPUTS, "")
    };
    let run = collector.inputs.len();
    collector.add(lab, sheet, &case, INPUTS)?;
    if collector.inputs.len() == run {
        sheet.pass(CHECK);
        return Ok(());
    }
    if !are_trials_right && collector.runs.all[run].draw_count < INPUTS.trials as u64 {
        sheet.block(CHECK);
        return Ok(());
    }
    collector.judge(CHECK, "the mean of a million trials", sheet, |question, sheet| {
        let Err(missed) = statistics::plausible(&collector.inputs, &collector.steered, question) else {
            return sheet.pass(CHECK);
        };
        // The earlier runs have passed, so whatever is amiss is amiss in this one.
        let missed = Miss { run, shown: missed.shown.filter(|_| missed.run == run), ..missed };
        question.rule(sheet, Err(missed), |_, shown| {
            let mean = format!("{:.2}", expectation(INPUTS.kinds));
            let detail = format!("it shows {}, where a fair simulation gives {mean}", shown.value);
            (Finding::new("the mean of a million trials is wrong").detail(detail), mean)
        });
    })
}

/// Rules on a program that makes a great many trials whatever it is told, and says whether this is one.
pub fn rule_on_fixed_trials(
    collector: &Collector<'_>,
    lab: &mut dyn Lab,
    sheet: &mut Sheet<'_>,
) -> Result<bool> {
    let (task, mut runs) = (collector.task, Vec::new());
    let all = [(2, 3), (2, 3000), (4, 3)].map(|(kinds, trials)| Inputs { kinds, trials });
    for inputs in all {
        // With one seed, the same count of draws shows that an input made no difference.
        let usual = collector.part.case(task, inputs, "-long");
        let case = Case { seed: task.seed, draw_log: 0, limits: raised(usual.limits), ..usual };
        let run = collector.runs.script.run(lab, &case, &typed(inputs))?;
        if !run.ending.is_clean() {
            return Ok(false);
        }
        runs.push(run);
    }
    sheet.ended(&runs[0]);
    let detail = format!("for M = 2 and 3 trials it makes {} draws", runs[0].draw_count);
    if runs[0].draw_count != runs[1].draw_count {
        sheet.review(
            "trials",
            Finding::new("far more random numbers are drawn than the trials need")
                .detail(detail)
                .on(&runs[0]),
        );
        return Ok(true);
    }
    sheet.fail(
        "trials",
        Finding::new("the number of trials is fixed in the program").detail(detail).on(&runs[1]),
    );
    if runs[0].draw_count == runs[2].draw_count {
        sheet.fail("input", Finding::new("the number of kinds is fixed in the program").on(&runs[2]));
        return Ok(true);
    }
    sheet.pass("input");
    let trials = (runs[0].draw_count as f64 / expectation(2)) as usize;
    let (made, pages) = (all.map(|inputs| Inputs { trials, ..inputs }), pages_of(&runs, true, 0.0));
    let runs: Vec<&Run> = runs.iter().collect();
    let question = Question::new(collector.part.answer, collector.part.what, &runs, &pages);
    // A formula could give the means, but not the draws that they take.
    let share = runs[2].draw_count as f64 / runs[0].draw_count as f64 * expectation(2) / expectation(4);
    if (share - 1.0).abs() < 0.02 {
        sheet.pass("kinds");
        if statistics::plausible(&made, &[], &question).is_ok() {
            ["mean", CHECK].into_iter().for_each(|check| sheet.pass(check));
        }
    }
    Ok(true)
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
