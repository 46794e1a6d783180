//! Judging a collector by its answers alone, where its draws cannot be followed card by card: it
//! shuffles for each card, say, or draws again when a number is out of range.

use std::collections::{BTreeMap, BTreeSet};

use super::Part;
use super::reference::{deviation, expectation};
use super::session::{Inputs, Session};
use crate::assignment::Sheet;
use crate::builtin::answer::question::{Miss, Question, miss};
use crate::builtin::answer::runs::fail_unless_cut_short;
use crate::model::{Finding, Run};
use crate::read::{self, Mention, Number};

/// A mean of some hundreds of trials strays this many standard errors less than once in 1e9 times.
const STANDARD_ERRORS: f64 = 6.5;
/// The same for a few trials, whose long tail has not yet evened out.
const STANDARD_ERRORS_OF_FEW: f64 = 25.0;
/// How many runs on one input show whether a number varies.
const RUNS_TO_VARY: usize = 6;
/// Two kinds take two draws half the time, so this many runs miss that once in 1e9 times.
pub const RUNS_OF_TWO: usize = 30;

/// Fails the program if its answers so far are not those of a fair simulation, and otherwise says
/// that it may go on.
pub fn rule(session: &Session<'_>, part: &Part, sheet: &mut Sheet<'_>) -> bool {
    let runs: Vec<&Run> = session.runs.all.iter().collect();
    if runs.iter().all(|run| run.draw_count == 0) {
        let finding = Finding::new("no card is drawn at random");
        fail_unless_cut_short(sheet, part.simulation, runs[runs.len() - 1], finding);
        return false;
    }
    let draws_for = |kinds: usize| {
        session.inputs.iter().position(|inputs| inputs.kinds == kinds).map(|run| runs[run].draw_count)
    };
    if draws_for(52) > draws_for(2).map(|draws| draws.saturating_mul(5)) {
        sheet.pass("input");
    }
    session.judge(sheet, |pages, sheet| {
        let Some(missed) = implausible(session, &read::offered(pages, part.label)) else { return };
        let question = Question { check: part.answer, what: part.what, runs: &runs, pages };
        question.rule(sheet, Some(missed), |run, shown| {
            let kinds = session.inputs[run].kinds;
            let mean = format!("{:.2}", expectation(kinds));
            let detail = format!("it shows {} for M = {kinds}, where the mean is {mean}", shown.value);
            let finding = Finding::new("the answers are not those of drawing equally likely kinds");
            (finding.detail(detail), format!("about {mean}"))
        });
    });
    sheet.outcome(part.answer).is_none()
}

/// Passes a program that every sample has let go on.
pub fn pass(part: &Part, sheet: &mut Sheet<'_>) {
    sheet.note("The draws could not be followed card by card, so the answers were tested statistically.");
    ["input", "kinds", part.simulation, part.answer].into_iter().for_each(|check| sheet.pass(check));
}

fn tolerance(inputs: Inputs) -> f64 {
    let errors = if inputs.trials >= 300 { STANDARD_ERRORS } else { STANDARD_ERRORS_OF_FEW };
    errors * deviation(inputs.kinds) / (inputs.trials as f64).sqrt()
}

/// Whether a right program could print this, truncated or rounded.
fn is_plausible(number: &Number, inputs: Inputs) -> bool {
    let (excess, unit) = (number.value - expectation(inputs.kinds), 10f64.powi(-number.places));
    let is_possible = number.value >= inputs.kinds as f64 && (inputs.trials > 1 || number.places == 0);
    is_possible && excess > -tolerance(inputs) - unit && excess <= tolerance(inputs) + unit / 2.0
}

/// The first run with no plausible answer. A slot is no answer if its values on one input are
/// all the same, or are together unlike a sample of the right distribution.
pub fn implausible(session: &Session<'_>, offers: &[Vec<Mention>]) -> Option<Miss> {
    let mut samples: BTreeMap<(usize, usize), Vec<f64>> = BTreeMap::new();
    for (run, inputs) in session.inputs.iter().enumerate() {
        if inputs.trials == 1 && inputs.kinds > 1 && !session.steered.contains(&run) {
            for offer in &offers[run] {
                samples.entry((offer.slot, inputs.kinds)).or_default().push(offer.number.value);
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
    miss(offers, |run, number| {
        let inputs = session.inputs[run];
        let slot = offers[run][offers[run].partition_point(|offer| offer.number.start < number.start)].slot;
        session.steered.contains(&run)
            || (is_plausible(number, inputs) && !unlike.contains(&(slot, inputs.kinds)))
    })
}
