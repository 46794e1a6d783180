//! Solutions of the assignments that make an array or a stream of draws, and report on it.

use crate::model::Rng;

/// Whole numbers from 1 to `top`. They are held as `f64`, like the arrays seen in students' programs.
pub fn random_array(rng: &mut Rng, count: usize, top: u32) -> Vec<f64> {
    (0..count).map(|_| rng.between(1, top.into()) as f64).collect()
}

/// The values in rows, each right-aligned in a field of the given width.
pub fn rows(values: &[f64], per_row: usize, width: usize) -> String {
    let row = |row: &[f64]| row.iter().map(|value| format!("{value:>width$}")).collect::<String>() + "\n";
    values.chunks(per_row).map(row).collect()
}

/// The items with a separator between them.
pub fn joined(items: &[impl ToString], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}
