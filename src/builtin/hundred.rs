//! The four exercises on 100 values from 1 to 1000.

use crate::model::Seed;

pub const COUNT: usize = 100;
pub const TOP: u32 = 1000;

pub fn array(seed: Seed) -> Vec<f64> {
    super::arrays::random_array(&mut seed.rng(), COUNT, TOP)
}

/// Rows of ten, with at least three spaces between values.
pub fn listing(values: &[f64]) -> String {
    super::arrays::rows(values, 10, 7)
}

pub fn largest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MIN, f64::max)
}

pub fn largest_line(values: &[f64]) -> String {
    format!("The largest value is {}", largest(values))
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn mean_line(values: &[f64]) -> String {
    format!("The average is {:.2}", mean(values))
}

/// The smallest difference between neighbours, and the left index of each pair that has it.
pub fn closest(values: &[f64]) -> (f64, Vec<usize>) {
    let gaps: Vec<f64> = values.windows(2).map(|pair| (pair[0] - pair[1]).abs()).collect();
    let least = gaps.iter().copied().fold(f64::MAX, f64::min);
    (least, (0..gaps.len()).filter(|at| gaps[*at] == least).collect())
}

pub fn closest_line(values: &[f64]) -> String {
    let (gap, places) = closest(values);
    places.first().map_or("There is no pair".to_owned(), |&at| {
        let (left, right) = (values[at], values[at + 1]);
        format!(
            "The closest pair is {left} and {right}, at indices {at} and {}, with a difference of {gap}",
            at + 1
        )
    })
}
