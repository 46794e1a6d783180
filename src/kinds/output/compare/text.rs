//! Comparing whole outputs: by character, by line, by token or by number.

use std::sync::LazyLock;

use regex::Regex;

pub(super) use super::verdict::quoted;
use super::{Verdict, excerpt};
use crate::model::{Finding, pattern};
use crate::read::{self, tidy};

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

/// A stretch of a text, and the offset at which it starts.
pub(super) type Piece<'a> = (usize, &'a str);

/// Without a tolerance `1.0` differs from `1`, as for Kattis's default validator.
pub fn tokens(expected: &str, actual: &str, tolerance: Tolerance) -> Verdict {
    fn split(text: &str) -> Vec<Piece<'_>> {
        text.split_whitespace().map(|token| (token.as_ptr().addr() - text.as_ptr().addr(), token)).collect()
    }
    let (expected, actual) = (tidy(expected), tidy(actual));
    let is_tolerant = tolerance.absolute.or(tolerance.relative).is_some();
    let same = |one: &str, other: &str| {
        if is_tolerant { tolerance.admits_text(one, other) } else { tolerance.spelt_alike(one, other) }
    };
    in_turn((&expected, &split(&expected)), (&actual, &split(&actual)), same)
}

pub fn numbers(expected: &str, actual: &str, tolerance: Tolerance) -> Verdict {
    let (expected, actual) = (tidy(expected), tidy(actual));
    let same = |one: &str, other: &str| tolerance.admits_text(&digits(one), &digits(other));
    with_either_comma(&expected, |ceiling| {
        let split = |text| -> Vec<Piece<'_>> {
            let numbers = read::numbers(text, ceiling);
            numbers.iter().map(|number| (number.start, &text[number.start..number.end])).collect()
        };
        in_turn((&expected, &split(&expected)), (&actual, &split(&actual)), same)
    })
}

/// The verdict with `1,024` read as one number, unless the output is right only with it read as two.
/// `judge` is given the ceiling for [`read::numbers`].
pub(super) fn with_either_comma(expected: &str, judge: impl Fn(f64) -> Verdict) -> Verdict {
    match judge(ceiling(expected)) {
        Verdict::Wrong(_) if matches!(judge(0.0), Verdict::Right) => Verdict::Right,
        verdict => verdict,
    }
}

/// The size up to which `1,024` is one number and not two: a little over the largest expected.
pub(super) fn ceiling(expected: &str) -> f64 {
    read::numbers(expected, f64::MAX).iter().map(|number| number.value.abs() * 2.0).fold(0.0, f64::max)
}

/// A printed number less its thousands separators and an ordinal's ending.
pub(super) fn digits(number: &str) -> String {
    number.trim_end_matches(char::is_alphabetic).replace([',', '_', '\''], "")
}

pub fn lines(expected: &str, actual: &str, tolerance: Tolerance) -> Verdict {
    let trimmed = |text: &str| {
        tidy(text).lines().map(str::trim_end).collect::<Vec<_>>().join("\n").trim_matches('\n').to_owned()
    };
    exact(&trimmed(expected), &trimmed(actual), tolerance)
}

pub fn exact(expected: &str, actual: &str, tolerance: Tolerance) -> Verdict {
    if tolerance.spelt_alike(expected, actual) {
        return Verdict::Right;
    }
    let folded = |letter: char| if tolerance.minds_case { letter } else { letter.to_ascii_lowercase() };
    let common =
        expected.chars().zip(actual.chars()).take_while(|(one, other)| folded(*one) == folded(*other));
    let offset: usize = common.map(|(letter, _)| letter.len_utf8()).sum();
    let visible = |text: &str| tidy(text).split_whitespace().collect::<String>();
    let cause = if actual.trim().is_empty() && !expected.trim().is_empty() {
        "the program prints nothing"
    } else if visible(expected) == visible(actual) {
        "the output differs only in spacing or invisible characters"
    } else {
        "the output is not as expected"
    };
    let finding = Finding::new(cause).detail(format!("it first differs on line {}", line_at(actual, offset)));
    Verdict::Wrong(finding.diff(excerpt(expected, offset), excerpt(actual, offset)))
}

/// Compares two texts piece by piece, and points at the first difference.
pub(super) fn in_turn(
    (expected, wanted): (&str, &[Piece<'_>]),
    (actual, given): (&str, &[Piece<'_>]),
    same: impl Fn(&str, &str) -> bool,
) -> Verdict {
    let agreed = wanted.iter().zip(given).take_while(|(one, other)| same(one.1, other.1)).count();
    let (cause, detail) = match (wanted.get(agreed), given.get(agreed)) {
        (None, None) => return Verdict::Right,
        (Some((_, due)), None) if actual.trim().is_empty() => {
            ("the program prints nothing", format!("{} is expected first", quoted(due)))
        }
        (Some((_, due)), None) => {
            ("part of the output is missing", format!("{} is expected next", quoted(due)))
        }
        (None, Some((at, extra))) => (
            "the output has more than is expected",
            format!("line {} has {}", line_at(actual, *at), quoted(extra)),
        ),
        (Some((_, due)), Some((at, seen))) => (
            "the output is not as expected",
            format!("line {} has {} where {} is expected", line_at(actual, *at), quoted(seen), quoted(due)),
        ),
    };
    let around = |text: &str, pieces: &[Piece<'_>]| {
        excerpt(text, pieces.get(agreed).or(pieces.last()).map_or(0, |(at, _)| *at))
    };
    Verdict::Wrong(Finding::new(cause).detail(detail).diff(around(expected, wanted), around(actual, given)))
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
}
