//! Finding the repeated values among 50.

use crate::builtin::arrays::rows;
use crate::model::joined;

pub const COUNT: usize = 50;
pub const ROWS: usize = 10;
pub const COLUMNS: usize = 5;

pub fn table(values: &[f64]) -> String {
    rows(values, COLUMNS, 4)
}

pub fn places(values: &[f64], value: f64) -> Vec<usize> {
    (0..values.len()).filter(|at| values[*at] == value).collect()
}

/// Each repeated value with all its indices, in order of first appearance.
pub fn repeats(values: &[f64]) -> Vec<(f64, Vec<usize>)> {
    let firsts = values.iter().enumerate().filter(|(at, value)| !values[..*at].contains(value));
    firsts.map(|(_, value)| (*value, places(values, *value))).filter(|(_, places)| places.len() > 1).collect()
}

/// A line for each repeated value, with indices counted from `base`.
pub fn listing(values: &[f64], base: usize) -> String {
    let line = |(value, places): (f64, Vec<usize>)| {
        format!("{value}, {}\n", joined(&places.iter().map(|at| at + base).collect::<Vec<_>>(), ", "))
    };
    repeats(values).into_iter().map(line).collect()
}

/// What a total of duplicates may count, with the total under each meaning.
pub fn totals(values: &[f64]) -> [(&'static str, usize); 4] {
    let repeats = repeats(values);
    let sum = |each: fn(usize) -> usize| repeats.iter().map(|(_, places)| each(places.len())).sum();
    [
        ("values that repeat", repeats.len()),
        ("extra copies", sum(|copies| copies - 1)),
        ("cells involved", sum(|copies| copies)),
        ("pairs", sum(|copies| copies * (copies - 1) / 2)),
    ]
}

pub fn total_line(total: usize) -> String {
    format!("Total number of duplicates: {total}")
}

pub fn output(values: &[f64]) -> String {
    format!("{}\n{}\n{}\n", table(values), listing(values, 0), total_line(repeats(values).len()))
}
