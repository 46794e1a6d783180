//! Judging a collector by its answers alone, where its draws cannot be followed card by card: it
//! shuffles for each card, say, or draws again when a number is out of range.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::collector::{Collector, CollectorVariant};
use super::reference::{Inputs, expectation, is_plausible, tolerance};
use crate::assignment::Sheet;
use crate::kinds::answer::question::{Answers, Miss, Question};
use crate::model::Finding;

/// How many runs on one input show whether a number varies.
const RUNS_TO_VARY: usize = 6;
/// Two kinds take two draws half the time, so this many runs miss that once in 1e9 times.
pub const RUNS_OF_TWO: usize = 30;

/// Fails the program if its answers so far are not those of a fair simulation, and otherwise says
/// that it may go on.
pub fn rule(collector: &Collector<'_>, sheet: &mut Sheet<'_>) -> Result<bool> {
    let (runs, part) = (&collector.runs.all, collector.part);
    if runs.iter().all(|run| run.draw_count == 0) {
        let finding = Finding::new("no card is drawn at random");
        sheet.fail_unless_cut_short(part.simulation, &runs[runs.len() - 1], finding);
        return Ok(false);
    }
    if collector.never_ends() {
        return Ok(false);
    }
    let draws_for = |kinds: usize| {
        collector.inputs.iter().position(|inputs| inputs.kinds == kinds).map(|run| runs[run].draw_count)
    };
    if draws_for(52) > draws_for(2).map(|draws| draws.saturating_mul(5)) {
        sheet.pass("input");
    }
    collector.judge(part.answer, part.what, sheet, |question, sheet| {
        let answers = plausible(&collector.inputs, &collector.steered, question);
        if answers.is_ok() {
            return;
        }
        question.rule(sheet, answers, |run, shown| {
            let kinds = collector.inputs[run].kinds;
            let mean = format!("{:.2}", expectation(kinds));
            let detail = format!("it shows {} for M = {kinds}, where the mean is {mean}", shown.value);
            let finding = Finding::new("the answers do not fit a deck whose kinds are equally likely");
            (finding.detail(detail), format!("about {mean}"))
        });
    })?;
    Ok(sheet.outcome(part.answer).is_none())
}

/// Passes a program that every sample has let go on.
pub fn pass(part: &CollectorVariant, sheet: &mut Sheet<'_>) {
    sheet.note("The draws could not be followed card by card, so the answers were tested statistically.");
    ["input", "kinds", part.simulation, part.answer].into_iter().for_each(|check| sheet.pass(check));
}

/// The answers that a right program could give. A slot is no answer if its values on one input are
/// all the same, or are together unlike a sample of the right distribution.
/// `all` has the inputs of each run, and `steered` lists the runs that say nothing of chances.
pub fn plausible(all: &[Inputs], steered: &[usize], question: &Question<'_>) -> Result<Answers, Miss> {
    let mut samples: BTreeMap<(usize, usize), Vec<f64>> = BTreeMap::new();
    for (run, inputs) in all.iter().enumerate() {
        if inputs.trials == 1 && inputs.kinds > 1 && !steered.contains(&run) {
            for mention in &question.mentions[run] {
                samples.entry((mention.slot, inputs.kinds)).or_default().push(mention.number.value);
            }
        }
    }
    let is_unlike = |kinds: usize, sample: &[f64]| {
        let mean = sample.iter().sum::<f64>() / sample.len() as f64;
        let telling = if kinds == 2 { RUNS_OF_TWO } else { RUNS_TO_VARY };
        (sample.len() >= telling
            && (sample.iter().all(|value| *value == sample[0]) || (kinds == 2 && !sample.contains(&2.0))))
            || (mean - expectation(kinds)).abs() > tolerance(Inputs { kinds, trials: sample.len() })
    };
    let unlike: BTreeSet<(usize, usize)> = samples
        .iter()
        .filter(|((_, kinds), sample)| is_unlike(*kinds, sample))
        .map(|(key, _)| *key)
        .collect();
    question.answers(|run, mention| {
        let inputs = all[run];
        steered.contains(&run)
            || (is_plausible(&mention.number, inputs) && !unlike.contains(&(mention.slot, inputs.kinds)))
    })
}
