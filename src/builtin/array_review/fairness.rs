//! Tests of counts against their chances. Each condemns a fair source less than once in 10^10 runs.

use crate::model::surprise;

/// The natural logarithm of 10^10.
const SURPRISE: f64 = 23.03;

/// The outcome that strays furthest, if the counts as a whole do not fit the chances. This is Pearson's
/// test with the Laurent-Massart bound on the tail; every outcome should be expected 100 times or more.
pub fn misfit(counts: &[u64], chances: &[f64]) -> Option<usize> {
    let total = counts.iter().sum::<u64>() as f64;
    let term = |(&count, chance): (&u64, &f64)| (count as f64 - total * chance).powi(2) / (total * chance);
    let terms: Vec<f64> = counts.iter().zip(chances).map(term).collect();
    let freedom = terms.len() as f64 - 1.0;
    let bound = freedom + 2.0 * (freedom * SURPRISE).sqrt() + 2.0 * SURPRISE;
    (terms.iter().sum::<f64>() > bound).then(|| furthest(&terms))
}

/// The event that strays furthest, if any one count is too far from `chance` of the trials. The events
/// may depend on each other.
pub fn outlier(counts: &[u64], trials: usize, chance: f64) -> Option<usize> {
    let surprises: Vec<f64> = counts.iter().map(|&count| surprise(count, trials, chance)).collect();
    let worst = furthest(&surprises);
    (surprises[worst] > SURPRISE + (2.0 * counts.len() as f64).ln()).then_some(worst)
}

fn furthest(distances: &[f64]) -> usize {
    (0..distances.len()).max_by(|&a, &b| distances[a].total_cmp(&distances[b])).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    fn rolls(seed: u64, face: impl Fn(f64) -> f64) -> Vec<u64> {
        let (mut rng, mut counts) = (Seed(seed).rng(), vec![0; 6]);
        (0..3000).for_each(|_| counts[face(rng.unit()) as usize] += 1);
        counts
    }

    #[test]
    fn a_fair_die_fits_and_a_rounded_one_does_not() {
        for seed in 0..100 {
            let (fair, rounded) = (rolls(seed, |u| u * 6.0), rolls(seed, |u| (u * 5.0).round()));
            assert_eq!((misfit(&fair, &[1.0 / 6.0; 6]), outlier(&fair, 3000, 1.0 / 6.0)), (None, None));
            assert!(matches!(misfit(&rounded, &[1.0 / 6.0; 6]), Some(0 | 5)));
            assert!(matches!(outlier(&rounded, 3000, 1.0 / 6.0), Some(0 | 5)));
        }
    }
}
