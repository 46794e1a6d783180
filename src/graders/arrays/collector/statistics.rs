//! Judging a collector by its answers alone, where its draws cannot be followed card by card: it
//! shuffles for each card, say, or draws again when a number is out of range.

use std::collections::{BTreeMap, BTreeSet};

use super::super::answer::{Miss, miss};
use super::session::{Inputs, Session};
use crate::read::{Mention, Number};
use crate::reference::arrays::collector::{deviation, expectation};

/// A mean of some hundreds of trials strays this many standard errors less than once in 1e9 times.
const STANDARD_ERRORS: f64 = 6.5;
/// The same for a few trials, whose long tail has not yet evened out.
const STANDARD_ERRORS_OF_FEW: f64 = 25.0;
/// How many runs on one input show whether a number varies.
const RUNS_TO_VARY: usize = 6;
/// Two kinds take two draws half the time, so this many runs miss that once in 1e9 times.
pub const RUNS_OF_TWO: usize = 30;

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
