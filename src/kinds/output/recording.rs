//! Taking the snapshots of a grader's cases from its solution.

use anyhow::Result;

use super::cases::{OutputCheck, Outputs};
use super::check_limits::widest;
use super::compare::Printed;
use super::effects;
use super::feeding::Feeding;
use crate::assignment::{Lab, explain};
use crate::kinds::input::Input;
use crate::kinds::kind::{Recording, Spec};
use crate::kinds::snapshots::RunSnapshot;
use crate::kinds::solution;
use crate::model::{BadInput, Case, Ending, Limit, Run, Stream, clip};

/// How much of the input on which the solution fails is shown.
const SHOWN_LETTERS: usize = 60;
/// How many cases are run a second time, to see whether the output is a matter of chance.
const MOST_RERUNS: usize = 20;

pub fn record(outputs: &Outputs, spec: &Spec, recording: &mut Recording<'_>) -> Result<()> {
    let (mut lab, mut varying, mut is_silent) = (None, None, None);
    let mut of_results = Vec::new();
    let files: Vec<&str> = outputs.checks.iter().filter_map(|check| check.effect.as_ref()?.file()).collect();
    let cases = outputs.cases.iter().enumerate();
    for (at, plan) in cases.filter(|(at, case)| case.output.is_none() || outputs.needs_effects(*at)) {
        let checks = || outputs.checks.iter().filter(|check| check.cases.contains(&at));
        let limits = checks().map(|check| check.limits(spec.manifest.limits));
        let limits = limits.fold(spec.manifest.limits, widest);
        let reads_results = checks().any(OutputCheck::reads_results);
        for (turn, name) in plan.run_names().into_iter().enumerate() {
            let (input, mut printed) = (plan.input(spec.seed, turn)?, Printed::default());
            let mut effects = None;
            // An interactive validator keeps the input to itself, so the solution has nothing to run on.
            if !checks().all(|check| check.comparison.interactive().is_some()) {
                let lab = match &mut lab {
                    Some(lab) => lab,
                    None => lab.insert(solution::build(spec, recording.workshop)?),
                };
                let mut output =
                    |seed| output(&Case::new(&name, seed, limits), &input, reads_results, lab.as_mut());
                printed = output(spec.seed)?;
                if turn == 0 && varying.is_none() && at < MOST_RERUNS {
                    varying = output(spec.seed.derive("again"))
                        .is_ok_and(|again| again != printed)
                        .then_some(&plan.name);
                }
                is_silent = Some(is_silent.unwrap_or(true) && printed.text.trim().is_empty());
                if outputs.needs_effects(at) {
                    let run = input.run(&Case::new(&name, spec.seed, limits), lab.as_mut())?;
                    require_clean(&run, &input)?;
                    effects = Some(effects::of_run(&run, lab.as_ref(), |path| files.contains(&path))?);
                }
            }
            let Printed { text: output, reads, typed } = printed;
            let (input_hash, drawn) = (plan.input_hash.clone(), plan.draws.as_ref().map(|_| input));
            of_results.extend(reads_results.then_some(recording.snapshots.runs.len()));
            recording.snapshots.runs.push(RunSnapshot {
                name,
                input_hash,
                output,
                reads,
                typed,
                is_by_chance: false,
                drawn,
                effects,
            });
        }
    }
    if let Some(case) = varying {
        of_results.into_iter().for_each(|at| recording.snapshots.runs[at].is_by_chance = true);
        recording.warnings.push(format!(
            "the solution's output on case `{case}` depends on chance or the clock. A program matches it only \
             by drawing the same numbers in the same order; a check with `answer` (docs/answers.md), or a \
             validator, is fairer"
        ));
    }
    if is_silent == Some(true) && outputs.checks.iter().all(|check| check.effect.is_none()) {
        recording
            .warnings
            .push("the solution prints nothing on any case, so any silent program passes".to_owned());
    }
    Ok(())
}

/// What the solution prints on one run, which must end cleanly.
fn output(case: &Case, input: &Input, reads_results: bool, lab: &mut dyn Lab) -> Result<Printed> {
    let run = match reads_results {
        true => Feeding::as_given(lab, case, input)?,
        false => input.run(case, lab)?,
    };
    require_clean(&run, input)?;
    Ok(if reads_results { Printed::in_turns(&run, false, input) } else { Printed::of(&run, false) })
}

/// Refuses a run of the solution's that crashed or met a limit, and says what is likely to be behind it.
pub fn require_clean(run: &Run, input: &Input) -> Result<()> {
    let Some(finding) = explain(run) else { return Ok(()) };
    let given = match input.shown().replace('\n', "⏎") {
        nothing if nothing.is_empty() => "which gives it no input".to_owned(),
        text => format!("whose input is `{}`", clip(&text, SHOWN_LETTERS)),
    };
    let cause = likely_cause(run, input).map(|cause| format!("\n{cause}")).unwrap_or_default();
    Err(BadInput::error(format!(
        "the solution fails on case `{}`, {given}: {}{cause}",
        run.case,
        finding.message()
    )))
}

fn likely_cause(run: &Run, input: &Input) -> Option<&'static str> {
    let thrown = match &run.ending {
        Ending::Threw(thrown) => thrown,
        Ending::Limit(Limit::Memory | Limit::Output) => {
            return Some("If it needs that much, raise [limits] in grader.toml.");
        }
        _ => return None,
    };
    let is = |classes: &[&str]| classes.contains(&thrown.class.rsplit('.').next().unwrap_or_default());
    let has_read = !run.transcript.only(Stream::In).is_empty();
    let lacks_argument = thrown.message.ends_with(&format!("for length {}", input.args.len()))
        || (is(&["IndexError", "SIGSEGV"]) && !has_read);
    let is_null_line =
        is(&["NumberFormatException", "NullPointerException"]) && thrown.message.contains("null");
    Some(match () {
        _ if lacks_argument && !has_read => {
            "It seems to need arguments: give `--args 'A B'` to `new`, or `args` to the case."
        }
        _ if (is(&["NoSuchElementException", "EOFError"]) || is_null_line) && input.stdin.is_empty() => {
            "It reads standard input: give `--input FILE` to `new`, or `stdin` to the case."
        }
        _ if is(&["NoSuchElementException", "EOFError"]) => {
            "It reads more than this input holds. Add every reply, the one that ends the program too."
        }
        _ if is(&["InputMismatchException", "NumberFormatException", "ValueError"]) => {
            "It reads a number where the input has something else. Check the order and the layout of the values."
        }
        _ if is(&["FileNotFoundException", "NoSuchFileException", "FileNotFoundError"]) => {
            "It reads a file: give that with `--data FILE` to `new`."
        }
        _ => return None,
    })
}
