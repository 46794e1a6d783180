//! Running the cases, and ruling on the checks that compare their output.

use std::collections::HashSet;

use anyhow::Result;

use super::cases::{Accepted, OutputCheck, Outputs};
use super::check_limits::widest;
use super::compare::results::screen::words;
use super::compare::{Printed, excerpt};
use super::effects::{self, Effect};
use super::feeding::{Fed, Feeding};
use crate::assignment::{Lab, Sheet, Task, explain};
use crate::dialogue::Fit;
use crate::kinds::hidden::{HIDDEN_GUESS, REVEAL, concealed, concealed_run, without_data};
use crate::model::{Case, Ending, Finding, Limits, Run, Seed, Stream, Verdict};

/// A longer input tells no more of how a program reads.
const MOST_PROBED_VALUES: usize = 20;

type CaseRun<'a> = (&'a Accepted, Run);

/// One submission, as it goes through a grader's cases.
pub struct Grading<'a> {
    pub outputs: &'a Outputs,
    pub seed: Seed,
    pub task: &'a Task<'a>,
}

impl Grading<'_> {
    pub fn grade(&self, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let usual = self.task.manifest.limits;
        // Checks share their runs if they share their limits and their way of giving input.
        let terms = |check: &OutputCheck| (check.limits(usual), check.reads_results());
        let mut checks: Vec<&OutputCheck> = self.outputs.checks.iter().collect();
        // After a hang the lab waits less, so tighter limits come last.
        checks.sort_by_key(|check| widest(check.limits(usual), usual) != check.limits(usual));
        while let Some(first) = checks.first().copied() {
            if let Some(effect) = &first.effect {
                self.compare_effect(checks.remove(0), effect, lab, sheet)?;
                continue;
            }
            if first.comparison.interactive().is_some() {
                self.interact(checks.remove(0), lab, sheet)?;
                continue;
            }
            let is_alike = |check: &mut &OutputCheck| {
                terms(check) == terms(first)
                    && check.comparison.interactive().is_none()
                    && check.effect.is_none()
            };
            let group: Vec<&OutputCheck> = checks.extract_if(.., is_alike).collect();
            let runs = self.run_all(&group, lab, sheet)?;
            if sheet.is_settled() {
                break;
            }
            group.iter().try_for_each(|check| self.rule(check, &runs, sheet))?;
        }
        Ok(())
    }

    /// The runs that any of the checks needs: the doubtful last, the visible before the hidden, and the short
    /// before the long.
    fn in_order(&self, checks: &[&OutputCheck]) -> Vec<&Accepted> {
        let mut order: Vec<&Accepted> = self.outputs.accepted.iter().collect();
        order.retain(|case| checks.iter().any(|check| check.covers(case)));
        order.sort_by_cached_key(|case| {
            (self.is_doubtful(case), self.outputs.cases[case.case].is_hidden, case.input.shown().len())
        });
        order
    }

    fn is_doubtful(&self, run: &Accepted) -> bool {
        self.outputs.cases[run.case].is_doubtful
    }

    fn case(&self, accepted: &Accepted, limits: Limits) -> Case {
        Case { honour_seeds: true, ..Case::new(&accepted.name, self.seed, limits) }
    }

    fn run_all(
        &self,
        checks: &[&OutputCheck],
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
    ) -> Result<Vec<CaseRun<'_>>> {
        let (order, limits) = (self.in_order(checks), checks[0].limits(self.task.manifest.limits));
        let (mut feeding, mut probed) = (checks[0].reads_results().then(Feeding::default), None);
        let sure = &order[..order.partition_point(|case| !self.is_doubtful(case))];
        if let Some(probe) = feeding.as_ref().and_then(|_| most_telling(checks, sure)) {
            let fit = |run: &Run| fit(checks, probe, run);
            let (found, fed) = Feeding::learn(lab, &self.case(probe, limits), &probe.input, &fit)?;
            if fed.needs_another_number(&fit) {
                let finding = Finding::new("the program asks for another number before it gives its results");
                sheet.review("ends", self.placed(finding, probe, &fed.run, false));
            }
            (feeding, probed) = (Some(found), Some((&probe.name, fed)));
        }
        // Where inputs differ in length, the program itself must know where each ends.
        let must_stop =
            order.iter().any(|case| case.input.values().count() != order[0].input.values().count());
        let (mut open, mut runs) = (checks.to_vec(), Vec::new());
        for &case in &order {
            if sheet.is_settled() || !open.iter().any(|check| check.covers(case)) {
                continue;
            }
            let (run, wants_more) = match (probed.take_if(|(name, _)| **name == case.name), &mut feeding) {
                (Some((_, Fed { run, wants_more, .. })), _) => (run, wants_more),
                (None, Some(feeding)) => {
                    let fed = feeding
                        .run(lab, &self.case(case, limits), &case.input, &|run| fit(checks, case, run))?;
                    (fed.run, fed.wants_more)
                }
                (None, None) => (case.input.run(&self.case(case, limits), lab)?, false),
            };
            self.rule_on_ending(checks, case, &run, sheet);
            if self.is_doubtful(case) && refuses(case, &run, &runs) {
                continue;
            }
            if wants_more && must_stop && !self.is_doubtful(case) {
                let finding = Finding::new("the program asks for more after the last of the input");
                sheet.review("ends", self.placed(finding, case, &run, false));
            }
            // A hang settles a check, so its other cases would only cost time.
            if matches!(run.ending, Ending::Limit(_)) {
                let pair = case.pair(Printed::of(&run, false), false);
                open.retain(|check| !check.covers(case) || check.comparison.is_plainly_right(&pair));
            }
            runs.push((case, run));
        }
        Ok(runs)
    }

    /// A limit that a check sets for itself costs that check, and any other bad ending costs `ends`.
    fn rule_on_ending(&self, checks: &[&OutputCheck], case: &Accepted, run: &Run, sheet: &mut Sheet<'_>) {
        let usual = self.task.manifest.limits;
        let shown = |is_hidden: bool| concealed_run(run, is_hidden, self.task);
        let is_hidden = self.outputs.cases[case.case].is_hidden;
        if self.is_doubtful(case) {
            // A bad ending shows as a doubt on each check whose result it keeps away.
            sheet.pass("ends");
        } else if matches!(run.ending, Ending::Limit(_)) && checks[0].limits(usual) != usual {
            sheet.pass("ends");
            for check in checks.iter().filter(|check| check.covers(case)) {
                sheet.cut_short(&check.id, &shown(is_hidden || check.is_hidden));
            }
        } else {
            sheet.note_activity(run);
            sheet.ended(&shown(is_hidden));
        }
    }

    /// Runs the program against a check's interactive validator on each of its cases.
    fn interact(&self, check: &OutputCheck, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let Some(validator) = check.comparison.interactive() else { return Ok(()) };
        for accepted in self.in_order(&[check]) {
            let case = self.case(accepted, check.limits(self.task.manifest.limits));
            let pair = accepted.pair(Printed::default(), true);
            let (run, verdict) = validator.interact(&pair, &case, lab, self.task.manifest.flag(REVEAL))?;
            self.rule_on_ending(&[check], accepted, &run, sheet);
            let is_right = matches!(verdict, Verdict::Right);
            self.record(check, accepted, &run, verdict, sheet);
            if !is_right && !sheet.wants_every_case() {
                break;
            }
        }
        Ok(())
    }

    /// Compares a file or the exit code, on each of a check's cases until one is wrong.
    fn compare_effect(
        &self,
        check: &OutputCheck,
        effect: &Effect,
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
    ) -> Result<()> {
        let (manifest, order, mut right) = (self.task.manifest, self.in_order(&[check]), 0);
        for &accepted in &order {
            let run = accepted.input.run(&self.case(accepted, check.limits(manifest.limits)), lab)?;
            let effects = [&accepted.effects, &effects::of_run(&run, lab, |_| true)?];
            let verdict =
                effect.judge(&check.comparison, (&run, &accepted.input), effects, manifest.flag(REVEAL))?;
            self.rule_on_ending(&[check], accepted, &run, sheet);
            let is_wrong = matches!(verdict, Verdict::Wrong(_));
            right += usize::from(matches!(verdict, Verdict::Right));
            self.record(check, accepted, &run, verdict, sheet);
            if (is_wrong && !sheet.wants_every_case()) || sheet.is_settled() {
                break;
            }
        }
        sheet.count_cases(&check.id, right, order.len());
        Ok(())
    }

    fn rule(&self, check: &OutputCheck, runs: &[CaseRun<'_>], sheet: &mut Sheet<'_>) -> Result<()> {
        let own: Vec<&CaseRun<'_>> = runs.iter().filter(|(case, _)| check.covers(case)).collect();
        let sure = &own[..own.partition_point(|(case, _)| !self.is_doubtful(case))];
        let total =
            self.outputs.accepted.iter().filter(|case| check.covers(case) && !self.is_doubtful(case)).count();
        if sure.len() < total && !sure.iter().any(|(_, run)| run.ending.may_be_our_fault()) {
            sheet.block(&check.id);
        }
        if own.is_empty() && total == 0 {
            sheet.pass(&check.id);
            return Ok(());
        }
        let is_right = |verdict: &&Verdict| matches!(verdict, Verdict::Right);
        let mut verdicts = self.verdicts(check, &own)?;
        // Runs are read by contrast, so a doubtful one could make the others look wrong.
        if sure.len() < own.len() && !sure.is_empty() && !verdicts.iter().all(|own| is_right(&own)) {
            for (verdict, without) in verdicts.iter_mut().zip(self.verdicts(check, sure)?) {
                if matches!(verdict, Verdict::Wrong(_)) || is_right(&&without) {
                    *verdict = without;
                }
            }
        }
        sheet.count_cases(&check.id, verdicts[..sure.len()].iter().filter(is_right).count(), total);
        for ((case, run), verdict) in own.iter().zip(verdicts) {
            self.record(check, case, run, verdict, sheet);
        }
        Ok(())
    }

    fn record(
        &self,
        check: &OutputCheck,
        case: &Accepted,
        run: &Run,
        verdict: Verdict,
        sheet: &mut Sheet<'_>,
    ) {
        match verdict {
            Verdict::Right => sheet.pass(&check.id),
            Verdict::Wrong(finding) | Verdict::Doubtful(finding) if self.is_doubtful(case) => {
                let finding = explain(run).unwrap_or(finding);
                let cause = format!("on an input that the statement may rule out, {}", finding.cause);
                // A doubt on an input that is surely allowed is shown before this one.
                let finding = self.placed(Finding { cause, ..finding }, case, run, check.is_hidden);
                sheet.review(&check.id, finding.size(usize::MAX))
            }
            _ if run.ending.may_be_our_fault() => sheet.cut_short(&check.id, &without_data(run)),
            _ if !run.ending.is_clean() => sheet.block(&check.id),
            Verdict::Wrong(finding) if case.is_by_chance && check.reads_results() => {
                let cause = format!("{}, going by the solution's random numbers", finding.cause);
                sheet.review(&check.id, self.placed(Finding { cause, ..finding }, case, run, check.is_hidden))
            }
            Verdict::Wrong(finding) => {
                sheet.fail(&check.id, self.placed(finding, case, run, check.is_hidden))
            }
            Verdict::Doubtful(finding) => {
                sheet.review(&check.id, self.placed(finding, case, run, check.is_hidden))
            }
        }
    }

    /// The finding with its case and its input, or as much of them as students may see.
    fn placed(&self, finding: Finding, case: &Accepted, run: &Run, is_hidden: bool) -> Finding {
        let input = case.input.shown();
        let finding = Finding { case: Some(case.name.clone()), ..finding.size(input.len()) };
        let finding = if input.is_empty() { finding } else { finding.input(excerpt(&input, 0)) };
        let is_hidden = is_hidden || self.outputs.cases[case.case].is_hidden;
        let guess = run.guess.clone().map(|guess| if is_hidden { HIDDEN_GUESS.to_owned() } else { guess });
        Finding { guess, ..concealed(finding, is_hidden, self.task) }
    }

    /// Standard output is read first. Comparisons that search it may then find standard error right too.
    fn verdicts(&self, check: &OutputCheck, runs: &[&CaseRun<'_>]) -> Result<Vec<Verdict>> {
        let judge = |with_errors: bool| {
            let printed = |case: &Accepted, run| Printed::in_turns(run, with_errors, &case.input);
            let pairs = runs.iter().map(|(case, run)| case.pair(printed(case, run), run.ending.is_clean()));
            check.comparison.judge(&pairs.collect::<Vec<_>>(), self.task.manifest.flag(REVEAL))
        };
        let first = judge(false)?;
        let has_errors = runs.iter().any(|(_, run)| !run.transcript.only(Stream::Err).is_empty());
        if !(has_errors && check.comparison.searches()) {
            return Ok(first);
        }
        let better = |(first, merged)| if matches!(merged, Verdict::Right) { merged } else { first };
        Ok(first.into_iter().zip(judge(true)?).map(better).collect())
    }
}

/// Whether the program turns an input down: it throws on purpose, or has words for it where the solution has
/// only those of the `earlier` runs.
fn refuses(case: &Accepted, run: &Run, earlier: &[CaseRun<'_>]) -> bool {
    let has_new_words = |text: &dyn Fn(&Accepted, &Run) -> String| {
        let mut known: HashSet<String> = words(&case.input.shown()).collect();
        earlier.iter().for_each(|(case, run)| known.extend(words(&text(case, run))));
        words(&text(case, run)).any(|word| !known.contains(&word))
    };
    matches!(&run.ending, Ending::Threw(thrown) if thrown.deliberate)
        || (has_new_words(&|_, run| Printed::of(run, true).text)
            && !has_new_words(&|case, _| case.printed.text.clone()))
}

/// The first of the cases that best show how a program reads: those with most values, and then most results.
fn most_telling<'a>(checks: &[&OutputCheck], cases: &[&'a Accepted]) -> Option<&'a Accepted> {
    let values = |case: &Accepted| case.input.values().take(MOST_PROBED_VALUES).count();
    let suitable = cases.iter().copied().filter(|case| Feeding::suits(&case.input));
    let most = suitable.clone().map(values).max()?;
    let results = |case: &&Accepted| checks.iter().filter(|check| check.is_printed(case)).count();
    suitable.rev().filter(|case| values(case) == most).max_by_key(results)
}

/// How many of the results that the solution gives on a case one run shows.
fn fit(checks: &[&OutputCheck], case: &Accepted, run: &Run) -> Fit {
    let pair = case.pair(Printed::in_turns(run, true, &case.input), true);
    let due = checks.iter().filter(|check| check.covers(case) && check.is_printed(case));
    let shown: Vec<bool> = due.map(|check| check.comparison.is_plainly_right(&pair)).collect();
    if shown.contains(&true) || shown.is_empty() { Fit::showing(&shown) } else { Fit::Unclear(0) }
}
