//! Whether a program's answers could have come from the solution's distribution, which is known by a large sample.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::model::surprise;

/// Luck is this surprising once in 1e13 times. Over every threshold of every case, that stays below 1e-9.
const TOO_SURPRISING: f64 = 30.0;

/// The solution's results on one case: each value with how often it came up, in ascending order.
#[derive(Clone, Serialize, Deserialize)]
pub struct Histogram(Vec<(f64, u64)>);

impl Histogram {
    pub fn of(results: &[f64]) -> Self {
        let sorted = crate::read::sorted(results);
        Self(sorted.chunk_by(|left, right| left == right).map(|same| (same[0], same.len() as u64)).collect())
    }

    fn count(&self, holds: impl Fn(f64) -> bool) -> u64 {
        self.0.iter().filter(|(value, _)| holds(*value)).map(|(_, count)| count).sum()
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().map(|(value, count)| value * *count as f64).sum::<f64>() / self.count(|_| true) as f64
    }

    pub fn is_whole(&self) -> bool {
        self.0.iter().all(|(value, _)| value.fract() == 0.0)
    }

    pub fn spans(&self, value: f64) -> bool {
        self.count(|own| own <= value) > 0 && self.count(|own| own >= value) > 0
    }

    /// Whether no tail of the sample is heavier than luck allows. Each value comes with how far rounding may have moved it.
    pub fn admits(&self, sample: &[(f64, f64)]) -> bool {
        let tails = sample.iter().flat_map(|(value, slack)| {
            let seen =
                |holds: &dyn Fn(f64) -> bool| sample.iter().filter(|(other, _)| holds(*other)).count() as u64;
            [
                (seen(&|other| other >= *value), self.count(|own| own >= value - slack)),
                (seen(&|other| other <= *value), self.count(|own| own <= value + slack)),
            ]
        });
        tails.collect::<BTreeSet<_>>().into_iter().all(|(seen, own)| {
            let chance = self.highest_chance(own);
            seen as f64 <= chance * sample.len() as f64
                || surprise(seen, sample.len(), chance) < TOO_SURPRISING
        })
    }

    /// The highest chance under which so few of the solution's results could have been in a tail.
    fn highest_chance(&self, hits: u64) -> f64 {
        let total = self.count(|_| true) as usize;
        let (mut low, mut high) = (hits as f64 / total as f64, 1.0);
        for _ in 0..40 {
            let middle = (low + high) / 2.0;
            (low, high) =
                if surprise(hits, total, middle) < TOO_SURPRISING { (middle, high) } else { (low, middle) };
        }
        high
    }
}

#[cfg(test)]
mod tests {
    use super::Histogram;
    use crate::model::{Rng, Seed};

    fn hits(rng: &mut Rng, runs: usize, chance: f64) -> Vec<f64> {
        (0..runs).map(|_| (0..600).filter(|_| rng.unit() < chance).count() as f64).collect()
    }

    #[test]
    fn a_fair_sample_is_admitted_and_a_biased_or_constant_one_is_not() {
        let mut rng = Seed::DEFAULT.rng();
        let histogram = Histogram::of(&hits(&mut rng, 2000, 1.0 / 6.0));
        let admits = |sample: Vec<f64>| {
            histogram.admits(&sample.into_iter().map(|value| (value, 0.0)).collect::<Vec<_>>())
        };
        assert!((0..10).all(|_| admits(hits(&mut rng, 80, 1.0 / 6.0))));
        assert!(!admits(hits(&mut rng, 80, 6.0 / 49.0)));
        for constant in [0.0, 100.0, 600.0] {
            assert!(!admits(vec![constant; 80]), "{constant}");
        }
    }
}
