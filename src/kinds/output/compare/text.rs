//! Comparing whole outputs: by character, by line, by token or by number.

use super::quoting::{excerpt, quoted};
use super::tolerance::Tolerance;
use crate::model::{Finding, Verdict};
use crate::read::{self, tidy};

/// A stretch of a text, and the offset at which it starts.
pub(super) type Piece<'a> = (usize, &'a str);

/// Without a tolerance `1.0` differs from `1`, as for Kattis's default validator.
pub fn tokens(expected: &str, actual: &str, tolerance: Tolerance) -> Verdict {
    fn split(text: &str) -> Vec<Piece<'_>> {
        text.split_whitespace().map(|token| (token.as_ptr().addr() - text.as_ptr().addr(), token)).collect()
    }
    let (expected, actual) = (tidy(expected), tidy(actual));
    let same = |one: &str, other: &str| {
        if tolerance.is_given() {
            tolerance.admits_text(one, other)
        } else {
            tolerance.spelt_alike(one, other)
        }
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
