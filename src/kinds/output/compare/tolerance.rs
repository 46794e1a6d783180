//! When two numbers, or two texts, count as the same.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::pattern;

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[-+]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"));

/// How far two pieces of output may differ and still be the same.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tolerance {
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
    pub minds_case: bool,
}

impl Tolerance {
    /// Whether numbers may differ at all.
    pub fn is_given(self) -> bool {
        self.absolute.or(self.relative).is_some()
    }

    pub fn admits(self, expected: f64, actual: f64) -> bool {
        expected == actual || self.covers(expected, (expected - actual).abs())
    }

    fn covers(self, expected: f64, error: f64) -> bool {
        let allowed = self.absolute.unwrap_or(0.0).max(self.relative.unwrap_or(0.0) * expected.abs());
        // 0.31 is within 0.01 of 0.3, though not in binary.
        error.is_finite() && error <= allowed * (1.0 + 1e-9)
    }

    /// Whether two texts are alike, with the numbers in them compared by value.
    pub fn admits_text(self, expected: &str, actual: &str) -> bool {
        let same_number =
            |expected: &str, actual: &str| match (expected.parse::<i128>(), actual.parse::<i128>()) {
                (Ok(one), Ok(other)) => self.covers(one as f64, one.abs_diff(other) as f64),
                _ => expected
                    .parse()
                    .ok()
                    .zip(actual.parse().ok())
                    .is_some_and(|(one, other)| self.admits(one, other)),
            };
        let numbers = |text| NUMBER.find_iter(text).map(|found| found.as_str());
        self.spelt_alike(expected, actual)
            || (numbers(expected).count() == numbers(actual).count()
                && numbers(expected).zip(numbers(actual)).all(|(one, other)| same_number(one, other))
                && NUMBER
                    .split(expected)
                    .zip(NUMBER.split(actual))
                    .all(|(one, other)| self.spelt_alike(one, other)))
    }

    pub fn spelt_alike(self, expected: &str, actual: &str) -> bool {
        expected == actual || (!self.minds_case && expected.to_lowercase() == actual.to_lowercase())
    }
}
