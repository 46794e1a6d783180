//! Running the cases, and ruling on the checks that compare their output.

use anyhow::Result;

use super::case_plan::CasePlan;
use super::compare::{Comparison, Pair, Printed, Verdict, excerpt};
use super::input::Input;
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::kind::{REVEAL, concealed};
use crate::manifest::schema::Compare;
use crate::manifest::toml_path::TomlPath;
use crate::model::{Ending, Finding, Run, Seed, Stream, Transcript};

/// A grader's cases, and the checks on their output.
pub struct Outputs {
    pub cases: Vec<CasePlan>,
    pub checks: Vec<OutputCheck>,
    /// Every run of the cases, once the snapshots are read.
    pub accepted: Vec<Accepted>,
    /// The grader's `[compare]`, and where it is.
    pub compare: (Compare, TomlPath),
}

/// One run's input, and the output that was accepted for it.
pub struct Accepted {
    pub name: String,
    /// Its position in the grader's cases.
    pub case: usize,
    pub input: Input,
    pub printed: Printed,
}

pub struct OutputCheck {
    pub id: String,
    pub is_hidden: bool,
    /// Positions in the grader's cases.
    pub cases: Vec<usize>,
    pub comparison: Comparison,
    pub toml_path: TomlPath,
}

/// Refuses a check that finds nothing to compare in the accepted outputs, and so could never fail.
pub fn vet(outputs: &Outputs) -> Result<()> {
    outputs.checks.iter().try_for_each(|check| {
        let own = outputs.accepted.iter().filter(|run| check.covers(run));
        let pairs: Vec<Pair<'_>> = own.map(|run| run.pair(run.printed.clone(), true)).collect();
        check.comparison.objection(&pairs).map_or(Ok(()), |why| Err(check.toml_path.error(why)))
    })
}

impl OutputCheck {
    fn covers(&self, run: &Accepted) -> bool {
        self.cases.contains(&run.case)
    }
}

impl Accepted {
    fn pair(&self, actual: Printed, is_whole: bool) -> Pair<'_> {
        Pair { name: &self.name, input: &self.input, expected: &self.printed, actual, is_whole }
    }
}

type Ran<'a> = (&'a Accepted, Run);

pub fn grade(
    outputs: &Outputs,
    seed: Seed,
    task: &Task<'_>,
    lab: &mut dyn Lab,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    let accepted = &outputs.accepted;
    let mut order: Vec<&Accepted> = accepted.iter().collect();
    order.sort_by_cached_key(|case| (outputs.cases[case.case].is_hidden, case.input.shown().len()));
    let mut open: Vec<&OutputCheck> = outputs.checks.iter().collect();
    let mut runs: Vec<Ran<'_>> = Vec::new();
    for case in order {
        if sheet.is_settled() {
            return Ok(());
        }
        if !open.iter().any(|check| check.covers(case)) {
            continue;
        }
        let run = case.input.run(&case.name, seed, task.manifest.limits, lab)?;
        let is_hidden = outputs.cases[case.case].is_hidden && !task.manifest.flag(REVEAL);
        sheet.ended(&if is_hidden { without_data(&run) } else { run.clone() });
        // A hang settles a check, so its other cases would only cost time.
        if matches!(run.ending, Ending::Limit(_)) {
            let pair = case.pair(Printed::of(&run, false), false);
            open.retain(|check| !check.covers(case) || check.comparison.is_plainly_right(&pair));
        }
        runs.push((case, run));
    }
    for check in &outputs.checks {
        let own: Vec<&Ran<'_>> = runs.iter().filter(|(case, _)| check.covers(case)).collect();
        let is_cut_short = own.len() < accepted.iter().filter(|case| check.covers(case)).count();
        if is_cut_short && !own.iter().any(|(_, run)| run.ending.may_be_our_fault()) {
            sheet.block(&check.id);
        }
        rule(outputs, check, &own, task, sheet)?;
    }
    Ok(())
}

fn rule(
    outputs: &Outputs,
    check: &OutputCheck,
    runs: &[&Ran<'_>],
    task: &Task<'_>,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    for ((case, run), verdict) in runs.iter().zip(verdicts(check, runs, task)?) {
        let is_hidden = check.is_hidden || outputs.cases[case.case].is_hidden;
        let placed = |finding: Finding| {
            let input = case.input.shown();
            let finding = Finding { case: Some(case.name.clone()), ..finding.size(input.len()) };
            let finding = if input.is_empty() { finding } else { finding.input(excerpt(&input, 0)) };
            concealed(finding, is_hidden, task)
        };
        match verdict {
            Verdict::Right => sheet.pass(&check.id),
            _ if run.ending.may_be_our_fault() => sheet.cut_short(&check.id, &without_data(run)),
            _ if !run.ending.is_clean() => sheet.block(&check.id),
            Verdict::Wrong(finding) => sheet.fail(&check.id, placed(finding)),
            Verdict::Doubtful(finding) => sheet.review(&check.id, placed(finding)),
        }
    }
    Ok(())
}

/// Standard output is read first. Comparisons that search it may then find standard error right too.
fn verdicts(check: &OutputCheck, runs: &[&Ran<'_>], task: &Task<'_>) -> Result<Vec<Verdict>> {
    let judge = |with_errors: bool| {
        let pairs =
            runs.iter().map(|(case, run)| case.pair(Printed::of(run, with_errors), run.ending.is_clean()));
        check.comparison.judge(&pairs.collect::<Vec<_>>(), task.manifest.flag(REVEAL))
    };
    let first = judge(false)?;
    let has_errors = runs.iter().any(|(_, run)| !run.transcript.only(Stream::Err).is_empty());
    if !(has_errors && check.comparison.searches()) {
        return Ok(first);
    }
    let better = |(first, merged)| if matches!(merged, Verdict::Right) { merged } else { first };
    Ok(first.into_iter().zip(judge(true)?).map(better).collect())
}

/// How and where the run ended, and nothing that its input could show through.
fn without_data(run: &Run) -> Run {
    let mut bare = Run { args: Vec::new(), transcript: Transcript::default(), ..run.clone() };
    if let Ending::Threw(thrown) = &mut bare.ending
        && !thrown.needs_display()
    {
        thrown.message.clear();
    }
    bare
}
