//! Whether counts of steps, at sizes that rise fourfold, keep within a growth.

use crate::manifest::schema::Growth;

pub const SIZES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trend {
    Within,
    /// It rises, but as it also does in an array that starts large and then doubles.
    Unclear,
    Faster,
}

/// Divided by the growth, right counts level off. Constant factors play no part.
pub fn trend(growth: Growth, sizes: &[usize; SIZES], steps: &[f64; SIZES]) -> Trend {
    let shares: [f64; SIZES] = std::array::from_fn(|at| steps[at].max(1.0) / growth.at(sizes[at] as f64));
    let [first, second, third, fourth, last] = shares;
    // An excess of n multiplies each share by 4, or by about 3 over a logarithm.
    let is_steep = last >= 2.5 * fourth && fourth >= 1.5 * third;
    // An excess of log n adds the same amount each time.
    let rises = shares.windows(2).map(|pair| pair[1] - pair[0]);
    let least_rise = (last - first) / 8.0;
    let is_steady = last >= 1.6 * first && rises.clone().all(|rise| rise >= least_rise);
    if is_steep || is_steady {
        Trend::Faster
    } else if last <= 1.2 * first.max(second).max(third) || last <= 1.05 * fourth {
        Trend::Within
    } else {
        Trend::Unclear
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOME_SIZES: [usize; SIZES] = [16, 64, 256, 1024, 4096];
    const ALL: [Growth; 5] =
        [Growth::Constant, Growth::Logarithmic, Growth::Linear, Growth::Linearithmic, Growth::Quadratic];

    fn judged(growth: Growth, steps: impl Fn(f64) -> f64) -> Trend {
        trend(growth, &SOME_SIZES, &SOME_SIZES.map(|size| steps(size as f64)))
    }

    #[test]
    fn each_growth_is_told_from_those_above_it_whatever_the_factor() {
        for (allowed, growth) in ALL.into_iter().enumerate() {
            for (actual, own) in ALL.into_iter().enumerate() {
                for factor in [0.5, 1.0, 40.0] {
                    let due = if actual <= allowed { Trend::Within } else { Trend::Faster };
                    assert_eq!(judged(growth, |n| 1.0 + factor * own.at(n)), due, "{own:?} for {growth:?}");
                }
            }
        }
    }

    #[test]
    fn an_array_that_grows_by_a_factor_never_fails_constant_time() {
        for (capacity, factor) in
            (2..5000).flat_map(|capacity| [(capacity, 1.5), (capacity, 2.0), (capacity, 3.0)])
        {
            let mean = |n: f64| {
                let full =
                    std::iter::successors(Some(f64::from(capacity)), |old| Some((old * factor).floor()));
                1.0 + full.take_while(|full| *full < n).sum::<f64>() / n
            };
            assert_ne!(judged(Growth::Constant, mean), Trend::Faster, "from {capacity}, by {factor}");
            if [4, 8, 10, 16, 100].contains(&capacity) && factor == 2.0 {
                assert_eq!(judged(Growth::Constant, mean), Trend::Within, "from {capacity}");
            }
        }
    }
}
