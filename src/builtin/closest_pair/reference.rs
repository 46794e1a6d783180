//! The neighbours with the smallest difference.

/// The smallest difference between neighbours, and the left index of each pair that has it.
pub fn closest(values: &[f64]) -> (f64, Vec<usize>) {
    let gaps: Vec<f64> = values.windows(2).map(|pair| (pair[0] - pair[1]).abs()).collect();
    let least = gaps.iter().copied().fold(f64::MAX, f64::min);
    (least, (0..gaps.len()).filter(|at| gaps[*at] == least).collect())
}

pub fn line(values: &[f64]) -> String {
    let (gap, places) = closest(values);
    places.first().map_or("There is no pair".to_owned(), |&at| {
        let (left, right) = (values[at], values[at + 1]);
        format!(
            "The closest pair is {left} and {right}, at indices {at} and {}, with a difference of {gap}",
            at + 1
        )
    })
}
