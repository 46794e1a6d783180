//! Grading answers about a program's draws: exactly where they can be followed, and otherwise by their distribution.

use std::collections::BTreeSet;

use anyhow::Result;

use super::answer_check::AnswerCheck;
use super::distribution::Histogram;
use super::expression::Scope;
use super::question::Question;
use super::runs::{self, Runs, doubt_constant_seed};
use crate::assignment::{Lab, Sheet, Task};
use crate::dialogue::{self, Fit, Needs, WantedInput};
use crate::kinds::oracle::Oracle;
use crate::manifest::schema::{NamedInput, RandomDraws};
use crate::model::{Case, Ending, Finding, Limit, Run, Value};
use crate::read::{Mention, Page};

pub const DRAWS: &str = "draws";
const DRAW_LOG: usize = 60_000;
/// How many runs of each case are followed draw by draw, and how many make a sample.
const FOLLOWED_RUNS: usize = 6;
const SAMPLED_RUNS: usize = 80;
/// A case with more draws than this is followed only twice.
const MANY_DRAWS: u64 = 1000;

pub struct DrawsPlan {
    pub inputs: Vec<NamedInput>,
    pub draws: Option<RandomDraws>,
}

/// The runs so far, each with the position of its case.
struct Sampling<'a> {
    plan: &'a DrawsPlan,
    task: &'a Task<'a>,
    runs: Runs,
    cases: Vec<usize>,
}

impl DrawsPlan {
    pub fn case_count(&self) -> usize {
        self.inputs.first().map_or(1, |input| input.values.len())
    }

    fn values(&self, case: usize) -> Vec<String> {
        self.inputs.iter().map(|input| input.values[case].to_string()).collect()
    }

    pub fn scope(&self, case: usize) -> Scope<'_> {
        self.inputs.iter().map(|input| (input.name.as_str(), Value::Int(input.values[case]))).collect()
    }

    fn describe(&self, case: usize) -> String {
        let named = self.inputs.iter().map(|input| format!("{} = {}", input.name, input.values[case]));
        named.collect::<Vec<_>>().join(", ")
    }

    /// How many draws the case needs, unless the product names something that is no input.
    pub fn draw_count(&self, case: usize) -> Option<usize> {
        let factor = |name: &str| {
            self.inputs
                .iter()
                .find(|input| input.name == name)
                .map(|input| input.values[case])
                .or(name.parse().ok())
        };
        self.draws
            .as_ref()?
            .count
            .split('*')
            .map(|name| usize::try_from(factor(name.trim())?).ok())
            .product::<Option<usize>>()
    }

    fn case(&self, task: &Task<'_>, case: usize, turn: usize) -> Case {
        let draw_log = if turn < FOLLOWED_RUNS { DRAW_LOG } else { 0 };
        Case { draw_log, origins: true, ..task.case(format!("inputs-{}-run-{}", case + 1, turn + 1)) }
    }

    /// `histograms` has one for each case of each check.
    pub fn grade(
        &self,
        checks: &[AnswerCheck],
        histograms: &[Vec<Histogram>],
        task: &Task<'_>,
        lab: &mut dyn Lab,
        oracle: &mut Oracle<'_>,
        sheet: &mut Sheet<'_>,
    ) -> Result<()> {
        let last = self.case_count() - 1;
        let in_order: Vec<usize> = (0..self.inputs.len()).collect();
        let needs =
            Needs { takes_all: true, ..Needs::new(vec![WantedInput::WHOLE; in_order.len()], [in_order]) };
        let (script, _) =
            dialogue::learn(lab, &self.case(task, last, SAMPLED_RUNS), &needs, &self.values(last), |run| {
                let page = runs::page(run);
                let is_shown =
                    |own: &Vec<Histogram>| page.computed().any(|number| own[last].spans(number.value));
                let shown: Vec<bool> = histograms.iter().map(is_shown).collect();
                if shown.contains(&true) { Fit::showing(&shown) } else { Fit::Unclear(0) }
            })?;
        let mut sampling = Sampling { plan: self, task, runs: Runs::new(script), cases: Vec::new() };
        sampling.add(lab, sheet, 0..FOLLOWED_RUNS)?;
        let mut unfollowed = Vec::new();
        sampling.runs.judge(task, sheet, f64::MAX, |pages, sheet| {
            let pages = sampling.with_inputs(pages);
            unfollowed.clear();
            for (at, check) in checks.iter().enumerate() {
                unfollowed.extend((!sampling.follow(check, &pages, oracle, sheet)?).then_some(at));
            }
            Ok(())
        })?;
        if !unfollowed.is_empty() {
            sampling.add(lab, sheet, FOLLOWED_RUNS..SAMPLED_RUNS)?;
            sampling.runs.judge(task, sheet, f64::MAX, |pages, sheet| {
                let pages = sampling.with_inputs(pages);
                unfollowed
                    .iter()
                    .for_each(|at| sampling.compare(&checks[*at], &histograms[*at], &pages, sheet));
                Ok(())
            })?;
        }
        checks.iter().for_each(|check| doubt_constant_seed(lab, sheet, &check.name));
        Ok(())
    }
}

impl Sampling<'_> {
    fn add(&mut self, lab: &mut dyn Lab, sheet: &mut Sheet<'_>, turns: std::ops::Range<usize>) -> Result<()> {
        for case in 0..self.plan.case_count() {
            if sheet.is_settled() {
                break;
            }
            for turn in turns.clone() {
                let run = self.runs.script.run(
                    lab,
                    &self.plan.case(self.task, case, turn),
                    &self.plan.values(case),
                )?;
                // A program that prints each draw has too much to say on a large case.
                if run.ending == Ending::Limit(Limit::Output)
                    && self.runs.all.iter().any(|run| run.ending.is_clean())
                {
                    break;
                }
                let is_enough =
                    (run.draw_count > MANY_DRAWS && turn == 1) || matches!(run.ending, Ending::Limit(_));
                self.runs.keep(run, sheet);
                self.cases.push(case);
                if is_enough {
                    break;
                }
            }
        }
        Ok(())
    }

    fn with_inputs(&self, mut pages: Vec<Page>) -> Vec<Page> {
        for (page, case) in pages.iter_mut().zip(&self.cases) {
            page.inputs = self.plan.inputs.iter().map(|input| input.values[*case] as f64).collect();
        }
        pages
    }

    /// Rules on the check if the answers are those of the program's own draws, and says whether they are.
    fn follow(
        &self,
        check: &AnswerCheck,
        pages: &[Page],
        oracle: &mut Oracle<'_>,
        sheet: &mut Sheet<'_>,
    ) -> Result<bool> {
        let (Some(call), Some(RandomDraws { int: [low, top], .. })) = (&check.answer, &self.plan.draws)
        else {
            return Ok(false);
        };
        let runs: Vec<&Run> = self.runs.all.iter().collect();
        let due = |run: usize| self.plan.draw_count(self.cases[run]).unwrap_or_default();
        let scope = |run: usize| {
            let drawn = runs[run].draws.iter().map(|draw| low + (draw.unit * (top - low + 1) as f64) as i64);
            [self.plan.scope(self.cases[run]), vec![(DRAWS, Value::ints(drawn))]].concat()
        };
        let scopes: Vec<Scope<'_>> = (0..runs.len()).map(scope).collect();
        let miscounted = (0..runs.len()).find(|run| runs[*run].draw_count != due(*run) as u64);
        // The solution need not cope with another number of draws.
        let truths = match call.evaluate(oracle, &scopes) {
            Err(_) if miscounted.is_some() => return Ok(false),
            truths => truths?,
        };
        let question = Question::new(&check.name, &check.what, &runs, pages);
        if runs.iter().all(|run| run.draw_count == 0) || check.answers(self.task, &question, &truths).is_err()
        {
            return Ok(false);
        }
        match miscounted {
            Some(run) => {
                let detail = format!("it counts {} draws, where {} are due", runs[run].draw_count, due(run));
                let finding = Finding::new("the wrong number of draws is made").detail(detail);
                sheet.fail(&check.name, finding.input(self.plan.describe(self.cases[run])).on(runs[run]));
            }
            None => check.rule(self.task, oracle, sheet, question, (&scopes, &truths), |run| {
                self.plan.describe(self.cases[run])
            })?,
        }
        Ok(true)
    }

    /// Rules on whether some slot is distributed as the solution's results are, on every case.
    fn compare(&self, check: &AnswerCheck, histograms: &[Histogram], pages: &[Page], sheet: &mut Sheet<'_>) {
        let runs: Vec<&Run> = self.runs.all.iter().collect();
        let question = Question::new(&check.name, &check.what, &runs, pages);
        let mut unlike = BTreeSet::new();
        for (case, histogram) in histograms.iter().enumerate() {
            let own: Vec<&Vec<Mention>> = question
                .mentions
                .iter()
                .zip(&self.cases)
                .filter(|(_, at)| **at == case)
                .map(|(all, _)| all)
                .collect();
            for slot in own.iter().copied().flatten().map(|mention| mention.slot).collect::<BTreeSet<_>>() {
                let numbers = own
                    .iter()
                    .copied()
                    .flatten()
                    .filter(|mention| mention.slot == slot)
                    .map(|mention| mention.number);
                let is_count = histogram.is_whole();
                let sample: Vec<(f64, f64)> = numbers
                    .map(|number| (number.value, if is_count { 0.0 } else { 10f64.powi(-number.places) }))
                    .collect();
                // A slot that only some runs print, such as one for "once", is no fair sample.
                let is_fair = sample.len() == own.len();
                if (is_fair && !histogram.admits(&sample))
                    || (!is_fair && !sample.iter().any(|(value, _)| histogram.spans(*value)))
                {
                    unlike.insert((slot, case));
                }
            }
        }
        let answers = question.answers(|run, mention| {
            !unlike.contains(&(mention.slot, self.cases[run]))
                && (mention.number.value > 1.0 || histograms[self.cases[run]].spans(mention.number.value))
        });
        if answers.is_ok() {
            sheet.note(
                "The draws could not be followed one by one, so the answers were tested statistically.",
            );
        }
        question.rule(sheet, answers, |run, shown| {
            let (inputs, mean) = (self.plan.describe(self.cases[run]), histograms[self.cases[run]].mean());
            let detail = format!(
                "this run shows {}, and over many runs a right program's mean is {mean:.2}",
                shown.value
            );
            let finding = Finding::new(format!("{} is not distributed as it should be", check.what));
            (finding.detail(detail).input(inputs), format!("about {mean:.2}"))
        });
    }
}
