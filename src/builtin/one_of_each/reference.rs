//! Drawing cards until every kind has come up.

use crate::model::Rng;
use crate::read::Number;

/// A mean of some hundreds of trials strays this many standard errors less than once in 1e9 times.
const STANDARD_ERRORS: f64 = 6.5;
/// The same for a few trials, whose long tail has not yet evened out.
const STANDARD_ERRORS_OF_FEW: f64 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    pub kinds: usize,
    pub trials: usize,
}

/// How many draws one collection takes.
pub fn collect(rng: &mut Rng, kinds: usize) -> u64 {
    let mut album = vec![false; kinds];
    let (seen, mut missing, mut draws) = (album.as_mut_slice(), kinds, 0);
    while missing > 0 {
        let kind = rng.below(kinds);
        draws += 1;
        if !seen[kind] {
            seen[kind] = true;
            missing -= 1;
        }
    }
    draws
}

pub fn count_line(draws: u64) -> String {
    format!("It took {draws} cards to complete the collection.")
}

/// The mean over some trials, truncated as in the handout's sample runs.
pub fn truncated_mean(rng: &mut Rng, kinds: usize, trials: usize) -> u64 {
    (0..trials).map(|_| collect(rng, kinds)).sum::<u64>() / trials as u64
}

/// The expected number of draws, M·H(M).
pub fn expectation(kinds: usize) -> f64 {
    (1..=kinds).map(|missing| kinds as f64 / missing as f64).sum()
}

/// The standard deviation of the number of draws.
fn deviation(kinds: usize) -> f64 {
    let waits = (1..=kinds).map(|missing| kinds as f64 / missing as f64);
    waits.map(|wait| wait * (wait - 1.0)).sum::<f64>().sqrt()
}

pub fn tolerance(inputs: Inputs) -> f64 {
    let errors = if inputs.trials >= 300 { STANDARD_ERRORS } else { STANDARD_ERRORS_OF_FEW };
    errors * deviation(inputs.kinds) / (inputs.trials as f64).sqrt()
}

/// Whether a right program could print this, truncated or rounded.
pub fn is_plausible(number: &Number, inputs: Inputs) -> bool {
    let (excess, unit) = (number.value - expectation(inputs.kinds), 10f64.powi(-number.places));
    let is_possible = number.value >= inputs.kinds as f64 && (inputs.trials > 1 || number.places == 0);
    is_possible && excess > -tolerance(inputs) - unit && excess <= tolerance(inputs) + unit / 2.0
}

#[cfg(test)]
mod tests {
    use super::{deviation, expectation, truncated_mean};
    use crate::model::Seed;

    #[test]
    fn the_reference_reproduces_the_handouts_five_rows() {
        let rows = [
            (4, 1_000_000, 8),
            (13, 1_000_000, 41),
            (52, 100_000, 236),
            (1200, 10_000, 9176),
            (12_534, 1000, 125_920),
        ];
        for (kinds, trials, printed) in rows {
            let ours = truncated_mean(&mut Seed::DEFAULT.rng(), kinds, trials);
            // Both figures are sample means, and truncating them can add almost 1.
            let error = deviation(kinds) * (2.0 / trials as f64).sqrt();
            assert!((ours.abs_diff(printed) as f64) < 1.0 + 4.0 * error, "{kinds} {trials}: {ours}");
        }
    }

    #[test]
    fn two_kinds_take_three_draws() {
        assert_eq!((expectation(2), deviation(2), deviation(1)), (3.0, 2f64.sqrt(), 0.0));
    }
}
